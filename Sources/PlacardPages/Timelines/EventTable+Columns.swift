import Foundation
import PlacardComponents
import PlacardLayout

extension EventTable {
    /// The events as a table, with a group for each heading of their schedule.
    func content(scale: PageScale) -> TableContent {
        let times = events.map { ZonedDate(date: $0.time, zone: $0.timeZone) }
        let (order, groups) = Schedule(times, showsHours: hasTimes).outline(scale: scale)
        var clock = TableContent.Column(title: "") { .code(times[order[$0]].time(in: $1)) }
        clock.key = { times[order[$0]].minuteOfDay }
        clock.look = { $0.foregroundColor(.secondary) }
        clock.alignment = .trailing
        return TableContent(
            rowCount: order.count, columns: (hasTimes ? [clock] : []) + columns.indices.map { column($0, in: order) },
            groups: groups, carriesForward: false)
    }

    private func column(_ index: Int, in order: [Int]) -> TableContent.Column {
        let text: (Int) -> String = { row in
            let cells = events[order[row]].cells
            return index < cells.count ? cells[index] : ""
        }
        let title = columns[index].asHeading
        guard columns[index].lowercased() != "status" else { return Self.statusColumn(title: title, text: text) }
        let isNumeric =
            index > 0 && order.indices.allSatisfy { text($0).utf8.allSatisfy { (0x2B...0x39).contains($0) } }
        var column = TableContent.Column(title: title) { row, _ in isNumeric ? .figure(text(row)) : .text(text(row)) }
        column.look = {
            $0.fontWeight(index == 0 ? .semibold : .regular).foregroundColor(index < 2 ? .primary : .secondary)
        }
        column.folding = index > 0 ? .beforePhrasesPileUp : .never
        return column
    }

    private static func statusColumn(title: String, text: @escaping (Int) -> String) -> TableContent.Column {
        var column = TableContent.Column(title: title) { row, _ in
            text(row).isEmpty ? .blank("") : .view(AnyView(StatusCapsule(text(row))))
        }
        var numbers: [String: Int] = [:]
        column.key = { row in
            let number = numbers[text(row)] ?? numbers.count
            numbers[text(row)] = number
            return number
        }
        column.alignment = .leading
        return column
    }
}
