import Foundation

/// Views that flow down equal columns, and on over pages. On the last page the columns are balanced.
///
/// What is kept together or with the next stays so between columns. A ``PageBreak`` ends the page.
public struct Columns<Content: View>: View {
    private let count: Int
    private let spacing: CGFloat?
    private let alignment: HorizontalAlignment
    private let verticalSpacing: CGFloat?
    private let content: Content

    /// Makes `count` columns, 16 points apart unless `spacing` is given. The other two are as in a ``VStack``.
    public init(
        count: Int, spacing: CGFloat? = nil, alignment: HorizontalAlignment = .leading, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.count = count
        self.spacing = spacing
        self.alignment = alignment
        self.verticalSpacing = verticalSpacing
        self.content = content()
    }

    public var body: some View {
        Primitive.node { context in
            guard (1...Limits.columns).contains(count), context.columnDepth < Limits.columnNesting else {
                context.session.report(
                    Diagnostic(
                        .limit,
                        "Columns takes a count from 1 to \(Limits.columns), and nests \(Limits.columnNesting) deep at most"
                    ))
                return Node()
            }
            var inner = context.inside(.vertical)
            inner.columnDepth += 1
            let stack = VStack(alignment: alignment, spacing: verticalSpacing) { content }.node(in: inner)
            let plan = ColumnsBox.Plan(
                count: count, gap: max(0, context.finite(spacing, "spacing") ?? 16), isMirrored: context.isMirrored,
                pageHeight: context.flows ? context.environment.contentSize.height : .infinity)
            return ColumnsNode(
                stack, alignment: context.directed(Alignment(horizontal: alignment, vertical: .top)), plan: plan,
                session: context.session)
        }
    }
}

private final class ColumnsNode: Node {
    private let content: Node
    private let alignment: Alignment
    private let plan: ColumnsBox.Plan
    private let session: LayoutSession
    private var arrangements: [CGFloat?: Box] = [:]

    init(_ content: Node, alignment: Alignment, plan: ColumnsBox.Plan, session: LayoutSession) {
        self.alignment = alignment
        self.session = session
        self.content = content
        self.plan = plan
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        // A stack's probes ask only how flexible it is.
        guard let width = proposal.width, width == 0 || width == .infinity else {
            return Dimensions(size: place(proposal).size)
        }
        return Dimensions(size: CGSize(width: width, height: place(.unspecified).size.height))
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let offer = proposal.width.flatMap { $0.isFinite ? $0 : nil }
        if let known = arrangements[offer] { return known }
        let gaps = plan.gap * CGFloat(plan.count - 1)
        var plan = plan
        plan.columnWidth =
            offer.map { max(0, $0 - gaps) / CGFloat(plan.count) } ?? content.size(for: .unspecified).width
        let boxes = parts(of: column(width: plan.columnWidth)).flatMap {
            [Box(size: .zero, traits: [.isBreak, .containsBreak])] + ($0.map { [ColumnsBox($0, plan: plan)] } ?? [])
        }
        let box =
            boxes.count == 2 && !boxes[1].traits.contains(.isBreak)
            ? boxes[1] : ColumnBox(stacking: Array(boxes.dropFirst()), width: plan.width)
        arrangements[offer] = box
        return box
    }

    private func column(width: CGFloat) -> Box {
        let box = FixedFrameNode(content, width: width, height: nil, alignment: alignment).place(.unspecified)
        let needed = content.size(for: ProposedViewSize(width: width, height: nil)).width
        guard needed > width + 0.5 else { return box }
        return DecoratedBox(box) { piece in
            piece.canvas.report(
                Diagnostic(
                    .overflow,
                    "a view is \(needed.brief) pt wide in a column of \(width.brief); make it narrower, or use fewer columns"
                ))
            piece.draw()
        }
    }

    /// What lies between page breaks; `nil` where that is nothing.
    private func parts(of whole: Box) -> [Box?] {
        var parts: [Box?] = []
        var rest: Box? = whole
        while let box = rest, !box.traits.contains(.isDroppedAtBreak) {
            let split = box.take(Room(height: .infinity, pageHeight: .infinity, isAtTop: false))
            parts.append(split?.isPostponed == true ? nil : split?.head ?? box)
            rest = split?.tail
        }
        return rest == nil ? parts : parts + [nil]
    }
}
