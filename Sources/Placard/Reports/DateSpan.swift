import Foundation
import PlacardCore

/// The first and the last day of a table that has one column of days.
struct DateSpan {
    private let days: Range<Date>

    init?(of records: [Record]) {
        let sample = records.prefix(50)
        let dated = (records.first?.fieldNames ?? []).filter { name in
            sample.contains { record in
                (try? record.field(name)).map { $0.form == .date && (try? $0.statedTime())?.day != nil } == true
            }
        }
        guard dated.count == 1 else { return nil }
        var seen: Set<String> = []
        var found: [Date] = []
        for record in records {
            guard let text = record[dated[0]], seen.insert(text).inserted, let field = try? record.field(dated[0]),
                field.form != .nothing
            else { continue }
            // A span that leaves out a day that could not be read would be wrong.
            guard let day = try? field.statedTime()?.day else { return nil }
            found.append(StatedTime(day: day, seconds: nil, offset: nil).wallClock)
        }
        guard let first = found.min(), let last = found.max() else { return nil }
        days = first..<last
    }

    func text(in locale: Locale) -> String {
        guard !days.isEmpty else {
            return days.lowerBound.formatted(
                Date.FormatStyle(date: .long, time: .omitted, locale: locale, timeZone: .gmt))
        }
        return Date.IntervalFormatStyle(locale: locale, timeZone: .gmt).year().month(.wide).day().format(days)
    }
}
