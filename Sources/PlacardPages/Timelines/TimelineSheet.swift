import Foundation
import PlacardLayout

/// A titled ``Timeline`` of a table's rows, for a flowing ``Document``.
public struct TimelineSheet: View {
    @Environment(\.sheetScale) private var scale: PageScale
    @Environment(\.contentSize) private var page: CGSize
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
        let columns = ColumnPlan(table, width: page.width.isFinite ? page.width : PageScale.sheet.width, scale: scale)
        VStack(alignment: .leading, spacing: scale(3)) {
            Text(title).font(scale.font(26, .bold)).tracking(scale(-0.3)).accessibilityHeading(.h1)
            ForEach(table.warnings, id: \.self, content: FaultView.init)
            period?.font(scale.font(11.5)).foregroundColor(.secondary)
            Timeline(table.events, time: \.time, timeZone: \.timeZone, showsHours: table.hasTimes) { event in
                EventRow(event: event, columns: columns, scale: scale)
            }
            .padding(.top, scale(12))
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .navigationTitle(title)
    }
}

private struct EventRow: View {
    let event: EventTable.Event
    let columns: ColumnPlan
    let scale: PageScale

    var body: some View {
        Group {
            if let surplus = columns.surplusText(in: event) {
                VStack(alignment: .leading, spacing: scale(3)) {
                    cells
                    Text(surplus).foregroundColor(.secondary).lineSpacing(scale(2))
                        .padding(.leading, columns.timeWidth.map { $0 + columns.gap } ?? 0)
                }
            } else {
                cells
            }
        }
        .font(.system(size: columns.typeSize))
        .padding(.horizontal, columns.gap)
        .padding(.vertical, scale(4.5))
        .frame(maxWidth: .infinity, alignment: .leading)
        .background(Color.band, in: .rect(cornerRadius: scale(6)))
    }

    private var cells: some View {
        HStack(alignment: .firstTextBaseline, spacing: columns.gap) {
            if let width = columns.timeWidth {
                Text(event.time, style: .time).monospacedDigit().foregroundColor(.secondary).frame(
                    width: width, alignment: .trailing)
            }
            ForEach(columns.columns, id: \.index) { column in
                let text = column.text(in: event)
                if column.isStatus, !text.isEmpty {
                    StatusCapsule(text).frame(width: column.width, alignment: column.alignment)
                } else {
                    Text(text).fontWeight(column.index == 0 ? .semibold : .regular)
                        .foregroundColor(column.index < 2 ? .primary : .secondary)
                        .frame(width: column.width, alignment: column.alignment)
                }
            }
        }
    }
}
