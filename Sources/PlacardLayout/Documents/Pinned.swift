import Foundation

/// A view at a fixed place on a document's first page, such as an address for a window envelope.
///
/// It takes no room where it stands, and no effect from the views around it but their opacity.
/// Text of the page that runs into it is an error.
public struct Pinned<Content: View>: View {
    private let origin: CGPoint
    private let content: Content

    /// Puts the upper left corner of `content` so far from that of the page. Several views stack, aligned to the left.
    public init(x: CGFloat, y: CGFloat, @ViewBuilder content: () -> Content) {
        origin = CGPoint(x: x, y: y)
        self.content = content()
    }

    public var body: some View {
        Primitive { context, _ in
            guard context.opacity > 0 else { return }
            guard context.isBody, !context.isTentative else {
                return context.session.report(
                    Diagnostic(
                        .layout,
                        "a Pinned view belongs in the document's own content, outside any ViewThatFits or GeometryReader"
                    ))
            }
            var inner = context.inside(nil)
            inner.flows = false
            inner.isBody = false
            let node = VStack(alignment: .leading) { content }.opacity(context.opacity).node(in: inner)
            context.pass.findings.pins.append((node, origin))
        }
    }
}

extension Page {
    /// An error for the first text that reaches into `frame`.
    func collision(with frame: CGRect) -> Diagnostic? {
        var subject: String?
        forEachLeaf { item, transform, _ in
            guard subject == nil, case .glyphs(let run) = item else { return }
            if transform.bounds(of: run.inkFrame).intersects(frame.insetBy(dx: 1, dy: 1)) { subject = run.text.quoted }
        }
        return subject.map {
            Diagnostic(.overflow, "text \($0) runs into a Pinned view; leave room for it, or move it")
        }
    }
}
