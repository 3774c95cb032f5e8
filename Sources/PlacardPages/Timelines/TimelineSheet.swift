import Foundation
import PlacardComponents
import PlacardLayout

/// A table's rows under a title, in order of time and headed as a ``Timeline`` heads them, for a flowing ``Document``.
public struct TimelineSheet: View {
    @Environment(\.sheetScale) private var paper: PageScale

    private let table: EventTable
    private let title: String

    /// Shows a table under a title.
    public init(_ table: EventTable, title: String) {
        self.table = table
        self.title = title
    }

    /// Type grows far less than the paper does, so that larger paper holds more rows.
    private var scale: PageScale { paper.times((paper.isSmall ? 0.7 : 0.85 * pow(paper.factor, 0.35)) / paper.factor) }

    /// The day, or the first and the last.
    private var period: Text? {
        let times = table.events.map { ZonedDate(date: $0.time, zone: $0.timeZone) }
        guard table.hasDates, let first = times.min(by: { $0.date < $1.date }),
            let last = times.max(by: { $0.date < $1.date })
        else { return nil }
        return first.dayNumber == last.dayNumber ? first.fullDay : first.fullDay + Text(" – ") + last.fullDay
    }

    public var body: some View {
        VStack(alignment: .leading, spacing: scale(3)) {
            Text(title).font(scale.font(26, .bold)).tracking(scale(-0.3)).accented().accessibilityHeading(.h1)
            ForEach(table.faults, id: \.self, content: FaultView.init)
            period?.font(scale.font(11.5)).foregroundColor(.secondary)
            table.content(scale: scale)
                .font(.system(size: typeSize))
                .minimumScaleFactor(max(0.85, min(1, (paper.isSmall ? 6.5 : PageScale.smallestText) / typeSize)))
                .environment(\.tableAppearance, appearance)
                .environment(\.pageScale, scale)
                .padding(.top, scale(12))
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .followingLocale()
        .navigationTitle(title)
    }

    private var typeSize: CGFloat { scale(10) }

    private var appearance: TableAppearance {
        var appearance = TableAppearance()
        appearance.bands = TableAppearance.Bands(radius: scale(6), gap: scale(3))
        let side = scale(paper.isSmall && !paper.isWide ? 3.5 : 7)
        appearance.cellPadding = EdgeInsets(top: scale(4), leading: side, bottom: scale(4), trailing: side)
        appearance.titleRule = .clear
        appearance.titles.font = scale.note(7.5)
        return appearance
    }
}
