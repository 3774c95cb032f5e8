import PlacardCairo

/// A file that takes its name only once it is whole. Dropped before that, it leaves nothing behind.
///
/// Its hidden name is always the same, so a run that resumes after a kill takes over what the kill left. That file is
/// also the lock which keeps two runs from writing one output: it is held until the rename.
final class StagedFile: FileOutput {
    private enum Target {
        /// With any symbolic link followed.
        case file(String, staging: String)
        /// A pipe or a device, which is not replaced, and gets the bytes once they are whole.
        case stream(held: Data)
    }

    let path: String
    let isDryRun: Bool = false
    private var target: Target = .stream(held: Data())
    private var handle: FileHandle?
    private var isCommitted: Bool = false

    /// While another run is writing the same file, it either `waits` or throws.
    init(path: String, waits: Bool = true) throws(Diagnostic) {
        self.path = path
        let real = Self.followingLinks(path)
        var existing = stat()
        let exists = stat(path, &existing) == 0
        guard !exists || [S_IFREG, S_IFDIR].contains(existing.st_mode & S_IFMT) else { return }
        let start = real.lastIndex(of: "/").map(real.index(after:)) ?? real.startIndex
        let staging = "\(real[..<start]).\(real[start...]).part"
        while true {
            let attempt = try StagingArea.uninterrupted { () throws(Diagnostic) in
                try claim(staging, in: String(real[..<start]))
            }
            if attempt.isOwn {
                handle = attempt.handle
                break
            }
            guard waits else { throw Diagnostic(.output, "cannot write \(path.shortened): another run is writing it") }
            flock(attempt.handle.fileDescriptor, LOCK_EX)
        }
        target = .file(real, staging: staging)
        if exists, let handle { fchmod(handle.fileDescriptor, existing.st_mode & 0o777) }
    }

    deinit {
        guard case .file(_, let staging) = target, !isCommitted else { return }
        try? StagingArea.uninterrupted {
            unlink(staging)
            StagingArea.remove(staging)
        }
    }

    /// Whether a run has finished this file. An empty one is what a crash or a shell's `>` leaves.
    static func isWritten(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG && status.st_size > 0
    }

    static func write(_ data: Data, to path: String) throws(Diagnostic) {
        let file = try StagedFile(path: path)
        try file.write(data)
        try commit([file])
    }

    /// Puts files in place in their order. An interruption leaves all of them or none.
    static func commit(_ files: [StagedFile]) throws(Diagnostic) {
        for file in files { try file.flush() }
        try StagingArea.uninterrupted { () throws(Diagnostic) in
            for file in files {
                guard case .file(let real, let staging) = file.target else { continue }
                guard rename(staging, real) == 0 else { throw .cannotWrite(file.path) }
                file.isCommitted = true
                StagingArea.remove(staging)
            }
        }
    }

    func write(_ data: Data) throws(Diagnostic) {
        guard case .stream(var held) = target else { return try handle?.writeOrReport(data, name: path) ?? () }
        target = .stream(held: Data())
        held += data
        target = .stream(held: held)
    }

    /// Whether the file that it would replace has the same bytes.
    var isUnchanged: Bool {
        guard case .file(let real, let staging) = target, Self.isWritten(real) else { return false }
        let (old, new) = (
            URL(filePath: real, directoryHint: .notDirectory), URL(filePath: staging, directoryHint: .notDirectory)
        )
        return (try? Data(contentsOf: old, options: .mappedIfSafe) == Data(contentsOf: new, options: .mappedIfSafe))
            == true
    }

    /// Call it once all is written.
    func note(_ state: FileState) {
        if case .file(_, let staging) = target { state.write(toFileAt: staging) }
    }

    /// Hands back what was written, and starts anew.
    func takeBack(_ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic) {
        switch target {
        case .stream(let held):
            target = .stream(held: Data())
            try take(held)
        case .file(_, let staging):
            try readPieces(ofFileAt: staging, take)
            do { try handle?.truncate(atOffset: 0) } catch { throw .cannotWrite(path, error) }
        }
    }

    /// Gives up the lock early, for a file that another's lock guards: a record may have more pages than a process
    /// may have open files.
    func close() throws(Diagnostic) {
        do { try handle.take()?.close() } catch { throw .cannotWrite(path, error) }
    }

    private func flush() throws(Diagnostic) {
        if case .stream(let held) = target {
            guard let stream = FileHandle(forWritingAtPath: path) else { throw .cannotWrite(path) }
            return try stream.writeOrReport(held, name: path)
        }
        // A network disk may report that it is full only on closing. Closing a copy keeps the lock.
        if let handle, !System.closeCopy(of: handle.fileDescriptor) { throw .cannotWrite(path) }
    }

    /// Opens the hidden file. It is not this run's own if another has locked it, or has just renamed it.
    private func claim(_ staging: String, in folder: String) throws(Diagnostic) -> (handle: FileHandle, isOwn: Bool) {
        let create = { open(staging, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0o666) }
        var descriptor = create()
        if descriptor < 0, errno == ENOENT {
            do { try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true) } catch {
                throw .cannotWrite(path, error)
            }
            descriptor = create()
        }
        guard descriptor >= 0 else { throw .cannotWrite(path) }
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var opened = stat()
        var named = stat()
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK, fstat(descriptor, &opened) == 0,
            stat(staging, &named) == 0, opened.st_ino == named.st_ino
        else { return (handle, false) }
        // ext4 flushes a truncated file as it is closed, so an empty one is left alone.
        guard opened.st_size == 0 || ftruncate(descriptor, 0) == 0 else { throw .cannotWrite(path) }
        StagingArea.add(staging)
        return (handle, true)
    }

    /// Unlike `realpath`, it also follows a link to a file that is yet to be made.
    private static func followingLinks(_ path: String) -> String {
        var real = path
        var status = stat()
        for _ in 0..<40 {
            guard lstat(real, &status) == 0, status.st_mode & S_IFMT == S_IFLNK,
                let next = try? FileManager.default.destinationOfSymbolicLink(atPath: real)
            else { break }
            real = next.hasPrefix("/") ? next : (real.lastIndex(of: "/").map { real[...$0] } ?? "") + next
        }
        return real
    }
}
