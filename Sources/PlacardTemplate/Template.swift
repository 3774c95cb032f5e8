import Foundation
import PlacardData
import PlacardLayout

/// An XML description of a card or a document, which becomes the same views that Swift code builds.
///
/// A mistake is thrown as a `Diagnostic` with the template's file and line.
public struct Template: Sendable {
    /// Loops and parts may make this many elements for a document, and a hundredth as many again for each record of it.
    private static let elementBudget: Int = 100_000

    package static let allRecordsName: String = "allRecords"

    private let file: String
    private let includedFiles: [String]
    private let root: Element
    /// Those that it computes or declares.
    package let fields: [FieldDefinition]
    package let showsLogo: Bool
    /// Its fields for the data that it was last given, which a batch gives again and again.
    private let lastDerivation: Locked<(given: Scope.Globals, derivation: Derivation)?> = Locked(nil)
    private let palette: Palette
    private let freeNames: [FreeName]
    private let usedKeys: Set<String>
    private let itemMembers: [String]
    /// The names that it takes from its data, with each formula that could be one name.
    package let possibleNames: [String]
    /// The text of all its tests.
    package let tests: String

    /// Whether it makes one document of many records (`for="all"` or `splitBy`), rather than one of each.
    package let isForAllRecords: Bool
    /// What its `splitBy` makes a document for each of.
    package private(set) var splitting: RowOrder?
    /// The rows from which its documents' were chosen.
    private var allRecords: RowList?

    /// Reads and checks a template file. It may include the files under its own folder, and under `includeFolders`.
    public init(contentsOf url: URL, includeFolders: [URL] = []) throws {
        let data: Data
        do { data = try Data(contentsOf: url) } catch {
            throw Diagnostic(.template, "cannot be opened: \(error.localizedDescription)", file: url.relativePath)
        }
        try self.init(data: data, file: url.relativePath, includes: Includes(of: url, folders: includeFolders))
    }

    /// Reads and checks a template's text. Messages call it `name`.
    public init(xml: String, name: String = "template", includeFolders: [URL] = []) throws {
        try self.init(data: Data(xml.utf8), file: name, includes: Includes(of: nil, folders: includeFolders))
    }

    private init(data: Data, file: String, includes: Includes) throws(Diagnostic) {
        let tag = try XMLTag.root(of: data, file: file)
        var compiler = Compiler(file: file, includes: includes)
        root = try compiler.compile(root: tag)
        self.file = file
        includedFiles = compiler.includes.paths
        fields = compiler.fields
        showsLogo = compiler.showsLogo
        palette = compiler.palette
        freeNames = compiler.freeNames
        usedKeys = compiler.usedKeys
        itemMembers = compiler.itemMembers
        possibleNames =
            (freeNames.flatMap(\.spellings) + fields.flatMap(\.uses).filter { !$0.isOptional }.map(\.name)).distinct
        tests = compiler.tests
        isForAllRecords = tag.isForAllRecords
        splitting = root.settings.constant(ElementKind.splitting)
        guard splitting == nil || tag[ElementKind.isForAll.name]?.trimmed.lowercased() != "each" else {
            throw Diagnostic(
                .template, #"splitBy makes a document of each group, so for cannot be "each""#, file: file,
                line: tag.line)
        }
    }

    /// The same template, with a document for each group of another key.
    package func splitting(by order: RowOrder) -> Template {
        var template = self
        template.splitting = order
        return template
    }

    /// The same template, for documents of some of these rows.
    package func choosing(from rows: RowList) -> Template {
        var template = self
        template.allRecords = rows
        return template
    }

    /// The document of one record. Without `data`, the record is its own sample.
    public func document(for record: Record, data: TemplateData? = nil) throws -> Document {
        try document(forAll: [record], data: data)
    }

    /// The one document of a template that is for all records. Without `data`, they are their own sample.
    ///
    /// With `splitBy`, the records are those of one group. If it reads `allRecords`, use `items(for:)` instead.
    public func document(forAll records: [Record], data: TemplateData? = nil) throws -> Document {
        let (records, data) = try addingFields(to: records, data: data)
        return try document(for: RowList(records), data: data, overrides: PageOverrides())
    }

    /// A `<Card>`'s content as a view that fills the space on offer, such as another card's back.
    public func view(for record: Record, data: TemplateData? = nil) throws -> AnyView {
        let (records, data) = try addingFields(to: [record], data: data)
        return try view(for: RowList(records), data: data)
    }

    /// Records and their data as the template's own fields leave them. Without `data`, the records are their own sample.
    package func addingFields(to records: [Record], data: TemplateData?) throws(Diagnostic) -> ([Record], TemplateData)
    {
        let data = data ?? TemplateData(sample: records)
        guard !fields.isEmpty else { return (records, data) }
        let known = lastDerivation.withLock { $0?.given === data.globals ? $0?.derivation : nil }
        let derivation = if let known { known } else { try Derivation(fields, over: data.globals) }
        lastDerivation.withLock { $0 = (data.globals, derivation) }
        return (records.map(derivation.applied), TemplateData(derivation.globals))
    }

    /// For a record that has the template's fields already.
    package func view(for rows: RowList, data: TemplateData) throws -> AnyView {
        try checkIsCard()
        let bound = try boundRoot(for: rows, data: data)
        let content = try bound.placingFaults { try bound.cardContent(margins: bound[ElementKind.pageMargin]) }
        return AnyView(
            content.transformEnvironment(\.self, transform: palette.giveAccent).environment(
                \.recordColors, try bound.recordColors()))
    }

    /// The rows have the template's fields already. `title` is for a document of all the records.
    package func document(for rows: RowList, data: TemplateData, overrides: PageOverrides, title: String? = nil) throws
        -> Document
    {
        let bound = try boundRoot(for: rows, data: data)
        let key = try bound.scope.groupKey?.shownText(in: bound.scope.locale)
        let text = isForAllRecords ? key ?? title : rows.records.first?["name"] ?? rows.records.first?.givenID
        let isStated = isForAllRecords && key == nil && overrides.isTitleStated
        let fallback = text.map { (text: $0, isDefault: !isStated) }
        return try bound.placingFaults { try bound.document(fallbackTitle: fallback, overrides: overrides) }
    }

    /// Those that somebody must give it: the fields of its data and of the items of its lists, its further tables and its values.
    package var inputNames: [String] {
        let implied = [
            "records", Self.allRecordsName, "item", RowGroup.keyName, RowGroup.rowsName, Scope.Globals.todayName,
        ]
        let computed = fields.filter { field in !field.uses.contains { $0.name == field.name } }.map(\.name)
        let used = freeNames.map(\.name) + fields.flatMap(\.uses).filter { !$0.isOptional }.map(\.name) + itemMembers
        return used.distinct.filter { !implied.contains($0) && !computed.contains($0) }
    }

    /// Those that may be the fields of rows, in a table or a total.
    package var itemNames: [String] { freeNames.filter { $0.use.isOfItem || splitting != nil }.map(\.name) }

    /// Those that only a value or the record in hand can supply.
    package var outerNames: [String] { freeNames.filter { !$0.use.isOfItem }.map(\.name) }

    package func checkIsCard() throws(Diagnostic) {
        guard root.kind.name == ElementKind.card.name, !isForAllRecords else {
            throw Diagnostic(.template, "a back must be a <Card> for each record", file: file, line: root.line)
        }
    }

    /// Throws for a name that nothing supplies, even in a branch that no record takes.
    package func check(against data: TemplateData) throws(Diagnostic) {
        let hasBareFields = !isForAllRecords || splitting != nil
        let groupNames = splitting == nil ? [] : [RowGroup.keyName, RowGroup.rowsName]
        let implied: Set<String> = isForAllRecords ? Set(["records", Self.allRecordsName] + groupNames) : []
        func unsupplied(by columns: Set<String>) throws(Diagnostic) -> FreeName? {
            let keys = hasBareFields ? data.globals.placeNames.union(columns.map(\.fieldKey)) : []
            var absent: [FreeName] = []
            for use in freeNames where try !use.isSupplied(by: data.globals, columns: keys, implied: implied) {
                absent.append(use)
            }
            guard data.globals.mayLackKeys, !absent.isEmpty else { return absent.first }
            // JSON leaves out a key that has no value, and a list with no items shows nothing of their fields.
            let unused = columns.filter { !usedKeys.contains($0.fieldKey) }
            let optional = Set(
                absent.filter { $0.use.isGuarded && ($0.use.whole ?? $0.name).nearest(in: unused) == nil }.map(
                    \.name.fieldKey))
            let hidesItems = !optional.isEmpty || data.globals.hasEmptyList
            return absent.first { !optional.contains($0.name.fieldKey) && !($0.use.isOfItem && hidesItems) }
        }
        guard try unsupplied(by: data.globals.sampleColumns) != nil else { return }
        let columns = try data.globals.allColumns()
        guard let use = try unsupplied(by: columns) else { return }
        if let ambiguity = use.use.ambiguity {
            throw Diagnostic(.template, ambiguity.message, file: use.file, line: use.line)
        }
        if let advice = use.use.bracketAdvice(among: columns) {
            throw Diagnostic(.template, "there is no field \(use.name.quoted)\(advice)", file: use.file, line: use.line)
        }
        if let word = use.use.whole, let near = word.nearest(in: columns), near != use.name,
            near.count > use.name.count + 1
        {
            throw Diagnostic(
                .template, "there is no field \(word.quoted); did you mean \(near.quoted)?", file: use.file,
                line: use.line)
        }
        let advice = Advice.forUnknownField(
            use, columns: columns.filter { !$0.isEmpty }.sorted(), values: data.globals.values.keys.sorted(),
            isForAllRecords: !hasBareFields)
        throw Diagnostic(
            .template, "there is no field \(use.name.quoted)\(advice.text)", file: use.file, line: use.line
        )
        .hinting(advice.hint)
    }

    private func boundRoot(for rows: RowList, data: TemplateData) throws -> BoundElement {
        guard isForAllRecords || rows.count == 1 else {
            throw Diagnostic(
                .template, #"this template is for one record at a time; for="all" makes one document of many"#,
                file: file, line: root.line)
        }
        let build = Build(
            files: Set([file] + includedFiles), palette: palette,
            budget: Self.elementBudget + (rows.count - 1) * Self.elementBudget / 100)
        var scope = try scope(for: rows, globals: data.globals)
        scope.usedKeys = usedKeys
        return BoundElement(element: root, scope: scope, build: build)
    }

    private func scope(for rows: RowList, globals: Scope.Globals) throws -> Scope {
        guard isForAllRecords else { return Scope(globals: globals, record: try rows.records[0].root) }
        let first = RowPass(rows.selecting(rows.count > 0 ? [0] : []), in: Scope(globals: globals, record: nil))
        var names: [String: Operand] = ["records": .table(rows)]
        names[Self.allRecordsName] = (allRecords ?? (splitting == nil ? rows : nil)).map(Operand.table)
        guard let key = try splitting?.groups(in: first).first?.key else {
            return Scope(globals: globals, record: nil, fallbacks: names).binding("records", to: .table(rows))
        }
        return Scope(globals: globals, rows: rows, key: key, fallbacks: names)
    }
}

extension XMLTag {
    var isForAllRecords: Bool {
        self[ElementKind.isForAll.name]?.trimmed.lowercased() == "all" || self[ElementKind.splitting.name] != nil
    }
}
