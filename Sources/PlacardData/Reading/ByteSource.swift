import Foundation

/// The bytes of a file, which can be read more than once, and from any thread.
protocol ByteSource: Sendable {
    /// `nil` where it is not known in advance.
    var size: Int? { get }

    /// Up to `count` bytes, and none at the end. A failure says why, without the file's name.
    func bytes(at offset: Int, count: Int) throws -> Data
}

struct ReadFailure: LocalizedError {
    let errorDescription: String?

    static var ofSystem: ReadFailure { ReadFailure(errorDescription: String(cString: strerror(errno))) }
}

struct HeldBytes: ByteSource {
    let data: Data

    var size: Int? { data.count }

    func bytes(at offset: Int, count: Int) -> Data { data.dropFirst(offset).prefix(count) }
}

/// A file on a disk. Saved over while it is read, it would give a mixture of two versions, so that is a failure.
struct FileBytes: ByteSource {
    private let handle: FileHandle
    private let start: Int
    private let opened: stat

    init(_ handle: FileHandle, status: stat) {
        self.handle = handle
        start = max(0, lseek(handle.fileDescriptor, 0, SEEK_CUR))
        opened = status
    }

    var size: Int? { opened.st_size - start }

    func bytes(at offset: Int, count: Int) throws -> Data {
        let data = try handle.bytes(at: start + offset, count: count)
        var status = stat()
        guard fstat(handle.fileDescriptor, &status) == 0 else { throw ReadFailure.ofSystem }
        guard status.version == opened.version else {
            throw ReadFailure(errorDescription: "it changed during the run; run again once it is saved")
        }
        return data
    }
}

/// A pipe, whose bytes are kept as they pass: the first in memory, and the rest in a temporary file.
final class PipedBytes: ByteSource, @unchecked Sendable {
    private static let mostInMemory: Int = 16 << 20

    private let lock: NSLock = NSLock()
    private let pipe: FileHandle
    private var head: Data = Data()
    private var spill: FileHandle?
    private var keptCount: Int = 0

    init(_ pipe: FileHandle) { self.pipe = pipe }

    var size: Int? { nil }

    func bytes(at offset: Int, count: Int) throws -> Data {
        try lock.withLock {
            if offset < head.count { return Data(head.dropFirst(offset).prefix(count)) }
            if offset < keptCount, let spill { return try spill.bytes(at: offset - head.count, count: count) }
            let data = try pipe.read(upToCount: count) ?? Data()
            try keep(data)
            return data
        }
    }

    private func keep(_ data: Data) throws {
        keptCount += data.count
        guard keptCount > Self.mostInMemory else { return head.append(data) }
        guard let file = spill ?? FileHandle.unnamed() else {
            let folder = FileManager.default.temporaryDirectory.path
            throw ReadFailure(errorDescription: "a long pipe is kept in \(folder), which cannot be written; set TMPDIR")
        }
        spill = file
        try file.write(contentsOf: data)
    }
}

extension FileHandle {
    fileprivate func bytes(at offset: Int, count: Int) throws -> Data {
        var data = Data(count: count)
        let filled = data.withUnsafeMutableBytes { pread(fileDescriptor, $0.baseAddress, count, offset) }
        guard filled >= 0 else { throw ReadFailure.ofSystem }
        return data.prefix(filled)
    }
}
