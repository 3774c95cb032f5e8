/// A file that takes its name only once it is whole. Dropped before that, it leaves nothing behind.
///
/// Its hidden name is always the same, so a run that resumes after a kill takes over what the kill left.
final class StagedFile {
    let path: String
    private let stagingPath: String
    private var handle: FileHandle?
    private var isCommitted: Bool = false

    init(path: String) throws(Diagnostic) {
        let start = path.lastIndex(of: "/").map(path.index(after:)) ?? path.startIndex
        let folder = String(path[..<start])
        let staging = "\(path[..<start]).\(path[start...]).part"
        let create = { open(staging, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0o666) }
        var descriptor = create()
        if descriptor < 0, errno == ENOENT {
            try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
            descriptor = create()
        }
        guard descriptor >= 0 else { throw .cannotWrite(path) }
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
            throw .error(.output, "cannot write \(path.shortened): another run is writing it")
        }
        // ext4 flushes a truncated file as it is closed, so an empty one is left alone.
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_size == 0 || ftruncate(descriptor, 0) == 0 else {
            throw .cannotWrite(path)
        }
        self.path = path
        stagingPath = staging
        self.handle = handle
    }

    /// Closes the file at once, since a record may have more pages than a process may have open files.
    convenience init(path: String, contents: Data) throws(Diagnostic) {
        try self.init(path: path)
        try write(contents)
        try close()
    }

    deinit {
        if !isCommitted { unlink(stagingPath) }
    }

    func write(_ data: Data) throws(Diagnostic) { try handle?.writeOrReport(data, name: path) }

    func commit() throws(Diagnostic) {
        try close()
        guard rename(stagingPath, path) == 0 else { throw .cannotWrite(path) }
        isCommitted = true
    }

    /// A network disk may report that it is full only now.
    private func close() throws(Diagnostic) {
        do { try handle.take()?.close() } catch { throw .cannotWrite(path, error) }
    }
}

extension FileHandle {
    func writeOrReport(_ data: Data, name: String) throws(Diagnostic) {
        do { try write(contentsOf: data) } catch { throw .cannotWrite(name, error) }
    }
}

extension Diagnostic {
    /// With the system's reason, from `error` or else from `errno`.
    fileprivate static func cannotWrite(_ path: String, _ error: (any Error)? = nil) -> Diagnostic {
        let code = ((error as? NSError)?.userInfo[NSUnderlyingErrorKey] as? NSError).map { Int32($0.code) } ?? errno
        return .error(.output, "cannot write \(path.shortened): \(String(cString: strerror(code)))")
    }
}
