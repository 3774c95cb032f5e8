/// A contact sheet of a batch: one static page with a thumbnail of each record, and its warnings.
struct Proof {
    static let thumbnailSide: CGFloat = 440
    /// Hidden, so that no thumbnail is ever taken for a picture.
    private static let assets: String = ".proof"

    private let folder: String
    private let name: String
    private let book: URL?
    private let batch: Batch
    private var figures: String = ""
    private var count: Int = 0
    private var flaggedCount: Int = 0

    init(batch: Batch, folder: URL, book: URL?) throws(Diagnostic) {
        self.batch = batch
        self.folder = folder.standardizedFileURL.path
        self.book = book
        name = batch.shard.map { "index-\($0.index)-of-\($0.count)" } ?? "index"
        let existing = try? FileHandle(forReadingAtPath: "\(self.folder)/\(name).html")?.read(upToCount: 200)
        guard existing?.contains(ProofPage.generator.utf8) ?? true else {
            throw .error(
                .output,
                "\("\(self.folder)/\(name).html".shortened) is not a proof, so it is not replaced; write to another folder"
            )
        }
    }

    mutating func add(_ outcome: Outcome) throws(Diagnostic) {
        count += 1
        var result = outcome.result
        result.diagnostics = result.diagnostics.map(batch.wording)
        var links = result.files.map { (text: $0.lastPathComponent, address: address(of: $0)) }
        if let book, result.status != .failed {
            links = [(book.lastPathComponent, address(of: book) + (outcome.bookPage.map { "#page=\($0)" } ?? ""))]
        }
        let thumbnail = try outcome.thumbnail.map { data throws(Diagnostic) in
            let path = "\(Self.assets)/\(name)-\(count).jpg"
            try StagedFile.write(data, to: "\(folder)/\(path)")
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
            title: batch.title ?? "Proof", count: count, flaggedCount: flaggedCount,
            faults: summary.diagnostics.map(batch.wording),
            figures: figures, version: version)
        try StagedFile.write(Data(page.utf8), to: "\(folder)/\(name).html")
        if let version {
            try StagedFile.write(Data(version.script.utf8), to: "\(folder)/\(version.file)")
        }
    }

    private func address(of file: URL) -> String {
        let relative = file.standardizedFileURL.path.dropFirst(folder.count).drop { $0 == "/" }
        return relative.addingPercentEncoding(
            withAllowedCharacters: CharacterSet(charactersIn: "/.-_").union(.alphanumerics)) ?? ""
    }
}
