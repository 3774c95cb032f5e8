/// How a screen would show its title. It makes no difference on paper.
public enum NavigationBarTitleDisplayMode: Sendable {
    case automatic, inline, large
}

extension View {
    /// Names the section that this view is: its running title, its bookmark, and what links lead to.
    public func navigationTitle(_ title: some TextTitle) -> some View {
        titled(title, isDefault: false, takesLevel: true)
    }

    /// A title that `isDefault` reaches the file only if the page prints it. If it `takesLevel`, it has that of its first heading.
    package func titled(_ title: some TextTitle, isDefault: Bool, takesLevel: Bool = false) -> some View {
        Primitive { [text = title._text] context, list in
            let title = text.string(in: context.environment)
            if context.pass.seeksTitle {
                context.pass.findings.title = context.pass.findings.title ?? title
                return
            }
            let (start, headings) = (list.nodes.count, context.pass.findings.headings.count)
            var anchor = Anchor(title: title, depth: context.sections.count, isDefault: isDefault)
            var inner = context
            inner.sections.append(title)
            _resolve(in: inner, into: &list)
            if takesLevel { anchor.headingLevel = context.pass.findings.headings.dropFirst(headings).first?.level }
            context.start(anchor, at: start, of: &list.nodes)
        }
    }

    /// Does nothing on paper.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarTitleDisplayMode) -> some View { self }

    /// Does nothing on paper, which has no safe area.
    public func ignoresSafeArea(edges: Edge.Set = .all) -> some View { self }
}

extension _ResolveContext {
    /// Starts a section with the nodes from `start` on.
    func start(_ anchor: Anchor, at start: Int, of nodes: inout [Node]) {
        guard nodes.count > start else { return }
        pass.findings.sectionCount += 1
        // A page break or a spacer may never be drawn, and would take the title with it.
        let first = nodes[start...].firstIndex { !$0.edges.isSpacer } ?? start
        nodes[first] = nodes[first].decorated { piece in
            if piece.isFirst { piece.canvas.add(.anchor(anchor, piece.origin)) }
            piece.draw()
        }
    }
}
