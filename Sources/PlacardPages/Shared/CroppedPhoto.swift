import PlacardLayout

/// A photo that fills the space on offer.
struct CroppedPhoto: View {
    let name: PictureName
    let focalPoint: UnitPoint?
    let label: String

    /// Heads and summits lie in a photo's upper part.
    private static let usualFocus: UnitPoint = UnitPoint(x: 0.5, y: 0.36)

    var body: some View {
        Image(name).resizable().focalPoint(focalPoint ?? Self.usualFocus).scaledToFill().accessibilityLabel(label)
            .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
            .clipped()
    }
}
