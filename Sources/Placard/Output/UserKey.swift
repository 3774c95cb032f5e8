import Foundation

/// Random bytes that only the user can read, in `$XDG_STATE_HOME/placard/key`. They are made on first use.
enum UserKey {
    private static let length: Int = 32

    /// `nil` if there is none, and none can be kept.
    static func load() -> Data? {
        let folder = System.stateFolder + "/placard"
        let path = folder + "/key"
        if access(path, F_OK) != 0 { make(at: path, in: folder) }
        return (try? FileHandle(forReadingAtPath: path)?.read(upToCount: length)).flatMap {
            $0.count == length ? $0 : nil
        }
    }

    /// Linking a whole file into place lets one of several shards win.
    private static func make(at path: String, in folder: String) {
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        var draft = Array("\(path)-XXXXXX".utf8CString)
        let descriptor = mkstemp(&draft)
        guard descriptor >= 0 else { return }
        let bytes = (0..<length).map { _ in UInt8.random(in: .min ... .max) }
        if write(descriptor, bytes, length) == length { link(draft, path) }
        close(descriptor)
        unlink(draft)
    }
}
