import Foundation

/// Goes through a column's cells for its ``ColumnNeeds``. It measures what repeats once, and keeps no cell.
final class ColumnSurvey {
    private enum Vote { case figure, other, none }

    private static let textsBeforeGuessing: Int = 1000

    private let column: TableContent.Column
    private let style: TableStyle
    /// Set where one figure can stand for all that have their digits in the same places.
    private let hasEvenDigits: Bool
    private var needs: ColumnNeeds
    private var votes: Memo<Int, Vote>
    private var measured: Memo<String, Void>
    /// For a long column, once it has shown that its texts do not repeat.
    private var guess: WidthGuess?
    private var textCount: Int = 0
    private let isLong: Bool
    private var figures: Int = 0
    private var others: Int = 0
    private var hasBrackets: Bool = false

    /// The needs of all a table's columns.
    static func needs(of content: TableContent, outline: TableOutline, style: TableStyle, monitor: RenderMonitor) throws
        -> [ColumnNeeds]
    {
        let surveys = content.columns.map { ColumnSurvey($0, of: content, style: style) }
        for row in 0..<content.rowCount {
            if row % 1024 == 1023 { try monitor.pass(.measuring, done: row, of: content.rowCount) }
            for survey in surveys { try survey.add(row) }
        }
        let ranges = outline.totalledRanges(carrying: content.carriesSums)
        var needs = try surveys.map { try $0.finish(totalling: ranges) }
        // The word before the totals stands in the first column.
        if content.columns.count > 1, content.columns[0].totals.isEmpty, !content.columns[1].totals.isEmpty {
            let label = style.label(
                content.groups.isEmpty ? style.words.total : style.words.subtotal, group: nil, isCarried: false)
            needs[0].widen(to: min(label.size(for: .unspecified).width + tolerance, 12 * style.em))
        }
        for span in content.spanningLevels.flatMap(content.spans) {
            let word = (style.title(span.title.text, alignment: .center) as? TextNode)?.typesetter.longestWord ?? 0
            for column in span.columns {
                needs[column].widen(to: min(word, 16 * style.em) / CGFloat(span.columns.count))
            }
        }
        return needs
    }

    private init(_ column: TableContent.Column, of content: TableContent, style: TableStyle) {
        self.column = column
        self.style = style
        isLong = content.isLong
        needs = ColumnNeeds(of: column, em: style.em)
        votes = Memo(capacity: 4 * content.memoCapacity)
        measured = Memo(capacity: content.memoCapacity)
        let width: (Int) -> CGFloat = {
            style.cell(.figure("\($0)"), of: column, alignment: .leading).size(for: .unspecified).width
        }
        hasEvenDigits = content.isLong && Set((0...9).map(width)).count == 1
    }

    private func add(_ row: Int) throws {
        switch try column.key(row).map({ key in try votes.value(for: key) { try measure(row) } }) ?? measure(row) {
        case .figure: figures += 1
        case .other: others += 1
        case .none: break
        }
    }

    private func measure(_ row: Int) throws -> Vote {
        let cell = try column.cell(row, style.environment)
        switch cell {
        case .view: return measure(view: cell)
        case .styled(let plain, _):
            include(cell)
            return Self.vote(of: plain)
        case .text(let text) where guess.map { needs.covers(text, by: $0) } == true: break
        case .text(let text), .blank(let text):
            measured.value(for: text) {
                include(cell)
                textCount += 1
                if isLong, textCount == Self.textsBeforeGuessing { guess = makeGuess() }
            }
        case .figure(let text), .code(let text):
            measured.value(for: hasEvenDigits ? text.withDigits(0) : text) { include(cell) }
        }
        return Self.vote(of: cell)
    }

    private func makeGuess() -> WidthGuess {
        WidthGuess { [style, column] text in
            let answer = style.cell(.text(text), of: column, alignment: .leading).dimensions(for: .unspecified)
            return (answer.size.width, CellExtent(answer, em: style.em))
        }
    }

    private func include(_ cell: TableContent.Cell) {
        hasBrackets = hasBrackets || cell.isBracketed
        needs.include(
            cell: style.cell(cell, of: column, alignment: .leading), isRigid: cell.isRigid || cell.text == "",
            isPlain: cell.text != nil)
    }

    private func measure(view cell: TableContent.Cell) -> Vote {
        let node = style.cell(cell, of: column, alignment: column.alignment ?? .leading)
        let text = (node as? TextNode)?.plainText
        guard text?.looksLikeFigure == true else {
            needs.include(cell: node, isRigid: false, isPlain: false)
            return text == nil || text?.count ?? 0 > 1 || text?.first?.isLetter == true ? .other : .none
        }
        // Measured as it will be set: in digits of one width.
        needs.include(cell: style.cell(cell, of: column, alignment: .trailing), isRigid: true, isPlain: false)
        return .figure
    }

    private static func vote(of cell: TableContent.Cell) -> Vote {
        switch cell {
        case .figure: .figure
        case .blank: .none
        default: .other
        }
    }

    private func finish(totalling ranges: [Range<Int>]) throws -> ColumnNeeds {
        let isSummed = column.totals.contains { $0.kind == .sum || $0.kind == .average }
        needs.alignment = column.alignment ?? (isSummed || figures > 4 * others ? .trailing : .leading)
        for rows in ranges where !column.totals.isEmpty {
            let totals = try column.totals.map { ($0.kind, try $0.text(rows, style.environment)) }
            hasBrackets = hasBrackets || totals.contains { $0.1.hasSuffix(")") }
            needs.include(style.totals(totals, alignment: needs.alignment), isRigid: true)
        }
        if hasBrackets, needs.alignment == .trailing, !style.isMirrored {
            needs.makeRoom(forBracket: style.bracketWidth)
        }
        needs.include(title: style.title(column.title, alignment: needs.alignment))
        return needs
    }
}

extension String {
    /// Digits, with no more than a number's signs and marks.
    var looksLikeFigure: Bool {
        let digits = drop { !$0.isWholeNumber }
        return !digits.isEmpty && !digits.contains("-")
            && allSatisfy { $0.isWholeNumber || $0.isCurrencySymbol || $0.isWhitespace || "+-−.,'’%()".contains($0) }
    }

}
