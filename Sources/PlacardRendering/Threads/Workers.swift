import Foundation
import PlacardCore

/// Threads that each take one job after another.
///
/// A dispatch queue would move the work between more threads than it runs at once, each with its own free memory.
package final class Workers<Output: Sendable>: Sendable {
    /// One piece of work, and its result once it is done.
    package final class Job: Sendable {
        private let work: @Sendable () -> Output
        private let output: Locked<Output?> = Locked(nil)
        private let running: DispatchGroup = DispatchGroup()

        fileprivate init(work: @escaping @Sendable () -> Output) {
            self.work = work
            running.enter()
        }

        fileprivate func run() {
            let made = work()
            output.withLock { $0 = made }
            running.leave()
        }

        package func wait() { running.wait() }

        /// Waits for the result, and gives it up.
        package func takeOutput() -> Output? {
            wait()
            return output.withLock { $0.take() }
        }
    }

    private let most: Int
    private let state: Locked<(waiting: [Job], added: Int)> = Locked(([], 0))
    /// One signal for each job, and at the end one for each thread.
    private let signals: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let threads: DispatchGroup = DispatchGroup()

    package init(most: Int) { self.most = most }

    package func add(_ work: @escaping @Sendable () -> Output) -> Job {
        let job = Job(work: work)
        let needsThread = state.withLock { state in
            state.waiting.append(job)
            state.added += 1
            return state.added <= most
        }
        signals.signal()
        if needsThread { startThread() }
        return job
    }

    /// Returns once the jobs are done and the threads have ended.
    package func finish() {
        for _ in 0..<most { signals.signal() }
        threads.wait()
    }

    private func startThread() {
        threads.enter()
        let thread = Thread { [self] in
            while let job = nextJob() { job.run() }
            threads.leave()
        }
        // As much as the main thread has, since layout recurses.
        thread.stackSize = 8 << 20
        thread.start()
    }

    private func nextJob() -> Job? {
        signals.wait()
        return state.withLock { $0.waiting.isEmpty ? nil : $0.waiting.removeFirst() }
    }
}
