import PlacardLayout

/// A status in a capsule: on time in green, delayed in amber, canceled in red, and any other in grey.
public struct StatusCapsule: View {
    @Environment(\.pageScale) private var scale: PageScale
    private let status: String

    /// Shows a status.
    public init(_ status: String) { self.status = status }

    private var color: Color {
        switch status.lowercased().filter(\.isLetter) {
        case "ontime": Color(hex: 0x1B7F3F)
        case "delayed": Color(hex: 0xB26A00)
        case "canceled", "cancelled": Color(hex: 0xC62830)
        default: .neutralStatus
        }
    }

    public var body: some View {
        Text(status)
            .font(scale.note(8.5, .semibold))
            .foregroundColor(.white)
            .multilineTextAlignment(.center)
            .padding(.horizontal, scale(8))
            .padding(.vertical, scale(2))
            .background(color, in: .rect(cornerRadius: scale(7.2)))
    }
}
