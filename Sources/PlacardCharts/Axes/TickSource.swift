import Foundation
import PlacardLayout

/// The sets of values at which an axis could be marked, from the densest.
struct TickSource {
    private let axis: Axis
    private let dimension: Dimension
    private let numbers: NumberTicks
    private let dates: DateTicks
    /// Whether its span may grow to round numbers. That of a line's years should not.
    private let rounds: Bool

    init(_ axis: Axis, of plot: Plot, settings: ChartSettings.AxisSettings, environment: EnvironmentValues) {
        let dimension = plot[axis]
        let isDaily =
            dimension.kind == .date
            && plot.items.prefix(200).allSatisfy { item in
                guard case .date(let date)? = item.mark[axis]?.start.value else { return true }
                return dimension.calendar.startOfDay(for: date) == date
            }
        self.axis = axis
        self.dimension = dimension
        numbers = NumberTicks(dimension: dimension, settings: settings, axis: axis, locale: environment.locale)
        dates = DateTicks(dimension: dimension, environment: environment, isDaily: isDaily)
        rounds = !plot.items.contains {
            $0.mark.kind == .rectangle || $0.baseAxis == axis && [.bar, .line, .area].contains($0.mark.kind)
        }
    }

    var reach: ClosedRange<Double> {
        switch dimension.kind {
        case .category: 0...Double(max(1, dimension.categories.count))
        case .date: dates.reach
        case .number, nil: numbers.reach
        }
    }

    func candidates(for values: AxisMarkValues, length: CGFloat, em: CGFloat, maySetSpan: Bool) -> [Ticks] {
        let fitting = Int(max(2, min(axis == .horizontal ? 12 : 7, length / (em * (axis == .horizontal ? 5 : 3)))))
        let rounds = rounds && maySetSpan
        switch (values.rule, dimension.kind) {
        case (.listed(let data), .category): return [categories(data.filter { dimension.place(of: $0) != nil })]
        case (_, .category):
            let step = numbers.settings.isSequence ? dimension.categories.count / Ticks.most + 1 : 1
            return [
                categories(
                    stride(from: 0, to: dimension.categories.count, by: step).map { dimension.categories[$0]._datum })
            ]
        case (.listed(let data), _):
            return [listed(data.prefix(Ticks.most).compactMap(dimension.place).sorted(), widens: rounds)]
        case (.calendar(let unit, let count), .date):
            let ticks = dates.every(count, unit)
            return ticks.all.isEmpty ? dates.candidates(count: fitting) : [ticks]
        case (.step(let step), .number):
            let ticks = numbers.multiples(of: step, rounds: rounds && !numbers.settings.isLogarithmic)
            return ticks.all.isEmpty ? numbers.candidates(count: fitting, rounds: rounds) : [ticks]
        case (.automatic(let count?), .date): return dates.candidates(count: min(count, 100))
        case (.automatic(let count?), _): return numbers.candidates(count: min(count, 100), rounds: rounds)
        case (_, .date): return dates.candidates(count: axis == .horizontal ? max(8, fitting + 2) : fitting + 2)
        default: return numbers.candidates(count: fitting, rounds: rounds)
        }
    }

    private func categories(_ data: [_Datum]) -> Ticks {
        Ticks(
            domain: reach, all: data.map { Ticks.Tick(place: dimension.place(of: $0) ?? 0, datum: $0, text: $0.name) })
    }

    private func listed(_ places: [Double], widens: Bool) -> Ticks {
        guard dimension.kind != .date else {
            return dates.listing(places.filter(reach.contains).map(Date.init(timeIntervalSinceReferenceDate:)))
        }
        let usable = places.filter { abs($0) <= 1e100 && ($0 > 0 || !numbers.settings.isLogarithmic) }
        let all = usable + [reach.lowerBound, reach.upperBound]
        let domain = widens && dimension.fixed == nil ? (all.min() ?? 0)...(all.max() ?? 1) : reach
        return numbers.listing(usable.filter(domain.contains), in: domain)
    }
}
