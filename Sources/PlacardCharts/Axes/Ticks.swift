import Foundation
import PlacardLayout

/// Values at which an axis might be marked, and the span that goes with them.
struct Ticks {
    struct Tick {
        let place: Double
        let datum: _Datum
        let text: String
        /// Where the unit that it names ends, if its label belongs in the middle of that.
        var end: Double?
    }

    /// No axis is marked more often.
    static let most: Int = 2000

    let domain: ClosedRange<Double>
    let all: [Tick]

    var length: Double { domain.upperBound - domain.lowerBound }
}
