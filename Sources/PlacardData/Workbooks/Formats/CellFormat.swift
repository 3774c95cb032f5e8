import Foundation

/// A spreadsheet's number format, which decides what a cell shows and whether its number is a date.
final class CellFormat {
    private enum Writer {
        case number(NumberSection)
        case date(DateSection)
    }

    private let sections: [(section: FormatSection, writer: Writer)]
    private let textTokens: [FormatSection.Token]?

    init(_ code: String, locale: Locale) {
        var all = FormatSection.all(in: code.trimmed.isEmpty ? "General" : code)
        let isForText = all.count > 3 || all.last?.tokens.contains(.text) == true
        let forText = isForText ? all.removeLast().tokens : []
        // A section that hides the text would lose it without a word.
        textTokens = forText.contains(.text) && forText.count > 1 ? forText : nil
        sections = (all.isEmpty ? FormatSection.all(in: "General") : Array(all.prefix(3))).map {
            ($0, $0.isDate ? .date(DateSection($0, locale: locale)) : .number(NumberSection($0.tokens, locale: locale)))
        }
    }

    var dateSection: DateSection? { if case .date(let section)? = sections.first?.writer { section } else { nil } }

    func text(of text: String) -> String {
        guard let textTokens, !text.isEmpty else { return text }
        // Only the first stands for the text, so that no format multiplies it.
        let place = textTokens.firstIndex(of: .text)
        return textTokens.enumerated().map { $0 == place ? text : $1.plainText }.joined()
    }

    /// `nil` for a number that its format cannot show: a date before the first or after the year 9999.
    func value(of number: StoredNumber, countsFrom1904: Bool) -> Value? {
        let (writer, showsSign) = choose(for: number.approximation)
        switch writer {
        case .number(let section):
            let shown = section.text(of: number.exact.magnitude, isNegative: showsSign && number.exact < .zero).trimmed
            let places = section.places(of: number.exact)
            let isRounded = places.map { $0 < number.exact.places } ?? false
            let exact = isRounded ? number.exact : number.exact.rounded(places: places ?? number.exact.places)
            if !isRounded, shown == exact.description { return .number(shown) }
            // A percent sign in quotes multiplies nothing.
            let written = WrittenNumber(shown)
            let unit =
                written?.unit == "%" && section.power != 2
                ? (section.power == 0 ? written?.asMeasure : nil) : written?.quantityUnit
            return .cell(
                SheetCell(
                    shown: shown,
                    meaning: .number(Quantity(number: exact, unit: unit, shownPlaces: isRounded ? places : nil))))
        case .date(let section):
            let days = section.showsDay ? number.approximation : number.approximation.magnitude
            guard let time = SerialTime(days: days, countsFrom1904: countsFrom1904) else { return nil }
            let isBackwards = !section.showsDay && number.approximation < 0
            let shown = (showsSign && isBackwards ? "-" : "") + section.text(of: time).trimmed
            guard !isBackwards, !section.isDuration || days < 1 else {
                let seconds = ExactNumber(isBackwards ? -time.milliseconds : time.milliseconds).shifted(by: -3)
                return .cell(
                    SheetCell(
                        shown: shown, meaning: .number(Quantity(seconds: seconds, secondPlaces: section.secondPlaces))))
            }
            return section.meaning(of: time).map { .cell(SheetCell(shown: shown, meaning: .time($0))) }
        }
    }

    /// Without conditions, the sections are for numbers above, below and at zero. The second writes its own sign.
    private func choose(for number: Double) -> (Writer, showsSign: Bool) {
        guard sections.contains(where: \.section.hasCondition) else {
            let index = number < 0 && sections.count > 1 ? 1 : number == 0 && sections.count > 2 ? 2 : 0
            return (sections[index].writer, index == 0 || !marksNegatives(index))
        }
        let index = sections.indices.first { index in
            let section = sections[index].section
            return section.hasCondition ? section.takes(number) : index == 1 && sections.count == 3 ? number < 0 : true
        }
        let chosen = sections[index ?? sections.count - 1]
        let isForNegatives =
            chosen.section.hasCondition
            ? !chosen.section.takes(.leastNonzeroMagnitude) && !chosen.section.takes(1e300)
            : index == 1 && sections.count == 3
        return (chosen.writer, !isForNegatives || !marksNegatives(index ?? sections.count - 1))
    }

    /// Whether a section shows more than a colour, which is lost, to tell its numbers from those above zero.
    private func marksNegatives(_ index: Int) -> Bool {
        let marks: (FormatSection) -> String = { section in
            section.tokens.map { if case .literal(let text) = $0 { text } else { "" } }.joined().filter {
                !$0.isWhitespace
            }
        }
        let own = sections[index].section
        let positive = sections.first { $0.section.takes(1e300) }?.section
        return !own.tokens.contains { $0.isDigit || $0 == .general } && !own.isDate
            || !marks(own).isEmpty && marks(own) != positive.map(marks)
    }
}

extension FormatSection.Token {
    /// What it shows where it has no other meaning.
    var plainText: String {
        switch self {
        case .literal(let text): text
        case .digit(let digit): String(digit)
        case .point: "."
        case .comma: ","
        case .percent: "%"
        case .slash: "/"
        case .text, .general, .exponent, .field, .elapsed, .meridiem: ""
        }
    }
}
