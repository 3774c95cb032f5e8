import Foundation
import PlacardLayout

/// Turns an axis's values into lengths along it.
struct Scale {
    let domain: ClosedRange<Double>
    let isLogarithmic: Bool
    /// Where the domain's lower and upper ends lie.
    var range: (start: CGFloat, end: CGFloat)

    func callAsFunction(_ value: Double) -> CGFloat {
        let shape: (Double) -> Double = { isLogarithmic ? log(max($0, .leastNormalMagnitude)) : $0 }
        let share = (shape(value) - shape(domain.lowerBound)) / (shape(domain.upperBound) - shape(domain.lowerBound))
        // Far beyond a fixed scale, a place would pass what Cairo can hold.
        return range.start + CGFloat(share.isNaN ? 0 : max(-50, min(50, share))) * (range.end - range.start)
    }

    func clamped(_ value: Double) -> CGFloat { self(max(domain.lowerBound, min(domain.upperBound, value))) }
}
