import Foundation
import PlacardCore

/// A temporary file that has no name, and so cannot outlast the process.
final class ScratchFile {
    private let handle: FileHandle

    init() throws(Diagnostic) {
        var template = Array(FileManager.default.temporaryDirectory.appending(path: "placard-XXXXXX").path.utf8CString)
        let descriptor = mkstemp(&template)
        guard descriptor >= 0 else { throw Self.fault(String(cString: strerror(errno))) }
        unlink(template)
        handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    /// By which a library can open it.
    var path: String { "/proc/self/fd/\(handle.fileDescriptor)" }

    func append(_ data: Data) throws(Diagnostic) {
        do { try handle.write(contentsOf: data) } catch { throw Self.fault(error.localizedDescription) }
    }

    private static func fault(_ reason: String) -> Diagnostic {
        .error(
            .output,
            "cannot write a temporary file in \(FileManager.default.temporaryDirectory.path): \(reason); set TMPDIR to a folder with room"
        )
    }
}

/// Hands over a file's bytes a megabyte at a time.
package func readPieces(ofFileAt path: String, _ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic) {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    defer { close(descriptor) }
    var piece = Data(count: 1 << 20)
    while true {
        let count = piece.withUnsafeMutableBytes { read(descriptor, $0.baseAddress, $0.count) }
        guard count >= 0 else {
            throw .error(.output, "cannot read back what was written: \(String(cString: strerror(errno)))")
        }
        guard count > 0 else { return }
        try take(piece.prefix(count))
    }
}
