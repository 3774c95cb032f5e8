/// Builds a view from a list of views, with `if`, `if let` and `switch`.
@resultBuilder
public enum ViewBuilder {
    /// Passes one statement through.
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    /// Builds an empty block.
    public static func buildBlock() -> EmptyView { EmptyView() }

    /// Builds a block of one view.
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    /// Builds a block of several views.
    @_disfavoredOverload
    public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView {
        var members: [any View] = []
        repeat members.append(each content)
        return TupleView(members: members)
    }

    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    public static func buildEither(first: some View) -> AnyView { AnyView(first) }

    public static func buildEither(second: some View) -> AnyView { AnyView(second) }

    /// Builds an `if #available`.
    public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}
