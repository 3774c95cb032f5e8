import Foundation

extension FileHandle {
    /// A temporary file that has no name, and so cannot outlast the process. If it is `nil`, `errno` says why.
    package static func unnamed() -> FileHandle? {
        var name = Array(FileManager.default.temporaryDirectory.appending(path: "placard-XXXXXX").path.utf8CString)
        let descriptor = mkstemp(&name)
        guard descriptor >= 0 else { return nil }
        unlink(name)
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }
}
