import Foundation
import PlacardLayout

/// What a timeline shows from top to bottom.
package struct Schedule {
    enum Entry {
        /// With its events only where there are no hours.
        case day(ZonedDate, members: [Int])
        case hour(ZonedDate, members: [Int])
        case lull(from: ZonedDate, until: ZonedDate)

        var members: [Int] {
            switch self {
            case .day(_, let members), .hour(_, let members): members
            case .lull: []
            }
        }
    }

    private static let mostEmptyHours: Double = 2

    private(set) var entries: [Entry] = []
    let spansDays: Bool
    /// Then each hour says its offset, which tells a repeated one apart.
    let hasSeveralOffsets: Bool
    private var lastDay: Double?

    package init(_ times: [ZonedDate], showsHours: Bool) {
        spansDays = Set(times.map(\.dayNumber)).count > 1
        hasSeveralOffsets = Set(times.map(\.offset)).count > 1
        var groups: [(start: ZonedDate, members: [Int])] = []
        for index in times.indices.sorted(by: { times[$0].date < times[$1].date }) {
            let start = times[index].startOfHour
            let continues = groups.last.map { last in
                showsHours
                    ? abs(last.start.date.distance(to: start.date)) < 1 && last.start.offset == start.offset
                    : last.start.dayNumber == start.dayNumber
            }
            if continues != true { groups.append((start, [])) }
            groups[groups.count - 1].members.append(index)
        }
        guard showsHours else {
            entries = groups.map { .day($0.start, members: $0.members) }
            return
        }
        for (position, group) in groups.enumerated() {
            if position > 0 { addEmptyHours(from: groups[position - 1].start.advanced(by: 3600), until: group.start) }
            addHour(group.start, members: group.members)
        }
    }

    private mutating func addEmptyHours(from start: ZonedDate, until end: ZonedDate) {
        let count = (start.date.distance(to: end.date) / 3600).rounded()
        guard count <= Self.mostEmptyHours else { return entries.append(.lull(from: start, until: end)) }
        for hour in stride(from: 0, to: count, by: 1) { addHour(start.advanced(by: hour * 3600), members: []) }
    }

    private mutating func addHour(_ hour: ZonedDate, members: [Int]) {
        if spansDays, hour.dayNumber != lastDay { entries.append(.day(hour, members: [])) }
        lastDay = hour.dayNumber
        entries.append(.hour(hour, members: members))
    }
}
