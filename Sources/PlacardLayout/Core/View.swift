/// A piece of a page. Conform by describing your view's ``body`` in terms of other views.
public protocol View {
    /// The type of what the view is made of.
    associatedtype Body: View

    /// What the view is made of.
    @ViewBuilder var body: Body { get }

    /// The engine's way into a view. Neither call nor implement it.
    func _resolve(in context: _ResolveContext, into nodes: inout _NodeList)
}

extension View {
    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        guard Body.self != Never.self else {
            return context.session.report(Diagnostic(.layout, "the view \(Self.self) has no body"))
        }
        guard let inner = context.descending() else { return }
        let surroundings = EnvironmentSlot.Surroundings(context.environment)
        let filled = EnvironmentSlot.filling(self, with: surroundings)
        if let missing = surroundings.missingClass { return context.reportAbsence(of: missing, from: Self.self) }
        EnvironmentSlot.$ambient.withValue(surroundings) { filled.body._resolve(in: inner, into: &nodes) }
    }

    func nodes(in context: _ResolveContext) -> [Node] {
        var list = _NodeList()
        _resolve(in: context, into: &list)
        return list.nodes
    }

    /// The view as one node; several views stack from top to bottom.
    func node(in context: _ResolveContext) -> Node {
        var inner = context
        inner.stackAxis = .vertical
        return StackNode.column(of: nodes(in: inner), in: inner)
    }
}

extension View where Body == Never {
    /// Views that the engine lays out by itself have no body.
    public var body: Never { fatalError("\(Self.self) has no body") }
}

extension Never: View {
    public typealias Body = Never
}

/// The engine's output for a view. It has no members to use.
public struct _NodeList {
    var nodes: [Node] = []

    mutating func append(_ node: Node) { nodes.append(node) }
}
