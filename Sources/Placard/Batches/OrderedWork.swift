private final class Slot<Output: Sendable>: Sendable {
    let output: Locked<Output?> = Locked(nil)
    let isDone: DispatchSemaphore = DispatchSemaphore(value: 0)
}

/// Runs `work` on up to `jobs` threads. `next` and `consume` run on this one, and results come in their inputs' order.
///
/// Only a few inputs are under way at a time, which bounds memory. If `next` throws, those are finished first.
func forEachInOrder<Input: Sendable, Output: Sendable>(
    jobs: Int, next: () throws -> Input?, work: @escaping @Sendable (Input) -> Output, consume: (Output) throws -> Void
) throws {
    guard jobs > 1 else {
        while let input = try next() { try consume(work(input)) }
        return
    }
    let queue = OperationQueue()
    queue.maxConcurrentOperationCount = min(jobs, 256)
    defer { queue.waitUntilAllOperationsAreFinished() }
    var underWay: [Slot<Output>] = []
    var ending: Result<Void, any Error>?
    repeat {
        while ending == nil, underWay.count < 6 * queue.maxConcurrentOperationCount {
            switch Result(catching: next) {
            case .success(let input?):
                let slot = Slot<Output>()
                underWay.append(slot)
                queue.addOperation {
                    let output = work(input)
                    slot.output.withLock { $0 = output }
                    slot.isDone.signal()
                }
            case .success(nil): ending = .success(())
            case .failure(let error): ending = .failure(error)
            }
        }
        guard !underWay.isEmpty else { break }
        let slot = underWay.removeFirst()
        slot.isDone.wait()
        try slot.output.withLock { $0.take() }.map(consume)
    } while true
    try ending?.get()
}
