import Placard

/// A bar on standard error, redrawn at most ten times a second.
struct ProgressBar {
    private static let width: Int = 24

    private var lastDrawn: ContinuousClock.Instant?

    mutating func show(done: Int, total: Int?) {
        guard lastDrawn.map({ .now - $0 > .milliseconds(100) }) ?? true else { return }
        lastDrawn = .now
        guard let total, total >= done, total > 0 else { return Console.error("\r\(done) records\u{1B}[K") }
        let filled = Self.width * done / total
        Console.error(
            "\r\(String(repeating: "█", count: filled))\(String(repeating: "░", count: Self.width - filled)) \(done)/\(total)\u{1B}[K"
        )
    }

    mutating func clear() {
        if lastDrawn.take() != nil { Console.error("\r\u{1B}[K") }
    }
}
