import Foundation

/// Something on a placed page that matters to text which is set over it: a dark letter, or a ground.
package struct PrintedMark: Sendable {
    package var bounds: CGRect
    package var isLetter: Bool = false
    /// Of a ground, from 0 for black to 1; `nil` unless it is a rectangle of one known colour.
    package var lightness: Double?

    package init(bounds: CGRect, isLetter: Bool = false, lightness: Double? = nil) {
        self.bounds = bounds
        self.isLetter = isLetter
        self.lightness = lightness
    }

    package func moved(by transform: Transform) -> PrintedMark {
        PrintedMark(bounds: transform.bounds(of: bounds), isLetter: isLetter, lightness: lightness)
    }
}
