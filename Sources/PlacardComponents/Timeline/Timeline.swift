import Foundation
import PlacardLayout

/// Events in order of time, under a header for each hour. An hour's header repeats after a page break.
///
/// Events that span days get a heading for each day, and three or more empty hours fold into one line.
public struct Timeline<Event, Row: View>: View {
    @Environment(\.timeZone) private var defaultZone: TimeZone
    @Environment(\.sheetScale) private var scale: PageScale
    private let events: [Event]
    private let time: KeyPath<Event, Date>
    private let zone: KeyPath<Event, TimeZone>?
    private let showsHours: Bool
    private let row: (Event) -> Row

    /// Shows a row for each event.
    ///
    /// - Parameters:
    ///   - events: The events, in any order. Those at the same instant keep theirs.
    ///   - time: When an event happens.
    ///   - timeZone: The zone in which each event is shown, in place of the environment's.
    ///   - showsHours: If `false`, events are grouped by day alone.
    ///   - row: The view of one event.
    public init(
        _ events: [Event], time: KeyPath<Event, Date>, timeZone: KeyPath<Event, TimeZone>? = nil,
        showsHours: Bool = true,
        @ViewBuilder row: @escaping (Event) -> Row
    ) {
        self.events = events
        self.time = time
        zone = timeZone
        self.showsHours = showsHours
        self.row = row
    }

    public var body: some View {
        let times = events.map { event in
            ZonedDate(date: event[keyPath: time], zone: zone.map { event[keyPath: $0] } ?? defaultZone)
        }
        let schedule = Schedule(times, showsHours: showsHours)
        VStack(alignment: .leading, spacing: scale(3)) {
            ForEach(schedule.entries.indices, id: \.self) { position in
                let heading = schedule.heading(at: position, scale: scale)
                if case .lull = schedule.entries[position] {
                    heading
                } else {
                    Section(header: heading) { rows(schedule.entries[position].members, times: times) }
                }
            }
        }
        .environment(\.pageScale, scale)
    }

    private func rows(_ members: [Int], times: [ZonedDate]) -> some View {
        ForEach(members, id: \.self) { index in
            row(events[index]).accessibilityListItem().keepTogether().environment(\.timeZone, times[index].zone)
        }
    }
}
