/// A workbook's cell whose text does not say all that it holds.
package final class SheetCell: Sendable {
    enum Meaning: Equatable, Sendable {
        /// The stored value, with the unit and the decimals that its format gives it.
        case number(Quantity)
        case time(StatedTime)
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
