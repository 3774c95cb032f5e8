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
}

private struct Modified<Modifier: ViewModifier>: View {
    let content: AnyView
    let modifier: Modifier

    var body: some View { modifier.body(content: content) }
}
