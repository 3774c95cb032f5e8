import Foundation
import PlacardLayout

extension ZonedDate {
    var time: Text { text(Date.FormatStyle(date: .omitted, time: .shortened)) }
    package func time(in environment: EnvironmentValues) -> String {
        Date.FormatStyle(date: .omitted, time: .shortened, timeZone: zone).format(date, in: environment)
    }

    package var fullDay: Text { text(Date.FormatStyle(date: .complete, time: .omitted)) }
    fileprivate var shortDay: Text { text(Date.FormatStyle().weekday().month().day()) }

    /// Such as `UTC−4` or `UTC+5:30`.
    fileprivate var offsetName: String {
        let (hours, minutes) = (abs(offset) / 60).quotientAndRemainder(dividingBy: 60)
        return offset == 0
            ? "UTC" : "UTC\(offset < 0 ? "−" : "+")\(hours)" + (minutes == 0 ? "" : String(format: ":%02d", minutes))
    }

    private func text(_ style: Date.FormatStyle) -> Text {
        var style = style
        style.timeZone = zone
        return Text(date, format: style)
    }
}

struct DayHeading: View {
    @Environment(\.pageScale) private var scale: PageScale
    let day: ZonedDate

    var body: some View {
        day.fullDay.font(scale.font(17, .bold)).padding(.bottom, scale(3)).accessibilityHeading(.h2)
    }
}

struct HourHeader: View {
    @Environment(\.pageScale) private var scale: PageScale
    let hour: ZonedDate
    let schedule: Schedule
    let space: CGFloat

    var body: some View {
        HStack(spacing: scale(10)) {
            hour.time.font(scale.font(14, .bold)).fixedSize().accessibilityHeading(schedule.spansDays ? .h3 : .h2)
            if schedule.hasSeveralOffsets { note(Text(hour.offsetName)) }
            Color.separator.orAccent().frame(height: 2)
            // The day's own heading may be pages back.
            if schedule.spansDays { note(hour.shortDay) }
        }
        .padding(.top, space)
        .padding(.bottom, scale(3))
    }

    private func note(_ text: Text) -> some View { text.font(scale.font(9.5)).foregroundColor(.secondary).fixedSize() }
}

/// Stands in for a long stretch of empty hours.
struct Lull: View {
    @Environment(\.locale) private var locale: Locale
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let start: ZonedDate
    let end: ZonedDate

    private var until: Text {
        start.dayNumber == end.dayNumber ? end.time : end.shortDay + Text(locale.comma) + end.time
    }

    var body: some View {
        (Text("\(words.noEvents)  ·  ") + start.time + Text(" – ") + until)
            .font(scale.font(9.5))
            .foregroundColor(.secondary)
            .multilineTextAlignment(.center)
            .frame(maxWidth: .infinity)
    }
}

extension Schedule {
    @ViewBuilder func heading(at position: Int, scale: PageScale) -> some View {
        let space = position == 0 ? 0 : scale(10)
        switch entries[position] {
        case .day(let day, _): DayHeading(day: day).padding(.top, space * 1.5)
        case .hour(let hour, _): HourHeader(hour: hour, schedule: self, space: space)
        case .lull(let start, let end): Lull(start: start, end: end).padding(.top, space)
        }
    }

    /// The events in order, and their headings as the groups of a table.
    package func outline(scale: PageScale) -> (order: [Int], groups: [TableContent.Group]) {
        var order: [Int] = []
        let groups = entries.indices.map { position in
            let start = order.count
            order += entries[position].members
            return TableContent.Group(rows: start..<order.count) {
                AnyView(heading(at: position, scale: scale).padding(.top, position == 0 ? scale(8) : 0))
            }
        }
        return (order, groups)
    }
}
