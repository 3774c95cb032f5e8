import Foundation

/// Lengths closer than this count as equal, so that rounding never moves a line or a page break.
let tolerance: CGFloat = 0.01

/// Taken off a box's height, this leaves room that is clearly too low for it, even after each of a few nested boxes has
/// allowed itself the tolerance. The box then gives up its last line or row.
let shortfall: CGFloat = 4 * tolerance

extension CGPoint {
    func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }
}

extension CGRect {
    package static var unitSquare: CGRect { CGRect(x: 0, y: 0, width: 1, height: 1) }

    var corners: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }

    /// Unlike `intersects`, it holds for a point too.
    package func touches(_ other: CGRect) -> Bool {
        origin.x <= other.origin.x + other.size.width && other.origin.x <= origin.x + size.width
            && origin.y <= other.origin.y + other.size.height && other.origin.y <= origin.y + size.height
    }

    package func grown(by margin: CGFloat) -> CGRect { insetBy(dx: -margin, dy: -margin) }

    /// Foundation's `contains` compares a union for equality, which a rounding error makes false.
    package func holds(_ other: CGRect, slack: CGFloat) -> Bool {
        !isNull && other.minX >= minX - slack && other.maxX <= maxX + slack && other.minY >= minY - slack
            && other.maxY <= maxY + slack
    }
}
