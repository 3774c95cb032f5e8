/// The hidden files that this process has yet to rename, so that an interruption can remove them.
package enum StagingArea {
    private static let gate: DispatchQueue = DispatchQueue(label: "staging", attributes: .concurrent)
    private static let paths: Locked<Set<String>> = Locked([])

    /// Runs a short step that makes, renames or removes such files. An interruption waits for it.
    static func uninterrupted<Result>(_ step: () throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
        try gate.sync { Swift.Result(catching: step) }.get()
    }

    static func add(_ path: String) { paths.withLock { _ = $0.insert(path) } }

    static func remove(_ path: String) { paths.withLock { _ = $0.remove(path) } }

    /// Removes the files, and lets no thread make another until `end`, which should end the process, returns.
    package static func abandon(then end: () -> Void) {
        gate.sync(flags: .barrier) {
            for path in paths.withLock({ $0 }) { unlink(path) }
            end()
        }
    }
}
