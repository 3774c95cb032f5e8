/// Rows under a header. In a `VStack` or a `Grid` the header stays with the first row and repeats on later pages.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    public typealias Body = Never
    private let header: Parent
    private let content: Content
    private let footer: Footer
    private var isTitled: Bool = false

    /// Makes a section with a header and a footer. The footer follows the last row.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.content = content()
        self.header = header()
        self.footer = footer()
    }

    /// Makes a section with a header.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
        self.init(content: content, header: header, footer: EmptyView.init)
    }

    /// Makes a section under a header view.
    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(content: content, header: { header }, footer: EmptyView.init)
    }

    /// Makes a section between a header view and a footer view.
    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { header }, footer: { footer })
    }

    /// Makes a section over a footer view.
    public init(footer: Footer, @ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(header: EmptyView(), footer: footer, content: content)
    }

    /// Makes a section with a footer.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {
        self.init(content: content, header: EmptyView.init, footer: footer)
    }

    /// Makes a section under a title.
    public init(_ title: some TextTitle, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: title._text, content: content)
        isTitled = true
    }

    /// Makes a section with no header.
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
        self.init(header: EmptyView(), content: content)
    }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        let identity = SectionMembership.Identity()
        var aside = context
        if context.marksSections, context.environment.stylesSections {
            aside.environment.font = (context.environment.font ?? .body).resized(
                to: (context.environment.font ?? .body).size * 0.8)
            aside.environment.foreground = Color.secondary._paint(in: context.environment)
        } else if isTitled {
            aside.environment.font = .headline
        }
        let headers = header.nodes(in: aside)
        let main = content.nodes(in: context)
        let footers = footer.nodes(in: aside)
        let rows = main + footers
        if context.marksSections {
            for node in footers { node.note(SectionFooter.self, true) }
            for node in headers + rows { node.note(SectionIdentity.self, identity) }
        }
        // A header with no rows has nothing to stay with.
        for node in headers where !rows.isEmpty { node.section = SectionMembership(identity: identity, isHeader: true) }
        for node in rows where node.section == nil && !headers.isEmpty {
            node.section = SectionMembership(identity: identity, isHeader: false)
        }
        nodes.nodes += headers + rows
    }
}

/// A section adds no container, so its members carry this mark to the column that lays them out.
struct SectionMembership {
    final class Identity {}

    let identity: Identity
    let isHeader: Bool

    var id: ObjectIdentifier { ObjectIdentifier(identity) }
}

extension EnvironmentValues {
    private enum StylesSectionsKey: EnvironmentKey { static let defaultValue: Bool = false }

    /// Whether headers and footers are small and grey, as in a list.
    package var stylesSections: Bool {
        get { self[StylesSectionsKey.self] }
        set { self[StylesSectionsKey.self] = newValue }
    }
}
