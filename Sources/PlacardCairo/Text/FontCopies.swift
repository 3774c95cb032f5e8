import Foundation
import PlacardLayout

/// Changed copies of font files, as files in memory. None is ever closed: Cairo knows a font by its path for as long
/// as the process lives.
struct FontCopies {
    private let paths: Locked<[String: String?]> = Locked([:])

    /// The copy's path. `make` runs once for each version of a face, and returns `nil` for no copy.
    func path(ofCopyOf path: String, index: Int = 0, make: () -> [UInt8]?) -> String? {
        let key = "\(path) \(index) \(version(ofFileAt: path) ?? "")"
        return paths.withLock { paths in
            let copy = paths[key] ?? make().flatMap(System.fileInMemory)
            paths[key] = .some(copy)
            return copy
        }
    }
}
