/// Several views with no container around them. A modifier on the group applies to each.
public struct Group<Content: View>: View {
    public let body: Content

    /// Groups `content`.
    public init(@ViewBuilder content: () -> Content) { body = content() }
}
