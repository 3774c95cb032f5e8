import Foundation
import PlacardLayout

/// Finds pictures by name in a renderer's folders.
package final class PictureLibrary: Sendable {
    typealias Found = (picture: (any Picture)?, fault: Diagnostic?)

    /// The library as one render sees it. An SVG may have words in several languages.
    struct InLanguage: PictureSource {
        let library: PictureLibrary
        let language: String

        func picture(named name: String) -> Found { library.picture(named: name, language: language) }
        func picture(from data: Data) -> Found { library.picture(from: data, language: language) }
        func symbol(named name: String) -> Found { library.symbol(named: name, language: language) }
        func color(named name: String) throws(Diagnostic) -> Color { try library.color(named: name) }
    }

    private struct Scan {
        let indexes: [PictureIndex]
        let names: Candidates
        /// A long-lived renderer looks again for a name that it lacks, but never so often that looking is the work.
        let expiry: ContinuousClock.Instant
    }

    private let folders: [String]
    private let cache: PictureCache
    private let lastScan: Locked<Scan?> = Locked(nil)

    init(folders: [URL], cache: PictureCache) {
        self.folders = folders.map(\.path)
        self.cache = cache
    }

    func picture(named name: String, language: String) -> Found {
        let name = name.trimmed
        guard !name.isEmpty else {
            return (
                nil,
                .warning(.missingPicture, "a picture's name is empty; fill its cell, or show it only if there is one")
            )
        }
        for isRetry in [false, true] {
            for index in scan(refreshing: isRetry).indexes {
                if let found = choose(from: index, name: name, language: language) { return found }
            }
        }
        if let found = document(named: name, in: scan(refreshing: false)) { return found }
        return (nil, absence(of: name, in: scan(refreshing: false)))
    }

    func picture(from data: Data, language: String) -> Found {
        do throws(Diagnostic) {
            guard !data.starts(with: "%PDF".utf8) else {
                return (try PDFPicture(data, page: 0, name: "from data", identity: data.digest), nil)
            }
            let file = try PictureFile(
                .data(data), name: "from data", identity: "\(data.digest) \(language)", scale: 1, language: language)
            return (file, file.warning)
        } catch {
            return (nil, error)
        }
    }

    func symbol(named name: String, language: String) -> Found {
        let name = name.trimmed
        for index in scan(refreshing: false).indexes {
            if let found = choose(from: index, name: name + ".svg", language: language), found.picture?.isVector == true
            {
                return found
            }
        }
        do throws(Diagnostic) {
            let identity = "symbol \(name)"
            let file = try cache.value(for: identity) { () throws(Diagnostic) in
                let svg = Data(try Symbols.svg(named: name).utf8)
                return (
                    try PictureFile(.data(svg), name: name, identity: identity, scale: 1, language: ""),
                    1024 + svg.count
                )
            }
            return (file, nil)
        } catch {
            return (nil, error)
        }
    }

    func color(named name: String) throws(Diagnostic) -> Color {
        let indexes = scan(refreshing: false).indexes
        guard let path = indexes.lazy.compactMap({ $0.colorSet(named: name) }).first else {
            let near = name.suggestion(from: indexes.flatMap(\.colorNames))
            throw .warning(
                .layout,
                "no colour set \(name.quoted), so grey is used"
                    + (near.isEmpty ? "; put its asset catalog in a picture folder" : near))
        }
        return try cache.value(for: "color \(path) \(version(ofFileAt: path) ?? "")") { () throws(Diagnostic) in
            (try ColorSet(path: path), 256)
        }.color
    }

    /// Whether a file is one of the user's pictures, which no output may replace.
    package func holdsPicture(at path: String) -> Bool {
        let url = URL(filePath: path).resolvingSymlinksInPath()
        guard PictureIndex.FileName(url.lastPathComponent[...]).pathExtension != nil, version(ofFileAt: path) != nil,
            !OwnOutput.isMarked(fileAt: path)
        else { return false }
        return folders.contains { url.path.hasPrefix(URL(filePath: $0).resolvingSymlinksInPath().path + "/") }
    }

    /// Every picture file in the folders, Placard's own output aside.
    package static func files(in folder: URL) -> [String] {
        let index = PictureIndex(folder: folder.path)
        let whole: (String) -> String = { "\(index.folder)/\($0)" }
        return index.paths.map(whole).filter { !OwnOutput.isMarked(fileAt: $0) }
            + index.documentPaths.map(whole).filter { !OwnOutput.isMarked(pdfAt: $0) }
    }

    private func scan(refreshing: Bool) -> Scan {
        lastScan.withLock { last in
            if let last, !refreshing || last.expiry > .now { return last }
            let start = ContinuousClock.now
            let indexes = folders.map(PictureIndex.init)
            // Equal warnings stay equal for as long as they suggest from the same names.
            let kept = last?.indexes.map { Set($0.names) } == indexes.map { Set($0.names) } ? last?.names : nil
            let scan = Scan(
                indexes: indexes, names: kept ?? Candidates { indexes.flatMap(\.names) },
                expiry: .now + max(.seconds(1), (.now - start) * 50))
            last = scan
            return scan
        }
    }

    /// A PDF is a picture only where there is no other of its name.
    private func document(named name: String, in scan: Scan) -> Found? {
        for index in scan.indexes {
            // One that is asked for by its whole name is no earlier run's output that was found by chance.
            let paths = index.documents(named: name).filter {
                name.lowercased().hasSuffix(".pdf") || !OwnOutput.isMarked(pdfAt: "\(index.folder)/\($0)")
            }
            guard let path = paths.first else { continue }
            let rival = paths.dropFirst().first { $0.count { $0 == "/" } == path.count { $0 == "/" } }
            let doubt = rival.map {
                Diagnostic.warning(
                    .picture,
                    "picture \(name.quoted) could be \(path) or \($0); the first is used, so name it more fully")
            }
            do {
                let picture = try page(0, ofPDFAt: "\(index.folder)/\(path)", name: path)
                return (picture, doubt ?? picture.warning)
            } catch {
                return (nil, error)
            }
        }
        return nil
    }

    func page(_ index: Int, ofPDFAt path: String, name: String) throws(Diagnostic) -> PDFPicture {
        let unreadable = Diagnostic.error(.picture, "picture \(name.quoted) is not a file that can be read")
        guard let version = version(ofFileAt: path) else { throw unreadable }
        let identity = "\(path) \(version) page \(index)"
        return try cache.value(for: identity) { () throws(Diagnostic) in
            guard let data = try? Data(contentsOf: URL(filePath: path, directoryHint: .notDirectory)) else {
                throw unreadable
            }
            return (try PDFPicture(data, page: index, name: name, identity: identity), data.count)
        }
    }

    private func absence(of name: String, in scan: Scan) -> Diagnostic {
        guard !folders.isEmpty else {
            return .warning(.missingPicture, "no picture \(name.quoted); no picture folder was given")
        }
        let fault = Diagnostic.warning(
            .missingPicture, "no picture \(name.quoted) in \(folders.map(\.shortened).joined(separator: ", "))")
        if scan.indexes.contains(where: { !$0.entries(named: name).isEmpty }) {
            return fault.hinting(.worded("the file of that name is Placard's own output"))
        }
        let leadsOut =
            ["/", "~", "\\", ".."].contains(where: name.hasPrefix) || name.contains(":/") || name.contains(":\\")
        return fault.hinting(
            leadsOut
                ? .worded("paths and web addresses are not opened, so put the file there and give its name")
                : .nearest(name, among: scan.names))
    }

    /// The sharpest version of the picture that lies nearest the top; `nil` if the folder has none.
    private func choose(from index: PictureIndex, name: String, language: String) -> Found? {
        let entries = index.entries(named: name)
        let isUsers: (PictureIndex.Entry) -> Bool = { !OwnOutput.isMarked(fileAt: "\(index.folder)/\($0.path)") }
        guard let first = entries.firstIndex(where: isUsers) else { return nil }
        let leader = entries[first]
        let peers = entries[(first + 1)...].prefix { $0.folders.count == leader.folders.count }
        let isVersion: (PictureIndex.Entry) -> Bool = {
            $0.folders == leader.folders && $0.stem.lowercased() == leader.stem.lowercased()
        }
        var best: PictureFile?
        var failure: Diagnostic?
        for entry in [leader] + peers.filter({ isVersion($0) && isUsers($0) }) {
            do {
                let file = try open(entry, in: index.folder, language: language)
                if file.rank > best?.rank ?? (0, 0) { best = file }
            } catch {
                failure = failure ?? error
            }
        }
        guard let best else { return (nil, failure) }
        guard let rival = peers.first(where: { !isVersion($0) && isUsers($0) }) else { return (best, best.warning) }
        let advice =
            rival.folders == leader.folders ? "spell the name as the file does" : "add the subfolder to the name"
        return (
            best,
            .warning(
                .picture,
                "picture \(name.quoted) could be \(best.name) or \(rival.path); the first is used, so \(advice)")
        )
    }

    private func open(_ entry: PictureIndex.Entry, in folder: String, language: String) throws(Diagnostic)
        -> PictureFile
    {
        let path = "\(folder)/\(entry.path)"
        guard let version = version(ofFileAt: path) else {
            throw .error(.picture, "picture \(entry.path.quoted) is not a file that can be read")
        }
        let identity = "\(path) \(version) \(language)"
        return try cache.value(for: identity) { () throws(Diagnostic) in
            let file = try PictureFile(
                .path(path, version: version), name: entry.path, identity: identity,
                scale: CGFloat(entry.fileName.scale ?? 1), language: language)
            return (file, 1024 + (file.svg?.byteCount ?? 0))
        }
    }
}

extension PictureFile {
    fileprivate var rank: (format: Int, sharpness: CGFloat) {
        (format.isPreferred ? 1 : 0, isVector ? .infinity : storedSize.width * storedSize.height)
    }
}
