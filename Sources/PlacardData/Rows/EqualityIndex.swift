import Foundation

/// Finds the fields that may equal a value: as text, as a number or as a date. The test itself then decides.
struct EqualityIndex: Sendable {
    private enum Key: Hashable {
        case text(String)
        case number(String)
        case period(Period)
        case day(Int)
        case timeAlone
    }

    private var positions: [Key: [Int]] = [:]
    private var hasOffsets: Bool = false

    init(_ values: RowValues.Distinct) {
        let readings = values.fields.map(Self.reading)
        for (position, place) in values.places.enumerated() {
            let reading = readings[place]
            for key in reading.keys { positions[key, default: []].append(position) }
            if let time = reading.time {
                positions[time.day == nil ? .timeAlone : .day(Self.day(of: time)), default: []].append(position)
                hasOffsets = hasOffsets || time.offset != nil
            }
        }
    }

    /// In order; `nil` if any field may.
    func candidates(for field: Field) -> [Int]? {
        var (keys, time) = Self.reading(of: field)
        if let time = time.take() {
            guard time.day != nil else { return nil }
            let reach = hasOffsets || time.offset != nil ? 2 : 0
            keys += [.timeAlone] + (-reach...reach).map { .day(Self.day(of: time) + $0) }
        }
        return Set(keys.flatMap { positions[$0] ?? [] }).sorted()
    }

    private static func reading(of field: Field) -> (keys: [Key], time: StatedTime?) {
        let text = Key.text((try? field.comparableText()) ?? "")
        if field.form == .words, case .period(let period)? = try? field.reading() {
            return ([text, .period(period)], nil)
        }
        guard let number = try? field.exactNumber() else { return ([text], try? field.statedTime()) }
        // Eight digits are a number and a date.
        return ([text, .number(number.rounded(places: 6).description)], try? field.statedTime())
    }

    private static func day(of time: StatedTime) -> Int { Int(time.midnight.timeIntervalSinceReferenceDate / 86_400) }
}
