import Foundation
import PlacardCharts
import PlacardCore

/// Gives a line of sums its zeros, so that it does not run straight across the periods that have no rows.
enum EmptyPeriods {
    /// Dates or years with those that lie between them, in order.
    static func adding(to places: [_Datum], cadence: Cadence?, areYears: Bool) -> [_Datum] {
        var all = places
        let dates = places.compactMap { if case .date(let date) = $0.value { date } else { nil } }
        all += (cadence ?? Cadence(of: dates)).gaps(among: dates).map { _Datum(.date($0)) }
        let years = areYears ? places.compactMap(\.ordinate).map { Int($0) }.sorted() : []
        if let first = years.first, let last = years.last {
            all += stride(from: first, to: last, by: Cadence.step(among: years)).filter { !years.contains($0) }.map {
                _Datum(.number(Double($0)))
            }
        }
        return all.sorted { $0.ordinate ?? 0 < $1.ordinate ?? 0 }
    }

    /// Each series at every place, in their order.
    static func filling(_ marks: [Mark], at places: [_Datum]) -> [Mark] {
        let series = Dictionary(grouping: marks, by: \.series)
        guard marks.count < series.count * places.count, series.count * places.count <= 20 * Cadence.mostPeriods else {
            return marks
        }
        return marks.map(\.series).distinct.flatMap { name in
            let own = Dictionary(grouping: series[name] ?? []) { $0.x?.start }
            return places.flatMap { place in
                guard own[place] == nil, var zero = series[name]?.first else { return own[place] ?? [] }
                zero.x = Position(label: "", start: place, end: nil, unit: zero.x?.unit)
                zero.y = Position(label: "", start: _Datum(.number(0)), end: nil, unit: nil)
                zero.annotations = []
                return [zero]
            }
        }
    }
}
