/// A cell whose text does not say all that it holds: a workbook's, a declared field's or a computed date.
package final class SheetCell: Sendable {
    enum Meaning: Equatable, Sendable {
        /// The stored value, with the unit and the decimals that its format gives it.
        case number(Quantity)
        case time(StatedTime)
        case flag(Bool)
        /// Never a number, a date or a list, whatever it looks like.
        case text
        /// It is reported only if the cell is used.
        case fault(String)
    }

    /// What a spreadsheet shows.
    let shown: String
    let meaning: Meaning

    init(shown: String, meaning: Meaning) {
        self.shown = shown
        self.meaning = meaning
    }
}
