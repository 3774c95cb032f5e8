/// Whether something is shown.
public enum Visibility: Sendable {
    /// As suits it.
    case automatic
    /// Shown.
    case visible
    /// Not shown.
    case hidden
}
