import Foundation
import PlacardLayout

/// Chooses round numbers for an axis, and writes them.
struct NumberTicks {
    let dimension: Dimension
    let settings: ChartSettings.AxisSettings
    let axis: Axis
    let locale: Locale

    /// What must be shown. Bars start at zero, and so do lines, unless that would flatten them.
    var reach: ClosedRange<Double> {
        if let fixed = dimension.fixed { return fixed }
        let extent = dimension.extent ?? (settings.isLogarithmic ? 1...10 : 0...1)
        let size = max(abs(extent.lowerBound), abs(extent.upperBound))
        let span = extent.upperBound - extent.lowerBound
        let isFlat = span <= size * 1e-13
        // The least bar needs a height too.
        if dimension.growsFromZero, settings.isLogarithmic, !isFlat {
            return max(extent.lowerBound / 2, .leastNonzeroMagnitude)...extent.upperBound
        }
        guard !settings.isLogarithmic else {
            return isFlat ? max(extent.lowerBound / 2, .leastNonzeroMagnitude)...extent.upperBound * 2 : extent
        }
        let suitsZero = axis == .vertical && !settings.isHidden && (isFlat || span > size / 2)
        if settings.scale.includesZero ?? (dimension.growsFromZero || suitsZero) {
            return size < 1e-100 ? 0...1 : min(0, extent.lowerBound)...max(0, extent.upperBound)
        }
        if dimension.growsFromZero, !isFlat, size >= 1e-100, !extent.contains(0) {
            return extent.lowerBound > 0
                ? max(0, extent.lowerBound - span / 10)...extent.upperBound
                : extent.lowerBound...min(0, extent.upperBound + span / 10)
        }
        let margin = !isFlat && size >= 1e-100 ? 0 : dimension.isWhole && size < 1e6 || size < 1e-100 ? 1 : size / 10
        return extent.lowerBound - margin...extent.upperBound + margin
    }

    /// From about `count` steps to fewer. If it `rounds`, the span ends on a step.
    func candidates(count: Int, rounds: Bool) -> [Ticks] {
        let reach = reach
        if settings.isLogarithmic, reach.upperBound / reach.lowerBound >= 5 {
            return powers(count: count, rounds: rounds)
        }
        let rough = (reach.upperBound - reach.lowerBound) / Double(max(1, count))
        let power = pow(10, log10(rough).rounded(.down))
        let least = dimension.isWhole && !dimension.isNormalized ? max(1, rough) : rough
        let steps = (0...3).flatMap { exponent in [1, 2, 5].map { $0 * power * pow(10, Double(exponent)) } }
        let ticks: (Double) -> Ticks = { multiples(of: $0, rounds: rounds && !settings.isLogarithmic) }
        let usual = steps.filter { $0 >= least * 0.999 }.prefix(4).map(ticks)
        // A finer step comes first where it saves a good part of the plot from staying empty.
        let finer = steps.last { $0 < least * 0.999 && ($0 >= 1 || !dimension.isWhole) }.map(ticks)
        guard let finer, let first = usual.first, finer.all.count <= 2 * count + 1, finer.length < 0.86 * first.length
        else { return usual }
        return [finer] + usual
    }

    func multiples(of step: Double, rounds: Bool) -> Ticks {
        let reach = reach
        let widens = rounds && dimension.fixed == nil
        let first = (reach.lowerBound / step + (widens ? 1e-9 : -1e-9)).rounded(widens ? .down : .up)
        let last = (reach.upperBound / step + (widens ? -1e-9 : 1e-9)).rounded(widens ? .up : .down)
        guard step > 0, last - first < Double(Ticks.most), last >= first else { return Ticks(domain: reach, all: []) }
        // Written out and read again, 3 times 0.1 is 0.3.
        let values = (0...Int(last - first)).map { Double(String(format: "%.15g", (first + Double($0)) * step)) ?? 0 }
        let ends = (min(reach.lowerBound, values[0]), max(reach.upperBound, values[values.count - 1]))
        return listing(values, in: widens ? ends.0...ends.1 : reach)
    }

    func listing(_ values: [Double], in domain: ClosedRange<Double>) -> Ticks {
        let write = format(for: values)
        return Ticks(
            domain: domain,
            all: values.map { Ticks.Tick(place: $0, datum: _Datum(.number($0 + 0)), text: write($0 + 0)) })
    }

    private func powers(count: Int, rounds: Bool) -> [Ticks] {
        let reach = reach
        let low = Int((log10(reach.lowerBound) + 1e-9).rounded(.down))
        let high = Int((log10(reach.upperBound) - 1e-9).rounded(.up))
        let domain = rounds && dimension.fixed == nil ? pow(10, Double(low))...pow(10, Double(high)) : reach
        let factors: [Double] = (high - low) * 3 <= count + 2 ? [1, 2, 5] : [1]
        let values = (low...high).flatMap { exponent in factors.compactMap { Double("\($0)e\(exponent)") } }
            .filter { $0 >= domain.lowerBound * 0.999 && $0 <= domain.upperBound * 1.001 }
        return [Ticks(domain: domain, all: values.flatMap { listing([$0], in: domain).all })]
    }

    /// All labels have the same decimals. Millions are abridged where that loses no digit, and years are not grouped.
    private func format(for values: [Double]) -> (Double) -> String {
        let style = FloatingPointFormatStyle<Double>(locale: locale)
        guard !dimension.isNormalized else {
            return { $0.formatted(.percent.precision(.fractionLength(0...2)).locale(locale)) }
        }
        let size = values.map(abs).max() ?? 0
        let isShort = values.allSatisfy { Double(String(format: "%.4g", $0)) == $0 }
        if size > 0, size < 1e-6 || size >= 1e16, isShort {
            return {
                $0 == 0 ? style.format(0) : style.notation(.scientific).precision(.significantDigits(1...4)).format($0)
            }
        }
        if size >= 1e6, isShort { return style.notation(.compactName).precision(.significantDigits(1...4)).format }
        let places =
            (0...20).first { places in values.allSatisfy { Double(String(format: "%.\(places)f", $0)) == $0 } } ?? 20
        let isYears =
            dimension.isWhole && !dimension.growsFromZero && axis == .horizontal
            && values.allSatisfy((1500...2200).contains)
        return style.precision(.fractionLength(places)).grouping(isYears ? .never : .automatic).format
    }
}
