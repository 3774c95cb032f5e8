import COnDemand
import Foundation

/// The ZIP archive that an `.xlsx` file is. Its parts are unpacked as they are read.
struct WorkbookArchive: @unchecked Sendable {
    private static let zipSignature: [UInt8] = [0x50, 0x4B, 3, 4]
    /// That of `.xls`, and of any workbook with a password.
    private static let compoundSignature: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]

    let name: String
    /// Never changed, and its bytes never move.
    let bytes: NSData

    /// `nil` for a file of text.
    init?(_ source: any ByteSource, name: String) throws(Diagnostic) {
        self.name = name
        let whole = NSMutableData()
        func readMore(_ count: Int) throws(Diagnostic) -> Data {
            do {
                let piece = try source.bytes(at: whole.length, count: count)
                whole.append(piece)
                return piece
            } catch { throw Diagnostic(.data, "cannot be read: \(error.localizedDescription)", file: name) }
        }
        let head = try readMore(TextSource.chunkSize)
        guard head.starts(with: Self.zipSignature) || head.starts(with: Self.compoundSignature) else { return nil }
        bytes = whole
        repeat {
            guard max(whole.length, source.size ?? 0) <= Limits.worksheetBytes else {
                throw tooLarge(Limits.worksheetBytes)
            }
        } while try !readMore(1 << 20).isEmpty
        guard head.starts(with: Self.compoundSignature) else { return }
        let mark = Data("EncryptedPackage".utf8.flatMap { [$0, 0] })
        throw fault(
            Data(referencing: whole).range(of: mark) != nil
                ? "this workbook has a password; save a copy without one (in Excel: File, Info, Protect Workbook)"
                : "this is Excel's older .xls format; save it as .xlsx or as CSV")
    }

    func fault(_ message: String) -> Diagnostic { Diagnostic(.data, message, file: name) }

    func damage(in part: String) -> Diagnostic {
        fault("this workbook is damaged in \(part.quoted); open it in a spreadsheet and save it again")
    }

    func tooLarge(_ limit: Int) -> Diagnostic {
        Diagnostic(.limit, "this workbook unpacks to more than \(limit >> 20) MB; save the sheet as CSV", file: name)
    }

    func has(_ path: String) throws(Diagnostic) -> Bool { try PartStream(path, in: self, limit: .max) != nil }

    /// Reads a part whole.
    func read(_ path: String, with listener: some PartListener) throws(Diagnostic) {
        guard let stream = try PartStream(path, in: self, limit: Limits.workbookPartBytes) else {
            throw damage(in: path)
        }
        while try stream.feed(listener) {}
    }
}
