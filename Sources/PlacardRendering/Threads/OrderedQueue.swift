import Foundation
import PlacardCore

/// Takes items in their order: at once or, if it overlaps, on a thread of its own while the next few are made.
package final class OrderedQueue<Item: Sendable> {
    private typealias Work = Workers<Result<Void, any Error>>

    /// Unchecked because only the worker uses it while there is work.
    private final class Taker: @unchecked Sendable {
        let take: (Item) throws -> Void
        var outcome: Result<Void, any Error> = .success(())

        init(_ take: @escaping (Item) throws -> Void) { self.take = take }
    }

    private static var mostUnderWay: Int { 16 }

    private let taker: Taker
    private var worker: Work?
    private var underWay: [Work.Job] = []

    package init(overlaps: Bool, take: @escaping (Item) throws -> Void) {
        taker = Taker(take)
        worker = overlaps ? Work(most: 1) : nil
    }

    /// It may throw what taking an earlier item threw. None is taken after that.
    package func add(_ item: Item) throws {
        guard let worker else { return try taker.take(item) }
        if underWay.count >= Self.mostUnderWay { try underWay.removeFirst().takeOutput()?.get() }
        // The worker frees it too, which spares the thread that makes the items.
        let held = Locked<Item?>(item)
        underWay.append(
            worker.add { [taker] in
                guard let item = held.withLock({ $0.take() }) else { return taker.outcome }
                taker.outcome = taker.outcome.flatMap { Result { try taker.take(item) } }
                return taker.outcome
            })
    }

    /// Returns once all are taken.
    package func finish() throws { try underWay.last?.takeOutput()?.get() }

    /// Ends its thread. It must be called.
    package func stop() { worker.take()?.finish() }
}
