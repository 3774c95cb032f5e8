/// An astronaut in a role.
public struct CrewMember: Hashable, Sendable {
    /// Who it is.
    public var astronaut: Astronaut
    /// Such as `Commander`.
    public var role: String?

    /// Gives an astronaut a role.
    public init(_ astronaut: Astronaut, role: String? = nil) {
        self.astronaut = astronaut
        self.role = role
    }
}
