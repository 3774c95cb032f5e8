import Foundation
import PlacardLayout

/// A size in whole pixels.
struct PixelSize: Hashable, CustomStringConvertible {
    let width: Int
    let height: Int

    /// The nearest whole pixels, and at least one each way.
    init(_ width: CGFloat, _ height: CGFloat) {
        let whole: (CGFloat) -> Int = { $0 >= 1 ? Int(min($0, 1e9).rounded()) : 1 }
        self.width = whole(width)
        self.height = whole(height)
    }

    var description: String { "\(width) x \(height)" }
    var area: Int { width * height }
    var fitsCairo: Bool { max(width, height) <= Limits.outputSide }
}
