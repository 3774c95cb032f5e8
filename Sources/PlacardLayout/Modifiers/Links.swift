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
                inner.environment.foreground ?? AnyShapeStyle.tint._paint(in: inner.environment)
            return label.node(in: inner).linked(to: .web(destination))
        }
    }
}

extension View {
    /// Links to a section by its place among all of a file's, as a table of contents must where titles repeat.
    package func linked(toAnchor index: Int) -> some View {
        wrappingEach { node, _ in node.linked(to: .anchor(index: index)) }
    }
}

extension Node {
    fileprivate func linked(to target: LinkTarget) -> Node {
        decorated { piece in
            piece.link(to: target)
        }
    }
}

extension _ResolveContext {
    /// Resolves a destination only as far as its title, in a session that is then thrown away.
    fileprivate func title(of destination: some View) -> String? {
        guard !pass.seeksTitle else { return nil }
        let search = LayoutSession(shaper: session.shaper, pictures: session.pictures, codes: session.codes)
        let pass = LayoutPass(seeksTitle: true)
        _ = destination.nodes(in: _ResolveContext(environment: environment, session: search, pass: pass))
        return pass.findings.title
    }
}

extension DecoratedBox.Piece {
    /// Draws the piece as a link.
    func link(to target: LinkTarget) {
        canvas.group(.role(.link)) {
            draw()
            canvas.add(.link(frame, target))
        }
    }
}
