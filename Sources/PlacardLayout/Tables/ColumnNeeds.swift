import Foundation

/// What one pass over a column's cells shows: how wide it would be, and how narrow it can be.
struct ColumnNeeds {
    /// A cell that was measured is not measured again, while there are no more than these.
    private static let mostRemembered: Int = 4096

    /// The width that its figures need.
    private(set) var rigid: CGFloat = 0
    /// The width in which no word is broken.
    private(set) var least: CGFloat = 0
    /// The width in which no cell wraps.
    private(set) var ideal: CGFloat = 0
    private(set) var titleWidth: CGFloat = 0
    private(set) var alignment: TextAlignment = .leading
    private(set) var hasProse: Bool = false
    /// Bounds that the author set.
    let bounds: ClosedRange<CGFloat>

    init(of column: TableContent.Column, in content: TableContent, outline: TableOutline, style: TableStyle) throws {
        let lower = column.minWidth.flatMap { $0.isFinite ? max(0, $0) : nil } ?? 0
        bounds = lower...max(lower, column.maxWidth.flatMap { $0.isNaN ? nil : $0 } ?? .infinity)
        try measureCells(of: column, count: content.rowCount, style: style)
        for rows in outline.totalledRanges(carrying: content.carriesSums) where !column.totals.isEmpty {
            let totals = try column.totals.map { ($0.kind, try $0.text(rows, style.environment)) }
            include(style.totals(totals, alignment: alignment), isRigid: true, em: style.em)
        }
        let title = style.title(column.title, alignment: alignment)
        titleWidth = title.size(for: .unspecified).width
        least = max(least, Self.leastWidth(of: title, ideal: titleWidth, em: style.em))
        ideal = max(ideal, least)
    }

    private mutating func measureCells(of column: TableContent.Column, count: Int, style: TableStyle) throws {
        var seen: Set<String> = []
        var figures = 0
        var others = 0
        for row in 0..<count {
            let cell = try column.cell(row, style.environment)
            switch cell {
            case .figure: figures += 1
            case .text, .code: others += 1
            case .blank: break
            case .styled(let plain, _):
                if case .figure = plain { figures += 1 } else if case .blank = plain {} else { others += 1 }
                include(style.cell(cell, alignment: .leading), isRigid: cell.isRigid, em: style.em)
            case .view:
                let node = style.cell(cell, alignment: column.alignment ?? .leading)
                let text = (node as? TextNode)?.plainText
                if text?.looksLikeFigure == true {
                    figures += 1
                    // Measured as it will be set: in digits of one width.
                    include(style.cell(cell, alignment: .trailing), isRigid: true, em: style.em)
                } else {
                    others += text == nil || text?.count ?? 0 > 1 || text?.first?.isLetter == true ? 1 : 0
                    include(node, isRigid: false, em: style.em)
                }
            }
            guard let text = cell.text, !text.isEmpty, !seen.contains(text) else { continue }
            if seen.count < Self.mostRemembered { seen.insert(text) }
            include(style.cell(cell, alignment: .leading), isRigid: cell.isRigid, em: style.em)
        }
        let isSummed = column.totals.contains { $0.kind == .sum || $0.kind == .average }
        alignment = column.alignment ?? (isSummed || figures > 4 * others ? .trailing : .leading)
    }

    private mutating func include(_ node: Node, isRigid: Bool, em: CGFloat) {
        let width = node.size(for: .unspecified).width
        guard width.isFinite else { return }
        ideal = max(ideal, width)
        if isRigid { rigid = max(rigid, width) } else { hasProse = true }
        if width > least { least = max(least, isRigid ? width : Self.leastWidth(of: node, ideal: width, em: em)) }
    }

    /// A word as long as a web address may be broken.
    private static func leastWidth(of node: Node, ideal: CGFloat, em: CGFloat) -> CGFloat {
        if let text = node as? TextNode { return min(text.typesetter.longestWord, 16 * em) }
        return min(ideal, max(8 * em, node.size(for: ProposedViewSize(width: 0, height: nil)).width))
    }
}

extension TableContent.Cell {
    /// `nil` for a view.
    var text: String? {
        switch self {
        case .text(let text), .figure(let text), .code(let text), .blank(let text): text
        case .view, .styled: nil
        }
    }

    var isRigid: Bool {
        switch self {
        case .figure, .code, .blank: true
        case .text, .view: false
        case .styled(let cell, _): cell.isRigid
        }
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
