/// A view given directly by the nodes that it makes.
struct Primitive: View {
    typealias Body = Never
    let resolve: (_ResolveContext, inout _NodeList) -> Void

    func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) { resolve(context, &nodes) }

    static func node(_ make: @escaping (_ResolveContext) -> Node) -> Primitive {
        Primitive { context, nodes in nodes.append(make(context)) }
    }
}

extension View {
    /// Puts a node around each member of this view, which is how a modifier reaches all of a `Group`.
    func wrappingEach(boundsHeight: Bool = false, _ wrap: @escaping (Node, _ResolveContext) -> Node) -> Primitive {
        Primitive { context, list in
            guard var inner = context.descending() else { return }
            if boundsHeight { inner.hasBoundedHeight = true }
            let start = list.nodes.count
            _resolve(in: inner, into: &list)
            for index in start..<list.nodes.count { list.nodes[index] = wrap(list.nodes[index], inner) }
        }
    }
}
