/// The views of a ``ViewBuilder`` block, with no container around them.
public struct TupleView: View {
    public typealias Body = Never
    let members: [any View]

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        for member in members { member._resolve(in: context, into: &nodes) }
    }
}

/// A view that shows nothing and takes no space.
public struct EmptyView: View {
    public typealias Body = Never

    /// Makes an empty view.
    public init() {}

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {}
}

/// A view of any type.
public struct AnyView: View {
    public typealias Body = Never
    private let content: any View

    /// Hides the type of `view`.
    public init(_ view: some View) { content = view }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        content._resolve(in: context, into: &nodes)
    }
}

extension Optional: View where Wrapped: View {
    public typealias Body = Never

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        self?._resolve(in: context, into: &nodes)
    }
}
