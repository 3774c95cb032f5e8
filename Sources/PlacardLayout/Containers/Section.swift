/// Rows under a header. In a `VStack` or a `Grid` the header stays with the first row and repeats on later pages.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    public typealias Body = Never
    private let header: Parent
    private let content: Content
    private let footer: Footer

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

    /// Makes a section under a title.
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(title).font(.headline), content: content)
    }

    /// Makes a section with no header.
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
        self.init(header: EmptyView(), content: content)
    }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        let identity = SectionMembership.Identity()
        let headers = header.nodes(in: context)
        let rows = content.nodes(in: context) + footer.nodes(in: context)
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
