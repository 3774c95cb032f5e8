import Foundation

/// Draws its label, and links to its destination where the same PDF holds a section of that title.
public struct NavigationLink<Label: View, Destination: View>: View {
    private let destination: Destination
    private let label: Label

    /// Makes a link to the section that has the destination's `navigationTitle`. The destination is not drawn.
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), label: label)
    }

    /// Makes a link to the section that has the destination's `navigationTitle`.
    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// Makes a link from a line of text.
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) where Label == Text {
        self.init(destination: destination()) { Text(title) }
    }

    public var body: some View {
        Primitive.node { context in
            let node = label.node(in: context.inside(nil))
            guard let title = context.title(of: destination) else { return node }
            return node.linked(to: .section(title: title))
        }
    }
}

/// A link to a web page or a mail address. It can be followed in a PDF.
public struct Link<Label: View>: View {
    private let destination: URL
    private let label: Label

    /// Makes a link from any view.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// Makes a link from a line of text, in blue unless a foreground style is set.
    public init(_ title: some StringProtocol, destination: URL) where Label == Text {
        self.init(destination: destination) { Text(title) }
    }

    public var body: some View {
        Primitive.node { context in
            var inner = context.inside(nil)
            inner.environment.foreground =
                inner.environment.foreground ?? Color.accentColor.resolve(in: inner.environment)
            return label.node(in: inner).linked(to: .web(destination))
        }
    }
}

/// How a screen would show its title. It makes no difference on paper.
public enum NavigationBarTitleDisplayMode: Sendable {
    /// As the screen before.
    case automatic
    /// Small.
    case inline
    /// Large.
    case large
}

extension View {
    /// Names the section that this view is: its running title, its bookmark, and what links lead to.
    public func navigationTitle(_ title: some StringProtocol) -> some View {
        let title = String(title)
        return Primitive { context, list in
            if context.session.isSeekingTitle {
                context.session.foundTitle = context.session.foundTitle ?? title
                return
            }
            let start = list.nodes.count
            _resolve(in: context, into: &list)
            guard list.nodes.count > start else { return }
            // A page break or a spacer may never be drawn, and would take the title with it.
            let first = list.nodes[start...].firstIndex { !$0.edges.isSpacer } ?? start
            list.nodes[first] = list.nodes[first].decorated { piece in
                if piece.isFirst { piece.canvas.add(.anchor(title: title, piece.origin)) }
                piece.draw()
            }
        }
    }

    /// Does nothing on paper.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarTitleDisplayMode) -> some View { self }

    /// Does nothing on paper, which has no safe area.
    public func ignoresSafeArea(edges: Edge.Set = .all) -> some View { self }
}

extension Node {
    fileprivate func linked(to target: LinkTarget) -> Node {
        decorated { piece in
            piece.draw()
            piece.canvas.add(.link(piece.frame, target))
        }
    }
}

extension _ResolveContext {
    /// Resolves a destination only as far as its title, in a session that is then thrown away.
    fileprivate func title(of destination: some View) -> String? {
        guard !session.isSeekingTitle else { return nil }
        let search = LayoutSession(shaper: session.shaper, pictures: session.pictures, codes: session.codes)
        search.isSeekingTitle = true
        _ = destination.nodes(in: _ResolveContext(environment: environment, session: search))
        return search.foundTitle
    }
}
