/// A book's title, and a linked line for each of its records and their sections.
struct ContentsPage: View {
    struct Entry {
        let title: String
        let page: Int
        let anchor: Int
        /// 0 for a record, and more for the sections in it.
        let level: Int
        /// Whether it is an astronaut's page, after the missions.
        let isAppendix: Bool
    }

    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    let title: String
    let entries: [Entry]

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(title).font(scale.font(30, .bold)).tracking(scale(-0.4)).accented().accessibilityHeading(.h1)
            Text(words.contents).font(scale.font(15)).foregroundColor(.secondary)
                .padding(.top, scale(4)).padding(.bottom, scale(16)).accessibilityHeading(.h2)
            let firstAppendix = entries.first(where: \.isAppendix)?.anchor
            ForEach(entries, id: \.anchor) { entry in
                if entry.anchor == firstAppendix {
                    Text(words.crew).font(scale.font(15)).foregroundColor(.secondary).padding(.top, scale(20)).padding(
                        .bottom, scale(8)
                    ).accessibilityHeading(.h2)
                }
                if entry.level == 0 { Divider() }
                HStack(alignment: .firstTextBaseline) {
                    Text(entry.title).frame(maxWidth: .infinity, alignment: .leading)
                    // A fixed width, so that the numbers cannot change how many pages the contents take.
                    Text("\(entry.page)").monospacedDigit().foregroundColor(.secondary).frame(
                        width: scale(52), alignment: .trailing)
                }
                .font(scale.font(entry.level == 0 ? 11.5 : 10))
                .padding(
                    EdgeInsets(
                        top: entry.level == 0 ? scale(6) : 0, leading: scale(14 * CGFloat(entry.level)),
                        bottom: scale(6), trailing: 0)
                )
                .linked(toAnchor: entry.anchor).accessibilityListItem()
            }
        }
        .navigationTitle(words.contents)
    }
}
