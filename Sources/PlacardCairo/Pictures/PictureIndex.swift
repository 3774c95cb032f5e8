import Foundation

/// The picture files under one folder, by name. Names are looked up here and never opened as paths, so none can
/// lead outside the folder.
struct PictureIndex {
    struct Entry {
        /// From the folder, as the file system spells it.
        let path: String

        private var parts: [Substring] { path.split(separator: "/") }

        /// The folders that a name may mention. An image set is a picture, not a folder.
        var folders: [String] { parts.dropLast().map(PictureIndex.fold).filter { !$0.hasSuffix(".imageset") } }

        var fileName: FileName { FileName(parts.last ?? "") }

        var stem: String { parts.dropLast().last.flatMap(PictureIndex.imageSetName) ?? fileName.stem }
    }

    /// A name such as `Aldrin@2x.JPG` in its parts, each of them folded.
    struct FileName {
        let stem: String
        let scale: Int?
        let pathExtension: String?

        init(_ name: Substring) {
            var rest = PictureIndex.fold(name)[...]
            let suffix = rest.lastIndex(of: ".").map { String(rest[$0...].dropFirst()) }
            pathExtension = suffix.flatMap { PictureFormat.extensions.contains($0) ? $0 : nil }
            rest = rest.dropLast(pathExtension.map { $0.count + 1 } ?? 0)
            scale = (1...4).first { rest.hasSuffix("@\($0)x") }
            stem = String(rest.dropLast(scale == nil ? 0 : 3))
        }
    }

    private static let deepest: Int = 12

    let folder: String
    private var entries: [String: [Entry]] = [:]

    init(folder: String) {
        self.folder = folder
        var visited: Set<String> = []
        var level = [""]
        for _ in 0...Self.deepest { level = level.sorted().flatMap { scan($0, visited: &visited) } }
    }

    var names: some Collection<String> { entries.keys }
    var paths: [String] { entries.values.joined().map(\.path) }

    /// The files that a name can mean, the best kind of match alone: the stated extension and scale where such a
    /// file exists.
    func entries(named name: String) -> [Entry] {
        let parts = name.split { $0 == "/" || $0 == "\\" }.filter { $0 != "." }
        guard let last = parts.last else { return [] }
        let wanted = FileName(last)
        let folders = parts.dropLast().map(Self.fold)
        // Keys are slugs, so that `les-trois-vallees` finds `Les Trois Vallées.jpg` where nothing is closer.
        var named = entries[wanted.stem.slug] ?? []
        if named.count > 1, named.contains(where: { $0.stem == wanted.stem }) {
            named.removeAll { $0.stem != wanted.stem }
        }
        guard named.count > 1 || !folders.isEmpty else { return named }
        let found = named.filter { $0.folders.reversed().starts(with: folders.reversed()) }
        let exact = found.filter { entry in
            (wanted.pathExtension == nil || entry.fileName.pathExtension == wanted.pathExtension)
                && (wanted.scale == nil || entry.fileName.scale == wanted.scale)
        }
        return exact.isEmpty ? found : exact
    }

    /// Strings compare equal across Unicode normal forms, so only case is left to fold.
    private static func fold(_ name: Substring) -> String { name.lowercased() }

    private static func imageSetName(_ folder: Substring) -> String? {
        fold(folder).hasSuffix(".imageset") ? String(fold(folder).dropLast(".imageset".count)) : nil
    }

    /// Indexes one folder's files, and returns its subfolders.
    private mutating func scan(_ prefix: String, visited: inout Set<String>) -> [String] {
        let directory = URL(filePath: "\(folder)/\(prefix)", directoryHint: .isDirectory)
        // Links may form a loop.
        guard visited.insert(directory.resolvingSymlinksInPath().path).inserted, let stream = opendir(directory.path)
        else { return [] }
        defer { closedir(stream) }
        let setName = prefix.split(separator: "/").last.flatMap(Self.imageSetName)
        var subfolders: [String] = []
        // readdir tells files from folders without a call for each, which FileManager does not.
        while let item = readdir(stream) {
            guard let start = item.pointer(to: \.d_name) else { continue }
            let name = String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
            guard !name.hasPrefix(".") else { continue }
            let fileName = FileName(name[...])
            let type = Int(item.pointee.d_type)
            if fileName.pathExtension != nil, type != DT_DIR {
                entries[(setName ?? fileName.stem).slug, default: []].append(Entry(path: prefix + name))
            } else if type != DT_REG {
                subfolders.append(prefix + name + "/")
            }
        }
        return subfolders
    }
}
