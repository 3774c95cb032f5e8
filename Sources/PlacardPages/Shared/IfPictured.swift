import PlacardLayout

/// Tells its content whether a record has a picture, so that one with an empty picture cell is designed without it.
struct IfPictured<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let name: PictureName
    @ViewBuilder let content: (_ hasPicture: Bool) -> Content

    var body: some View { content(environment.findsPicture(named: name)) }
}

extension ShapeStyle where Self == LinearGradient {
    /// The ground of a card that has no photo.
    static var nightSky: LinearGradient {
        LinearGradient(
            colors: [Color(hex: 0x2B5797).orAccent(), Color(hex: 0x14213F)], startPoint: .topTrailing,
            endPoint: .bottomLeading)
    }
}
