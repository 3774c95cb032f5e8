import Foundation
import PlacardLayout

extension EnvironmentValues {
    /// The size of the text, which every measure of a component follows.
    package var em: CGFloat { (font ?? .body).size }
}

extension View {
    /// In a part of the size of the text around it.
    package func smallerType(by factor: CGFloat) -> some View {
        transformEnvironment(\.font) { $0 = ($0 ?? .body).resized(to: ($0 ?? .body).size * factor) }
    }
}

extension Double {
    /// How far it lies through a range, from 0 to 1.
    package func share(from low: Double, to high: Double) -> Double {
        let share = (self - low) / (high - low)
        return share > 0 ? Swift.min(share, 1) : 0
    }

    /// An error if a meter of this range could not show it.
    func faults(onMeterFrom low: Double, to high: Double) -> [Diagnostic] {
        let slack = abs(high - low) * 1e-9
        guard !(self >= low - slack && self <= high + slack) else { return [] }
        let (value, least, most) = (String(format: "%g", self), String(format: "%g", low), String(format: "%g", high))
        return [
            Diagnostic(
                .figure,
                "\(value) lies outside a meter's range of \(least) to \(most); widen the range, or limit the value")
        ]
    }
}
