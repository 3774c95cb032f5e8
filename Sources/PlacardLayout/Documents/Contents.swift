import Foundation

/// A linked line for each titled section of the document, with dots that lead to its page number.
///
/// A section is a view with a `navigationTitle`, an outermost group of a ``Table``, or a heading of the first three levels
/// that comes after the contents and lies in no titled view. Those around the contents themselves are left out.
public struct Contents: View {
    /// Makes a table of contents.
    public init() {}

    public var body: some View {
        Primitive { context, nodes in
            guard context.isBody else {
                return context.session.report(
                    Diagnostic(.layout, "Contents belongs in the document's own content"))
            }
            context.pass.findings.contentsDepth = context.sections.count
            var around = context.sections
            let listed = context.pass.sections.filter { section in
                guard let index = around.firstIndex(of: section.anchor.title) else { return true }
                around.remove(at: index)
                return false
            }
            let top = listed.map(\.anchor.depth).min() ?? 0
            let size = (context.environment.font ?? .body).size
            VStack(alignment: .leading, spacing: 0) {
                ForEach(listed, id: \.index) { section in
                    line(for: section, level: section.anchor.depth - top, size: size)
                }
            }
            ._resolve(in: context, into: &nodes)
        }
    }

    private func line(for section: LayoutPass.Section, level: Int, size: CGFloat) -> some View {
        Primitive.node { context in
            let inner = context.inside(nil)
            let title = Text(section.anchor.title).node(in: inner)
            return ContentsLineNode(
                title: title, size: size, dots: Color.secondary._paint(in: context.environment),
                isMirrored: context.isMirrored, number: Text(String(section.page)).monospacedDigit().node(in: inner))
        }
        .padding(EdgeInsets(top: size * 0.3, leading: CGFloat(level) * size * 1.4, bottom: size * 0.3, trailing: 0))
        .decorated { $0.link(to: .anchor(index: section.index)) }
        .accessibilityListItem()
    }
}

extension View {
    /// Makes this heading a section, if a ``Contents`` above it would otherwise miss it.
    func listedInContents(level: Int) -> some View {
        Primitive { context, list in
            let (start, headings, sections) = (
                list.nodes.count, context.pass.findings.headings.count, context.pass.findings.sectionCount
            )
            _resolve(in: context, into: &list)
            guard level <= 3, context.pass.findings.contentsDepth ?? -1 >= context.sections.count,
                context.pass.findings.sectionCount == sections
            else { return }
            let words = context.pass.findings.headings[headings...].flatMap {
                $0.text.split(whereSeparator: \.isWhitespace)
            }
            guard !words.isEmpty else { return }
            var anchor = Anchor(title: words.joined(separator: " "), depth: context.sections.count)
            anchor.headingLevel = level
            anchor.namesPages = false
            context.start(anchor, at: start, of: &list.nodes)
        }
    }
}

/// The number has room of a fixed width, so that it cannot change the pages that it counts.
private final class ContentsLineNode: Node {
    private let title: Node
    private let size: CGFloat
    private let dots: ResolvedStyle
    private let isMirrored: Bool
    private let number: Node

    init(title: Node, size: CGFloat, dots: ResolvedStyle, isMirrored: Bool, number: Node) {
        self.isMirrored = isMirrored
        self.title = title
        self.size = size
        self.dots = dots
        self.number = number
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: proposal.width.map { max(0, $0 - 5 * size) }, height: nil)
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        var answer = title.dimensions(for: offer(proposal))
        answer.size.width = proposal.width ?? answer.size.width + 5 * size
        return answer
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let answer = dimensions(for: proposal)
        let box = title.place(offer(proposal))
        let titleEnd = (title as? TextNode)?.lastLineWidth(for: offer(proposal)) ?? box.size.width
        let figure = number.dimensions(for: .unspecified)
        let figureBox = number.place(.unspecified)
        return DrawingBox(size: answer.size) { [self] frame, canvas in
            let baseline = frame.minY + (answer.lastBaseline ?? frame.height)

            func left(_ x: CGFloat, width: CGFloat) -> CGFloat {
                frame.minX + CGPoint(x: x, y: 0).mirrored(isMirrored, width: width, in: frame.width).x
            }
            let numberStart = frame.width - figure.size.width
            let dotsStart = left(titleEnd, width: numberStart - titleEnd)
            box.draw(at: CGPoint(x: left(0, width: box.size.width), y: frame.minY), on: canvas)
            drawDots(from: dotsStart, to: dotsStart + numberStart - titleEnd, baseline: baseline, on: canvas)
            figureBox.draw(
                at: CGPoint(x: left(numberStart, width: figure.size.width), y: baseline - (figure.firstBaseline ?? 0)),
                on: canvas)
        }
    }

    /// On a grid of the page, so that the dots of all lines stand in columns.
    private func drawDots(from start: CGFloat, to end: CGFloat, baseline: CGFloat, on canvas: Canvas) {
        let pitch = max(1, size * 0.45)
        let side = size * 0.1
        guard (end - start).isFinite, end - start < 20_000 * pitch else { return }
        let path = Path { path in
            for x in stride(from: (start / pitch + 1).rounded(.up) * pitch, to: end - pitch, by: pitch) {
                path.addEllipse(in: CGRect(x: x, y: baseline - side, width: side, height: side))
            }
        }
        if !path.elements.isEmpty { canvas.add(.fill(path, dots, box: path.boundingRect, isEvenOdd: false)) }
    }
}
