import PlacardLayout

/// The rule between a sheet's sections.
struct SectionRule: View {
    @Environment(\.pageScale) private var scale: PageScale

    var body: some View {
        Color.separator.frame(height: 2).padding(.vertical, scale(17)).omittedAtPageBreak()
    }
}
