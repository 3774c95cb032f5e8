/// What a view tells its container, such as its tag.
package protocol ViewTrait {
    associatedtype Value
}

/// One of the views of a block, resolved, for a container that arranges them one by one.
package struct Member: View {
    package typealias Body = Never
    fileprivate let node: Node

    package var isHeader: Bool { node.section?.isHeader == true }
    package var isFooter: Bool { self[SectionFooter.self] == true }
    /// The same for the members of one `Section`.
    package var section: ObjectIdentifier? { self[SectionIdentity.self].map(ObjectIdentifier.init) }

    package subscript<Key: ViewTrait>(key: Key.Type) -> Key.Value? { node.traits?[ObjectIdentifier(key)] as? Key.Value }

    /// Its section is now its container's to make.
    package func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        let free = WrapperNode(node, keepsPriority: true)
        free.section = nil
        nodes.append(free)
    }
}

/// Resolves a block, and shows what `arrange` makes of its members.
package struct MemberReader<Content: View, Result: View>: View {
    package typealias Body = Never
    private let content: Content
    private let arrange: ([Member]) -> Result

    package init(_ content: Content, @ViewBuilder arrange: @escaping ([Member]) -> Result) {
        self.content = content
        self.arrange = arrange
    }

    package func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        guard let inner = context.descending() else { return }
        var reading = inner.inside(.vertical)
        reading.marksSections = true
        arrange(content.nodes(in: reading).map(Member.init))._resolve(in: inner, into: &nodes)
    }
}

/// What a picker knows a view by. In a `ForEach` it is the element's id, unless the view has its own.
package enum ViewTag: ViewTrait { package typealias Value = AnyHashable }
enum SectionFooter: ViewTrait { typealias Value = Bool }
enum SectionIdentity: ViewTrait { typealias Value = SectionMembership.Identity }

extension Node {
    /// The innermost setting wins.
    func note<Key: ViewTrait>(_ key: Key.Type, _ value: Key.Value) {
        traits = (traits ?? [:]).merging([ObjectIdentifier(key): value]) { first, _ in first }
    }
}

extension View {
    package func trait<Key: ViewTrait>(_ key: Key.Type, _ value: Key.Value) -> some View {
        wrappingEach { node, _ in
            node.note(key, value)
            return node
        }
    }
}

extension Array where Element == Member {
    /// A group for each section, and for the members between sections.
    package var sections: [(header: [Member], rows: [Member], footer: [Member])] {
        var groups: [[Member]] = []
        for member in self {
            if groups.isEmpty || groups.last?.last?.section != member.section { groups.append([]) }
            groups[groups.count - 1].append(member)
        }
        return groups.map {
            ($0.filter(\.isHeader), $0.filter { !$0.isHeader && !$0.isFooter }, $0.filter(\.isFooter))
        }
    }
}
