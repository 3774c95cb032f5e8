import Foundation
import PlacardLayout

/// Finds pictures by name in a renderer's folders.
package final class PictureLibrary: PictureSource, Sendable {
    private struct Scan {
        let indexes: [PictureIndex]
        /// A long-lived renderer looks again for a name that it lacks, but never so often that looking is the work.
        let expiry: ContinuousClock.Instant
    }

    /// Past this many names a suggestion costs more than the card.
    private static let mostNamesToSuggestFrom: Int = 2000

    private let folders: [String]
    private let cache: PictureCache
    private let scan: Locked<Scan?> = Locked(nil)

    init(folders: [URL], cache: PictureCache) {
        self.folders = folders.map(\.path)
        self.cache = cache
    }

    package func picture(named name: String) -> (picture: (any Picture)?, fault: Diagnostic?) {
        let name = name.trimmed
        guard !name.isEmpty else {
            return (
                nil,
                .warning(.missingPicture, "a picture's name is empty; fill its cell, or show it only if there is one")
            )
        }
        for isRetry in [false, true] {
            for index in indexes(refreshing: isRetry) {
                let entries = index.entries(named: name).filter {
                    !OwnOutput.isMarked(fileAt: "\(index.folder)/\($0.path)")
                }
                if !entries.isEmpty { return choose(from: entries, in: index.folder, name: name) }
            }
        }
        let known = indexes(refreshing: false).map(\.names).joined()
        let near =
            known.count <= Self.mostNamesToSuggestFrom
            ? name.suggestion(from: known.filter { $0 != name.lowercased() }) : ""
        let place =
            folders.isEmpty
            ? "; no picture folder was given" : " in \(folders.map(\.shortened).joined(separator: ", "))"
        return (nil, .warning(.missingPicture, "no picture \(name.quoted)\(place)\(near)"))
    }

    package func picture(from data: Data) -> (picture: (any Picture)?, fault: Diagnostic?) {
        do {
            return (try PictureFile(.data(data), name: "from data", identity: data.digest, scale: 1), nil)
        } catch {
            return (nil, error)
        }
    }

    /// Whether a file is one of the user's pictures, which no output may replace.
    package func holdsPicture(at path: String) -> Bool {
        let url = URL(filePath: path).resolvingSymlinksInPath()
        guard PictureIndex.FileName(url.lastPathComponent[...]).pathExtension != nil, !OwnOutput.isMarked(fileAt: path)
        else { return false }
        return folders.contains { url.path.hasPrefix(URL(filePath: $0).resolvingSymlinksInPath().path + "/") }
    }

    /// Every picture file in the folders, Placard's own output aside.
    package static func files(in folder: URL) -> [String] {
        let index = PictureIndex(folder: folder.path)
        return index.paths.map { "\(index.folder)/\($0)" }.filter { !OwnOutput.isMarked(fileAt: $0) }
    }

    private func indexes(refreshing: Bool) -> [PictureIndex] {
        scan.withLock { scan in
            if let scan, !refreshing || scan.expiry > .now { return scan.indexes }
            let start = ContinuousClock.now
            let indexes = folders.map(PictureIndex.init)
            scan = Scan(indexes: indexes, expiry: .now + max(.seconds(1), (.now - start) * 50))
            return indexes
        }
    }

    /// The sharpest of the files that lie nearest the top.
    private func choose(from entries: [PictureIndex.Entry], in folder: String, name: String) -> (
        picture: (any Picture)?, fault: Diagnostic?
    ) {
        let sorted = entries.map { (entry: $0, folders: $0.folders) }
            .sorted { ($0.folders.count, $0.entry.path) < ($1.folders.count, $1.entry.path) }
        var (best, failure): (PictureFile?, Diagnostic?)
        for candidate in sorted where candidate.folders == sorted[0].folders {
            do {
                let file = try open(candidate.entry, in: folder)
                if file.sharpness > best?.sharpness ?? 0 { best = file }
            } catch {
                failure = failure ?? error
            }
        }
        guard let best else { return (nil, failure) }
        let rival = sorted.first { $0.folders.count == sorted[0].folders.count && $0.folders != sorted[0].folders }
        let doubt = rival.map { rival in
            Diagnostic.warning(
                .picture,
                "picture \(name.quoted) could be \(best.name) or \(rival.entry.path); the first is used, so add the subfolder to the name"
            )
        }
        return (best, doubt)
    }

    private func open(_ entry: PictureIndex.Entry, in folder: String) throws(Diagnostic) -> PictureFile {
        let path = "\(folder)/\(entry.path)"
        var status = stat()
        // A pipe under a picture's name would block for ever.
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw .error(.picture, "picture \(entry.path.quoted) is not a file that can be read")
        }
        let identity = "\(path) \(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)"
        return try cache.value(for: identity) { () throws(Diagnostic) in
            (
                try PictureFile(
                    .path(path), name: entry.path, identity: identity, scale: CGFloat(entry.fileName.scale ?? 1)), 1024
            )
        }
    }
}

extension PictureFile {
    fileprivate var sharpness: CGFloat { isVector ? .infinity : storedSize.width * storedSize.height }
}
