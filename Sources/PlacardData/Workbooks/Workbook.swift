import CXML
import Foundation

/// What the sheets of an `.xlsx` file share: their list, the texts of their cells and the formats of their numbers.
struct Workbook: Sendable {
    struct Sheet: Sendable {
        let name: String
        let path: String
        let isVisible: Bool
    }

    /// Hears only where elements open.
    private final class Tags: PartListener {
        private let visit: (String, pl_xml_attributes) -> Void

        init(_ visit: @escaping (String, pl_xml_attributes) -> Void) { self.visit = visit }

        func open(_ name: String, _ attributes: pl_xml_attributes) { visit(name, attributes) }
        func close(_ name: String) {}
        func text(_ bytes: UnsafeBufferPointer<UInt8>) {}
    }

    private typealias Relation = (kind: String, path: String)

    let archive: WorkbookArchive
    let sheets: [Sheet]
    let texts: [String]
    /// For each style, the code of its number format.
    let formatCodes: [String]
    let countsFrom1904: Bool
    /// Set by libraries that write formulas and cannot work them out. They save no result, or a zero.
    let awaitsCalculation: Bool
    /// By a sheet's path.
    let outlines: Locked<[String: SheetOutline]> = Locked([:])

    init(_ archive: WorkbookArchive, locale: Locale) throws(Diagnostic) {
        self.archive = archive
        let path = try Self.mainPart(of: archive)
        let relations = try Self.relations(of: path, in: archive)
        var sheets: [Sheet] = []
        var (countsFrom1904, awaitsCalculation, isWorkbook) = (false, false, false)
        try archive.read(
            path,
            with: Tags { name, attributes in
                switch name {
                case "workbook": isWorkbook = true
                case "workbookPr" where attributes.isSet("date1904"): countsFrom1904 = true
                case "calcPr": awaitsCalculation = attributes.isSet("fullCalcOnLoad")
                case "sheet":
                    guard let part = attributes["id"].flatMap({ relations[$0] }), part.kind == "worksheet" else {
                        break
                    }
                    let isVisible = attributes["state"] ?? "visible" == "visible"
                    sheets.append(Sheet(name: attributes["name"] ?? "", path: part.path, isVisible: isVisible))
                default: break
                }
            })
        guard isWorkbook else { throw archive.fault(Self.otherArchive) }
        self.sheets = sheets
        self.countsFrom1904 = countsFrom1904
        self.awaitsCalculation = awaitsCalculation
        let part: (String) -> String? = { kind in relations.values.filter { $0.kind == kind }.map(\.path).min() }
        let shared = SharedTexts()
        if let path = part("sharedStrings"), try archive.has(path) { try archive.read(path, with: shared) }
        texts = shared.texts
        formatCodes =
            try part("styles").map { path throws(Diagnostic) in
                try Self.formatCodes(at: path, in: archive, locale: locale)
            } ?? []
    }

    private static let otherArchive: String =
        "this is an archive, but no workbook; unpack it, or save it as .xlsx or as CSV"

    private static func mainPart(of archive: WorkbookArchive) throws(Diagnostic) -> String {
        guard try archive.has("_rels/.rels") else {
            let isOpenDocument = try archive.has("mimetype") ? archive.has("content.xml") : false
            throw archive.fault(
                isOpenDocument ? "this is an OpenDocument file, such as .ods; save it as .xlsx or as CSV" : otherArchive
            )
        }
        guard
            let path = try relations(of: "", in: archive).values.filter({ $0.kind == "officeDocument" }).map(\.path)
                .min()
        else { throw archive.fault(otherArchive) }
        guard !path.hasSuffix(".bin") else {
            throw archive.fault("this is Excel's binary .xlsb format; save it as .xlsx or as CSV")
        }
        return path
    }

    /// The parts that a part refers to, by their ids.
    private static func relations(of path: String, in archive: WorkbookArchive) throws(Diagnostic) -> [String: Relation]
    {
        let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
        var relations: [String: Relation] = [:]
        try archive.read(
            "\(folder)_rels/\(path.dropFirst(folder.count)).rels",
            with: Tags { _, attributes in
                guard let id = attributes["Id"], let target = attributes["Target"],
                    let kind = attributes["Type"]?.split(separator: "/").last
                else { return }
                let steps = (["/", "\\"].contains(target.first) ? target : folder + target).split {
                    $0 == "/" || $0 == "\\"
                }
                let plain = steps.reduce([Substring]()) { $1 == ".." ? $0.dropLast() : $1 == "." ? $0 : $0 + [$1] }
                relations[id] = (String(kind), plain.joined(separator: "/"))
            })
        return relations
    }

    private static func formatCodes(at path: String, in archive: WorkbookArchive, locale: Locale) throws(Diagnostic)
        -> [String]
    {
        var own: [Int: String] = [:]
        var ids: [Int] = []
        // Named styles and conditional formats have elements of the same names.
        var list = ""
        try archive.read(
            path,
            with: Tags { name, attributes in
                switch name {
                case "numFmts", "cellXfs", "cellStyleXfs", "dxfs": list = name
                case "numFmt" where list == "numFmts":
                    if let id = attributes["numFmtId"].flatMap({ Int($0) }) { own[id] = attributes["formatCode"] }
                case "xf" where list == "cellXfs": ids.append(attributes["numFmtId"].flatMap { Int($0) } ?? 0)
                default: break
                }
            })
        var known = Memo<Int, String>(capacity: 1024)
        return ids.map { id in own[id] ?? known.value(for: id) { BuiltInFormats.code(id, locale: locale) } }
    }
}
