/// A reusable change to a view.
public protocol ViewModifier {
    /// The type of the changed view.
    associatedtype Body: View
    /// The view that is being changed.
    typealias Content = _ModifiedView

    /// The changed view.
    @ViewBuilder func body(content: Content) -> Body
}

/// The view that a ``ViewModifier`` is given. Call it `Content`.
public struct _ModifiedView: View {
    fileprivate let view: AnyView

    public var body: some View { view }
}

extension View {
    /// Applies a modifier of your own.
    public func modifier(_ modifier: some ViewModifier) -> some View {
        Modified(content: AnyView(self), modifier: modifier)
    }
}

private struct Modified<Modifier: ViewModifier>: View {
    let content: AnyView
    let modifier: Modifier

    var body: some View { modifier.body(content: _ModifiedView(view: content)) }
}
