extension FileHandle {
    package func writeOrReport(_ data: Data, name: String) throws(Diagnostic) {
        do { try write(contentsOf: data) } catch { throw .cannotWrite(name, error) }
    }
}

extension Diagnostic {
    /// With the system's reason, from `error` or else from `errno`.
    static func cannotWrite(_ path: String, _ error: (any Error)? = nil) -> Diagnostic {
        let code = ((error as? NSError)?.userInfo[NSUnderlyingErrorKey] as? NSError).map { Int32($0.code) } ?? errno
        return Diagnostic(.output, "cannot write \(path.shortened): \(String(cString: strerror(code)))")
    }
}
