import Foundation
import Testing

/// A folder for one test's files, in which commands run. It goes when the test ends.
final class Sandbox: Sendable {
    struct Result {
        let status: Int32
        let data: Data
        let errors: String

        var output: String { String(decoding: data, as: UTF8.self) }
    }

    static let project = URL(filePath: #filePath).appending(path: "../../../..").standardizedFileURL
    static let assets = project.appending(path: "Assets")
    /// The folder of the `placard` that was built with the tests.
    static let products = Bundle.main.bundleURL

    let folder = FileManager.default.temporaryDirectory.appending(path: "placard-test-\(UUID().uuidString)")

    init() throws { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func url(_ path: String) -> URL { folder.appending(path: path) }

    func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: url(path).path) }

    func read(_ path: String) throws -> Data { try Data(contentsOf: url(path)) }

    func write(_ data: Data, to path: String) throws {
        try FileManager.default.createDirectory(
            at: url(path).deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url(path))
    }

    func write(_ text: String, to path: String) throws { try write(Data(text.utf8), to: path) }

    /// The names in a folder, hidden ones included, sorted.
    func list(_ path: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: url(path).path)) ?? []).sorted()
    }

    /// Runs a line of bash, with `placard` on the path and the samples in `$ASSETS`.
    func run(_ command: String) throws -> Result {
        let logs = try Sandbox()
        let process = Process()
        process.executableURL = URL(filePath: "/bin/bash")
        // Process's own working folder is set by changing the whole test process's.
        process.arguments = [
            "-c", "cd \"$0\"; exec >\"$1/out\" 2>\"$1/err\" </dev/null\n\(command)", folder.path, logs.folder.path,
        ]
        var environment = ProcessInfo.processInfo.environment
        environment["PATH"] = "\(Self.products.path):\(environment["PATH"] ?? "")"
        environment["ASSETS"] = Self.assets.path
        environment["XDG_STATE_HOME"] = Self.products.appending(path: "TestState").path
        process.environment = environment
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        return Result(
            status: process.terminationStatus, data: try logs.read("out"),
            errors: String(decoding: try logs.read("err"), as: UTF8.self))
    }

    /// Runs a line of bash that must succeed, and returns what it printed.
    @discardableResult
    func output(of command: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
        let result = try run(command)
        try #require(result.status == 0, "\(command): \(result.errors)", sourceLocation: sourceLocation)
        return result.output
    }

    /// A PDF's text as Poppler reads it, with each run of white space as one space.
    func text(ofPDF path: String, options: String = "-layout") throws -> String {
        try output(of: "pdftotext \(options) '\(path)' -").split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// The number of pages of a PDF, which must pass `qpdf --check`.
    func pageCount(ofPDF path: String) throws -> Int? {
        Int(
            try output(of: "qpdf --check '\(path)' >&2 && qpdf --show-npages '\(path)'").trimmingCharacters(
                in: .newlines))
    }
}
