import Foundation
import PlacardData

/// The first and the last day of a table that has one column of days.
struct DateSpan {
    private let days: Range<Date>

    init?(of pass: RowPass) {
        let records = pass.list.records
        let sample = records.prefix(50)
        let dated = (records.first?.fieldNames ?? []).filter { name in
            sample.contains { record in
                (try? record.field(name)).map { $0.form == .date && (try? $0.statedTime())?.day != nil } == true
            }
        }
        guard dated.count == 1, let fields = try? pass.values(of: FieldExpression(column: dated[0])).distinct().fields
        else { return nil }
        var found: [Date] = []
        for field in fields where field.form != .nothing {
            // A span that leaves out a day that could not be read would be wrong.
            guard (try? field.statedTime()?.day) != nil, let date = try? field.shownDate() else { return nil }
            found.append(Calendar.utc.startOfDay(for: date))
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
