import Foundation
import PlacardCairo

/// A book on its way to a file or to standard output.
final class BookOutput: FileOutput {
    private let url: URL?
    let isDryRun: Bool = false
    private var file: StagedFile?
    /// Nothing can be taken back from a pipe, so it gets the book only when the book is whole.
    private let held: HeldOutput = HeldOutput()

    /// `url` is `nil` for standard output.
    init(url: URL?) { self.url = url }

    func write(_ data: Data) throws(Diagnostic) {

        guard let url else { return held.write(data) }
        if file == nil { file = try StagedFile(path: url.path, waits: false) }
        try file?.write(data)
    }

    func takeBack(_ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic) {
        if let file { try file.takeBack(take) } else { try held.takeBack(take) }
    }

    var isUnchanged: Bool { file?.isUnchanged == true }

    func commit(noting state: FileState?) throws(Diagnostic) {
        guard let file else { return try FileHandle.standardOutput.writeOrReport(held.data, name: "standard output") }
        state.map(file.note)
        try StagedFile.commit([file])
    }
}
