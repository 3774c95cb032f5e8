import Foundation
import PlacardLayout

/// A table's rows under a title, in order of time and headed as a ``Timeline`` heads them, for a flowing ``Document``.
public struct TimelineSheet: View {
    @Environment(\.sheetScale) private var scale: PageScale

    private let table: EventTable
    private let title: String

    /// Shows a table under a title.
    public init(_ table: EventTable, title: String) {
        self.table = table
        self.title = title
    }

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
            Text(title).font(scale.font(26, .bold)).tracking(scale(-0.3)).accessibilityHeading(.h1)
            ForEach(table.warnings, id: \.self, content: FaultView.init)
            period?.font(scale.font(11.5)).foregroundColor(.secondary)
            table.content(scale: scale)
                .font(.system(size: typeSize))
                .minimumScaleFactor(max(0.85, min(1, 6.5 / typeSize)))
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
        appearance.cellPadding = EdgeInsets(top: scale(4.5), leading: scale(7), bottom: scale(4.5), trailing: scale(7))
        appearance.titleRule = .clear
        appearance.titles.font = .system(size: max(6, scale(7.5)))
        return appearance
    }
}
