/// A contact sheet of a batch: one static page with a thumbnail of each record, and its warnings.
struct Proof {
    static let thumbnailSide: CGFloat = 440
    /// Hidden, so that no thumbnail is ever taken for a picture.
    private static let assets: String = ".proof"

    private let folder: String
    private let name: String
    private let book: URL?
    private let batch: Batch
    /// The folders around the run's files, longest first. A proof is passed around, and must not tell of them.
    private let privatePaths: [String]
    private var thumbnails: Set<String> = []
    private var figures: String = ""
    private var count: Int = 0
    private var flaggedCount: Int = 0

    init(batch: Batch, folder: URL, book: URL?) throws(Diagnostic) {
        self.batch = batch
        self.folder = folder.standardizedFileURL.path
        self.book = book
        name = "index" + (batch.shard?.suffix ?? "")
        let folders = batch.renderer.backend.pictures.folders + [self.folder]
        privatePaths = (folders + batch.inputs.map(\.path)).map {
            URL(filePath: $0).deletingLastPathComponent().path + "/"
        }
        .filter { $0.count > 2 }.distinct.sorted { $0.count > $1.count }
        let existing = try? FileHandle(forReadingAtPath: "\(self.folder)/\(name).html")?.read(upToCount: 200)
        guard existing?.contains(ProofPage.generator.utf8) ?? true else {
            throw Diagnostic(
                .output,
                "\("\(self.folder)/\(name).html".shortened) is not a proof, so it is not replaced; write to another folder"
            )
        }
    }

    mutating func add(_ outcome: Outcome) throws(Diagnostic) {
        count += 1
        var result = outcome.result
        result.diagnostics = result.diagnostics.map(worded)
        var links = result.files.map { (text: $0.lastPathComponent, address: address(of: $0)) }
        if let book, result.status != .failed {
            links = [(book.lastPathComponent, address(of: book) + (outcome.bookPage.map { "#page=\($0)" } ?? ""))]
        }
        let thumbnail = try outcome.thumbnail.map { data throws(Diagnostic) in
            let path = "\(Self.assets)/\(name)-\(count).jpg"
            try StagedFile.write(data, to: "\(folder)/\(path)")
            thumbnails.insert("\(name)-\(count).jpg")
            // Keeps a browser from showing the last run's picture.
            return "\(path)?\(data.reduce(0) { ($0 &* 31 &+ UInt32($1)) })"
        }
        flaggedCount += result.diagnostics.isEmpty ? 0 : 1
        figures += ProofPage.figure(for: result, title: outcome.title, thumbnail: thumbnail, links: links)
    }

    func finish(_ summary: BatchSummary) throws(Diagnostic) {
        let version =
            batch.proofRefreshes ? ProofPage.Version(file: "\(Self.assets)/\(name).js", value: UUID().uuidString) : nil
        let page = ProofPage.page(
            title: batch.title ?? batch.defaultTitle ?? "Proof", count: count, flaggedCount: flaggedCount,
            faults: summary.diagnostics.map(worded),
            figures: figures, version: version)
        try StagedFile.write(Data(page.utf8), to: "\(folder)/\(name).html")
        removeOlderThumbnails()
        if let version {
            try StagedFile.write(Data(version.script.utf8), to: "\(folder)/\(version.file)")
        }
    }

    private func removeOlderThumbnails() {
        let assets = "\(folder)/\(Self.assets)"
        for file in (try? FileManager.default.contentsOfDirectory(atPath: assets)) ?? []
        where !thumbnails.contains(file) {
            let isOwn =
                file.hasPrefix("\(name)-") && file.hasSuffix(".jpg")
                && Int(file.dropFirst(name.count + 1).dropLast(4)) != nil
            if isOwn { unlink("\(assets)/\(file)") }
        }
    }

    /// With each file named by the last part of its path.
    private func worded(_ diagnostic: Diagnostic) -> Diagnostic {
        let lastPart: (String) -> String = { $0.split(separator: "/").last.map(String.init) ?? $0 }
        var worded = batch.wording(diagnostic)
        worded.file = worded.file.map(lastPart)
        worded.templatePlace = worded.templatePlace.map(lastPart)
        worded.olderFiles = worded.olderFiles.map(lastPart)
        worded.problem = privatePaths.reduce(worded.problem) { $0.replacing($1, with: "") }
        return worded
    }

    private func address(of file: URL) -> String {
        let relative = file.standardizedFileURL.path.dropFirst(folder.count).drop { $0 == "/" }
        return relative.addingPercentEncoding(
            withAllowedCharacters: CharacterSet(charactersIn: "/.-_").union(.alphanumerics)) ?? ""
    }
}
