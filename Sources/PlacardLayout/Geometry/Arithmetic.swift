import Foundation

/// Lengths closer than this count as equal, so that rounding never moves a line or a page break.
let tolerance: CGFloat = 0.01

extension CGPoint {
    func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }
}
