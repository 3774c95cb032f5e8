extension Field {
    /// What a value looks like.
    package enum Form { case nothing, number, date, words }

    package var form: Form {
        switch value {
        case .number, .computed: return .number
        case .cell(let cell):
            return switch cell.meaning {
            case .number: .number
            case .time: .date
            case .flag, .text, .fault: .words
            }
        case .list, .object, .derived: return isEmpty ? .nothing : .words
        case .null, .text: break
        }
        guard let text = try? significantText() else { return .nothing }
        guard text.utf8.contains(where: { (0x30...0x39).contains($0) }) else { return .words }
        if Int(text) != nil || text.plainDecimal != nil || WrittenNumber(text)?.isCountable == true { return .number }
        return timeParts != nil ? .date : Quantity(clock: text) != nil ? .number : .words
    }
}
