import PlacardComponents
import PlacardLayout

/// The rule between a sheet's sections.
struct SectionRule: View {
    @Environment(\.pageScale) private var scale: PageScale

    var body: some View {
        Color.separator.orAccent().frame(height: scale.isSmall ? 1 : 2).padding(
            .vertical, scale(scale.isSmall ? 13 : 17)
        )
        .omittedAtPageBreak()
    }
}
