import Foundation
import PlacardLayout

/// Puts a guide at another, or a length from it: `#price trailing`, `top firstTextBaseline -8`.
struct GuideSetting: Sendable {
    let guide: Alignment
    let place: Alignment
    let shift: CGFloat
}

extension ValueKind where Value == GuideSetting {
    static func guide(_ guides: ValueKind<Alignment>, example: String) -> ValueKind {
        ValueKind(expected: "a guide, the guide where it is to lie, and perhaps a length to add, such as \(example)") {
            text, palette throws(Diagnostic) in
            let words = text.split(whereSeparator: \.isWhitespace).map(String.init)
            guard (2...3).contains(words.count), let guide = try guides.parse(words[0], palette),
                let place = try guides.parse(words[1], palette),
                let shift = words.count == 2 ? 0 : CGFloat(length: words[2])
            else { return nil }
            return GuideSetting(guide: guide, place: place, shift: shift)
        }
    }
}

extension ValueKind where Value == Alignment {
    /// With the guides that a template names itself.
    var orNamed: ValueKind {
        or(
            ValueKind("a guide of your own, such as #price") {
                guard $0.hasPrefix("#"), $0.count > 1 else { return nil }
                return Alignment(horizontal: HorizontalAlignment(named: $0), vertical: VerticalAlignment(named: $0))
            })
    }
}
