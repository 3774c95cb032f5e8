import Foundation

/// A value that threads share. Swift's own `Mutex` is invisible to the thread sanitizer on Linux, which then reports
/// every use of it as a race.
package final class Locked<Value: Sendable>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var value: Value

    package init(_ value: Value) { self.value = value }

    package func withLock<Result>(_ use: (inout Value) -> Result) -> Result { lock.withLock { use(&value) } }
}
