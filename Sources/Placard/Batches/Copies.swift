extension Batch {
    /// How often each record stands in a book. A record with 0 copies is skipped.
    @nonexhaustive public enum Copies: Hashable, Sendable {
        /// The same number for all.
        case count(Int)
        /// The number in this field of an item's ``BatchItem/record``.
        case field(String)

        func count(of item: BatchItem) throws(Diagnostic) -> Int {
            let expected = "expected a whole number of copies from 0 to \(Limits.copies)"
            switch self {
            case .count(let count):
                guard (0...Limits.copies).contains(count) else { throw Diagnostic(.limit, "\(expected), not \(count)") }
                return count
            case .field(let name):
                guard let record = item.record, item.isOfOneRecord else {
                    throw Diagnostic(
                        .output, "this document is not of one record, so a field cannot give its copies; give a number")
                }
                guard let field = try record.root.existingMember(name) else {
                    throw Diagnostic(
                        .missingColumn,
                        "there is no field \(name.quoted) to give the copies\(name.suggestionOrChoices(from: record.fieldNames))"
                    )
                }
                guard let count = try field.wholeNumber(), (0...Limits.copies).contains(count) else {
                    throw field.fault(
                        "\(expected), but \(try field.text().map { "found \($0.quoted)" } ?? "it is empty")")
                }
                return count
            }
        }
    }
}
