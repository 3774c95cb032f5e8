import Foundation

/// What a column's cells show: how wide it would be, how narrow it can be, and whether they are all of one height.
struct ColumnNeeds {
    /// The width that its figures need.
    private(set) var rigid: CGFloat = 0
    /// The width in which no word is broken.
    private(set) var least: CGFloat = 0
    /// The width in which no cell wraps.
    private(set) var ideal: CGFloat = 0
    private(set) var titleWidth: CGFloat = 0
    var alignment: TextAlignment = .leading
    private(set) var hasProse: Bool = false
    /// Bounds that the author set.
    let bounds: ClosedRange<CGFloat>
    private(set) var hasViews: Bool = false
    /// Where some of its figures are in brackets, the others leave this much after them.
    private(set) var bracketRoom: CGFloat = 0
    private var extent: CellExtent?
    private var isEven: Bool = true
    private let em: CGFloat

    init(of column: TableContent.Column, em: CGFloat) {
        let lower = column.minWidth.flatMap { $0.isFinite ? max(0, $0) : nil } ?? 0
        bounds = lower...max(lower, column.maxWidth.flatMap { $0.isNaN ? nil : $0 } ?? .infinity)
        self.em = em
    }

    /// That of every cell, if all are plain texts that have the same in this width. Pages can then be counted without them.
    func evenExtent(within width: CGFloat) -> CellExtent? {
        isEven && (!hasProse || width + tolerance / 2 >= ideal) ? extent : nil
    }

    /// Whether one more plain text would change nothing.
    func covers(_ text: String, by guess: WidthGuess) -> Bool {
        guard hasProse, let extent else { return false }
        return guess.isWithin(text, width: ideal, wordWidth: least >= 16 * em ? .infinity : least, extent: extent)
    }

    mutating func include(cell node: Node, isRigid: Bool, isPlain: Bool) {
        let own = CellExtent(node.dimensions(for: .unspecified), em: em)
        hasViews = hasViews || !isPlain
        isEven = isEven && isPlain && own == extent ?? own
        extent = own
        include(node, isRigid: isRigid)
    }

    mutating func include(_ node: Node, isRigid: Bool) {
        let width = node.size(for: .unspecified).width
        guard width.isFinite else { return }
        ideal = max(ideal, width)
        if isRigid { rigid = max(rigid, width) } else { hasProse = true }
        if width > least { least = max(least, isRigid ? width : leastWidth(of: node, ideal: width)) }
    }

    mutating func include(title: Node) {
        titleWidth = title.size(for: .unspecified).width
        least = max(least, leastWidth(of: title, ideal: titleWidth))
        ideal = max(ideal, least)
    }

    mutating func makeRoom(forBracket width: CGFloat) {
        bracketRoom = width
        rigid += width
        widen(to: rigid)
    }

    mutating func widen(to width: CGFloat) {
        least = max(least, width)
        ideal = max(ideal, least)
    }

    /// A word as long as a web address may be broken.
    private func leastWidth(of node: Node, ideal: CGFloat) -> CGFloat {
        if let text = node as? TextNode { return min(text.typesetter.longestWord, 16 * em) }
        return min(ideal, max(8 * em, node.size(for: ProposedViewSize(width: 0, height: nil)).width))
    }
}

/// How far a cell reaches from the baseline of its row.
struct CellExtent: Equatable {
    private(set) var above: CGFloat = 0
    private(set) var below: CGFloat = 0

    init() {}

    /// A cell that has no baseline, such as a picture, is centred on the first line of text.
    init(_ answer: Dimensions, em: CGFloat, byLastLine: Bool = false) {
        above = (byLastLine ? answer.lastBaseline : answer.firstBaseline) ?? answer.size.height / 2 + em * 0.36
        below = answer.size.height - above
    }

    var height: CGFloat { above + below }

    /// Of cells side by side.
    static func union(_ extents: some Sequence<CellExtent>) -> CellExtent {
        extents.reduce(nil) { whole, next -> CellExtent in
            var whole = whole ?? next
            whole.above = max(whole.above, next.above)
            whole.below = max(whole.below, next.below)
            return whole
        } ?? CellExtent()
    }
}
