import CGraphics
import Foundation
import PlacardLayout

/// Encodes QR codes and barcodes with Zint.
struct Codes: CodeEncoder {
    /// The extended channel that stands for UTF-8. Without it, scanners guess.
    private static let utf8Channel: Int32 = 26
    private static let mediumErrorCorrection: Int32 = 2

    func modules(for text: String) -> [[Bool]]? {
        let marks = try? marks(for: text, isLinear: false) { symbol in
            symbol.pointee.symbology = BARCODE_QRCODE
            symbol.pointee.option_1 = Self.mediumErrorCorrection
        }
        guard let marks, let side = marks.map({ Int($0.maxX.rounded()) }).max() else { return nil }
        var modules = Array(repeating: Array(repeating: false, count: side), count: side)
        for mark in marks {
            for row in Int(mark.minY.rounded())..<min(side, Int(mark.maxY.rounded())) {
                for column in Int(mark.minX.rounded())..<Int(mark.maxX.rounded()) { modules[row][column] = true }
            }
        }
        return modules
    }

    func marks(for text: String, as symbology: Barcode.Symbology) throws(Diagnostic) -> [CGRect] {
        try marks(for: text, isLinear: symbology.isLinear) { symbol in
            symbol.pointee.symbology = symbology.zintNumber
            if symbology == .datamatrix { symbol.pointee.option_3 = DM_SQUARE }
        }
    }

    private func marks(for text: String, isLinear: Bool, choose: (UnsafeMutablePointer<zint_symbol>) -> Void)
        throws(Diagnostic) -> [CGRect]
    {
        guard let symbol = ZBarcode_Create() else { throw Diagnostic(.limit, "there is not enough memory") }
        defer { ZBarcode_Delete(symbol) }
        let bytes = Array(text.utf8)
        choose(symbol)
        symbol.pointee.input_mode = UNICODE_MODE
        symbol.pointee.show_hrt = 0
        // At this scale a module is one unit.
        symbol.pointee.scale = 0.5
        if !isLinear, !bytes.allSatisfy(UTF8.isASCII) { symbol.pointee.eci = Self.utf8Channel }
        guard ZBarcode_Encode_and_Buffer_Vector(symbol, bytes, Int32(clamping: bytes.count), 0) < ZINT_ERROR,
            let first = symbol.pointee.vector?.pointee.rectangles
        else {
            // Its messages start with a number and a colon.
            let message = CodecFailure(bytesOf: symbol.pointee.errtxt).text.drop { $0 != ":" }.dropFirst().trimmed
            throw Diagnostic(.code, "cannot be made: " + message.prefix(1).lowercased() + message.dropFirst())
        }
        let marks = sequence(first: first) { $0.pointee.next }.map(\.pointee).map {
            CGRect(x: CGFloat($0.x), y: CGFloat($0.y), width: CGFloat($0.width), height: CGFloat($0.height))
        }
        let corner = marks.reduce(CGRect.null) { $0.union($1) }.origin
        return marks.map { $0.offsetBy(dx: -corner.x, dy: -corner.y) }
    }
}

extension Barcode.Symbology {
    fileprivate var zintNumber: Int32 {
        switch self {
        case .ean13, .ean8: BARCODE_EANX_CHK
        case .upca: BARCODE_UPCA_CHK
        case .code128: BARCODE_CODE128
        case .code39: BARCODE_CODE39
        // The same bars, without the box that Zint would put around them.
        case .itf14: BARCODE_C25INTER
        case .datamatrix: BARCODE_DATAMATRIX
        case .pdf417: BARCODE_PDF417
        case .aztec: BARCODE_AZTEC
        }
    }
}
