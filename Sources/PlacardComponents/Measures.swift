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
}
