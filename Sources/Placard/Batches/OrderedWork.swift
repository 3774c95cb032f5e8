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
    let threads = min(jobs, 256)
    let workers = Workers<Output>(most: threads)
    defer { workers.finish() }
    var underWay: [Workers<Output>.Job] = []
    var ending: Result<Void, any Error>?
    repeat {
        while ending == nil, underWay.count < 6 * threads {
            switch Result(catching: next) {
            case .success(let input?): underWay.append(workers.add { work(input) })
            case .success(nil): ending = .success(())
            case .failure(let error): ending = .failure(error)
            }
        }
        // Waking for several results at once interrupts the workers less.
        let due = underWay.prefix(3 * threads)
        due.last?.wait()
        for job in due { try job.takeOutput().map(consume) }
        underWay.removeFirst(due.count)
    } while !underWay.isEmpty || ending == nil
    try ending?.get()
}
