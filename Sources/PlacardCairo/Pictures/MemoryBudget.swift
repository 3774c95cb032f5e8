import Foundation

/// Makes threads take turns at work that needs much memory.
final class MemoryBudget: @unchecked Sendable {
    private let capacity: Int
    private let condition: NSCondition = NSCondition()
    private var used: Int = 0

    init(capacity: Int) { self.capacity = capacity }

    /// Waits until there is room. Work that needs more than there is runs alone.
    func spending<Result, Failure>(_ bytes: Int, on work: () throws(Failure) -> Result) throws(Failure) -> Result {
        condition.withLock {
            while used > 0, used + bytes > capacity { condition.wait() }
            used += bytes
        }
        defer {
            condition.withLock {
                used -= bytes
                condition.broadcast()
            }
        }
        return try work()
    }
}
