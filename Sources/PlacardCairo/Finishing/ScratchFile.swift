import Foundation
import PlacardCore

/// A temporary file that has no name, and so cannot outlast the process.
final class ScratchFile {
    private let handle: FileHandle

    init() throws(Diagnostic) {
        guard let handle = FileHandle.unnamed() else { throw Self.fault(String(cString: strerror(errno))) }
        self.handle = handle
    }

    /// By which a library can open it.
    var path: String { System.path(ofDescriptor: handle.fileDescriptor) }

    func append(_ data: Data) throws(Diagnostic) {
        do { try handle.write(contentsOf: data) } catch { throw Self.fault(error.localizedDescription) }
    }

    private static func fault(_ reason: String) -> Diagnostic {
        Diagnostic(
            .output,
            "cannot write a temporary file in \(FileManager.default.temporaryDirectory.path): \(reason); set TMPDIR to a folder with room"
        )
    }
}
