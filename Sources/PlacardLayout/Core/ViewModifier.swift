/// A reusable change to a view.
public protocol ViewModifier {
    /// The type of the changed view.
    associatedtype Body: View
    /// The view that is being changed.
    typealias Content = AnyView

    /// The changed view.
    @ViewBuilder func body(content: Content) -> Body
}

extension View {
    /// Applies a modifier of your own.
    public func modifier(_ modifier: some ViewModifier) -> some View {
        Modified(content: AnyView(self), modifier: modifier)
    }

    /// Puts a node around each member of this view, which is how a modifier reaches all of a `Group`.
    func wrappingEach(_ wrap: @escaping (Node, _ResolveContext) -> Node) -> Primitive {
        Primitive { context, list in
            guard let inner = context.descending() else { return }
            let start = list.nodes.count
            _resolve(in: inner, into: &list)
            for index in start..<list.nodes.count { list.nodes[index] = wrap(list.nodes[index], inner) }
        }
    }
}

private struct Modified<Modifier: ViewModifier>: View {
    let content: AnyView
    let modifier: Modifier

    var body: some View { modifier.body(content: content) }
}

/// A view given directly by the nodes that it makes.
struct Primitive: View {
    typealias Body = Never
    let resolve: (_ResolveContext, inout _NodeList) -> Void

    func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) { resolve(context, &nodes) }

    static func node(_ make: @escaping (_ResolveContext) -> Node) -> Primitive {
        Primitive { context, nodes in nodes.append(make(context)) }
    }
}
