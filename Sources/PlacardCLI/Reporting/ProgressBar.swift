import Foundation
import Placard

/// A bar on standard error, redrawn at most ten times a second. Any thread may tell it of progress.
final class ProgressBar: Sendable {
    private struct State {
        var lastDrawn: ContinuousClock.Instant?
        var records: (done: Int, total: Int?) = (0, nil)
        /// Those of long documents.
        var pagesDrawn: Int = 0
    }

    private static let width: Int = 24
    private let isShown: Bool
    private let state: Locked<State> = Locked(State())

    init(isShown: Bool) { self.isShown = isShown }

    func expect(records total: Int?) { state.withLock { $0 = State(lastDrawn: $0.lastDrawn, records: (0, total)) } }

    func show(rowsRead count: Int) { update { _ in "Reading: \(count) rows" } }

    func showRecordDone(outOf total: Int?) {
        update { state in
            state.records = (state.records.done + 1, total)
            return Self.recordsLine(state)
        }
    }

    /// Of several documents, which advance side by side, only the sum of the pages is shown.
    func show(_ progress: RenderProgress) {
        update { state in
            if progress.stage == .drawing { state.pagesDrawn += 1 }
            guard state.records.total == 1 else { return Self.recordsLine(state) }
            return switch progress.stage {
            case .measuring: Self.bar(progress.done, of: progress.total, noun: "rows measured")
            case .paginating: "\(progress.done) pages counted"
            case .drawing where progress.done == progress.total: Self.finishing
            case .drawing: Self.bar(progress.done, of: progress.total, noun: "pages")
            }
        }
    }

    /// Takes the bar away while `write` runs.
    func interrupting(_ write: () -> Void) {
        state.withLock { state in
            if state.lastDrawn.take() != nil { Console.error("\r\u{1B}[K") }
            write()
        }
    }

    private static let finishing: String = "Finishing the file"

    private func update(_ line: (inout State) -> String) {
        guard isShown else { return }
        state.withLock { state in
            let text = line(&state)
            guard text == Self.finishing || state.lastDrawn.map({ .now - $0 > .milliseconds(100) }) ?? true else {
                return
            }
            state.lastDrawn = .now
            Console.error("\r\(text)\u{1B}[K")
        }
    }

    private static func recordsLine(_ state: State) -> String {
        bar(state.records.done, of: state.records.total, noun: "records")
            + (state.pagesDrawn > 0 ? ", \(state.pagesDrawn) pages" : "")
    }

    private static func bar(_ done: Int, of total: Int?, noun: String) -> String {
        guard let total, total >= done, total > 0 else { return "\(done) \(noun)" }
        let filled = width * done / total
        return
            "\(String(repeating: "█", count: filled))\(String(repeating: "░", count: width - filled)) \(done)/\(total) \(noun)"
    }
}
