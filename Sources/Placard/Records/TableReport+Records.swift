extension TableReport {
    /// The report of some records, with a footer. An upright `page` is turned if the columns need it.
    ///
    /// Figures are written in `data`'s locale. Without it, the records are their own sample.
    public func document(for records: [Record], data: TemplateData? = nil, page: PageSize = .a4) throws -> Document {
        let names = records.flatMap(\.fieldNames).distinct
        // Records of several files have all their columns.
        let conventions =
            records.allSatisfy { $0.conventions === records[0].conventions } ? records.first?.conventions : nil
        let plan = try ReportPlan(
            self, fieldNames: names, conventions: conventions, globals: (data ?? TemplateData(sample: records)).globals)
        let sheet = try plan.sheet(of: RowList(records), title: title, subtitle: subtitle)
        var document = Document(page: page) { sheet }.asSheet()
        document.turnsForWideTable = true
        return document
    }
}
