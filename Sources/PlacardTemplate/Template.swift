import Foundation
import PlacardData
import PlacardLayout

/// An XML description of a card or a document, which becomes the same views that Swift code builds.
///
/// A mistake is thrown as a `Diagnostic` with the template's file and line.
public struct Template: Sendable {
    /// Loops and parts may make this many elements for a document, and a hundredth as many again for each record of it.
    private static let elementBudget: Int = 100_000

    private let file: String
    private let root: Element
    private let palette: Palette
    private let freeNames: [FreeName]

    /// Whether it makes one document of all the records (`for="all"`), rather than one of each.
    public let isForAllRecords: Bool

    /// Reads and checks a template file.
    public init(contentsOf url: URL) throws {
        let data: Data
        do { data = try Data(contentsOf: url) } catch {
            throw Diagnostic.error(.template, "cannot be opened: \(error.localizedDescription)", file: url.relativePath)
        }
        try self.init(data: data, file: url.relativePath)
    }

    /// Reads and checks a template's text. Messages call it `name`.
    public init(xml: String, name: String = "template") throws { try self.init(data: Data(xml.utf8), file: name) }

    private init(data: Data, file: String) throws(Diagnostic) {
        let tag = try XMLTag.root(of: data, file: file)
        var compiler = Compiler(file: file)
        root = try compiler.compile(root: tag)
        self.file = file
        palette = compiler.palette
        freeNames = compiler.freeNames
        isForAllRecords = tag.isForAllRecords
    }

    /// The document of one record. Without `data`, the record is its own sample.
    public func document(for record: Record, data: TemplateData? = nil) throws -> Document {
        try document(for: [record], data: data ?? TemplateData(sample: [record]), overrides: PageOverrides())
    }

    /// The one document of a template that is for all records. Without `data`, they are their own sample.
    public func document(forAll records: [Record], data: TemplateData? = nil) throws -> Document {
        try document(for: records, data: data ?? TemplateData(sample: records), overrides: PageOverrides())
    }

    /// A `<Card>`'s content as a view that fills the space on offer, such as another card's back.
    public func view(for record: Record, data: TemplateData? = nil) throws -> AnyView {
        try checkIsCard()
        let bound = try boundRoot(for: [record], data: data ?? TemplateData(sample: [record]))
        return try bound.placingFaults { try bound.cardContent(margins: bound[ElementKind.pageMargin]) }
    }

    package func document(for records: [Record], data: TemplateData, overrides: PageOverrides, title: String? = nil)
        throws -> Document
    {
        let bound = try boundRoot(for: records, data: data)
        let fallback = isForAllRecords ? title : records.first?["name"] ?? records.first?["id"]
        return try bound.placingFaults { try bound.document(fallbackTitle: fallback, overrides: overrides) }
    }

    /// The names that it takes from its data. As a reader's `expectedFields`, they help it to find the records.
    public var fieldNames: [String] { freeNames.map(\.name) }

    package func checkIsCard() throws(Diagnostic) {
        guard root.kind.name == ElementKind.card.name, !isForAllRecords else {
            throw .error(.template, "a back must be a <Card> for each record", file: file, line: root.line)
        }
    }

    /// Throws for a name that nothing supplies, even in a branch that no record takes.
    package func check(against data: TemplateData) throws(Diagnostic) {
        func unsupplied(by columns: Set<String>) -> FreeName? {
            let keys = Set(isForAllRecords ? [] : columns.map(\.fieldKey))
            return freeNames.first { data.globals.values[$0.name] == nil && !keys.contains($0.name.fieldKey) }
        }
        guard unsupplied(by: data.globals.sampleColumns) != nil else { return }
        let columns = try data.globals.allColumns()
        guard let use = unsupplied(by: columns) else { return }
        let advice = Advice.forUnknownField(
            use, columns: columns.filter { !$0.isEmpty }.sorted(), values: data.globals.values.keys.sorted(),
            isForAllRecords: isForAllRecords)
        throw .error(.template, "there is no field \(use.name.quoted)\(advice.text)", file: file, line: use.line)
            .hinting(advice.hint)
    }

    private func boundRoot(for records: [Record], data: TemplateData) throws(Diagnostic) -> BoundElement {
        guard isForAllRecords || records.count == 1 else {
            throw .error(
                .template, #"this template is for one record at a time; for="all" makes one document of many"#,
                file: file, line: root.line)
        }
        let scope = Scope(globals: data.globals, record: isForAllRecords ? nil : try records[0].root)
        let build = Build(
            file: file, palette: palette, budget: Self.elementBudget + (records.count - 1) * Self.elementBudget / 100)
        return BoundElement(
            element: root, scope: isForAllRecords ? scope.binding("records", to: .table(RecordTable(records))) : scope,
            build: build)
    }
}

extension XMLTag {
    var isForAllRecords: Bool { self[ElementKind.isForAll.name]?.trimmed.lowercased() == "all" }
}
