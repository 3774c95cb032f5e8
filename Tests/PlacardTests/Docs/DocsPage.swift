import Foundation
import Testing

/// A Markdown page of the manual, and the examples on it.
struct DocsPage: Sendable, CustomStringConvertible {
    struct Example: Equatable {
        /// The line on which the code starts, from 1.
        let line: Int
        let code: String
    }

    /// The path from the project's folder.
    let path: String
    let text: String

    var description: String { path }

    /// The README, the pages in `docs` and the DocC catalog.
    static func all() throws -> [DocsPage] {
        try ["", "docs/", "Sources/Placard/Placard.docc/"].flatMap { folder in
            try FileManager.default.contentsOfDirectory(atPath: Sandbox.project.appending(path: folder).path)
                .filter { folder.isEmpty ? $0 == "README.md" : $0.hasSuffix(".md") }.sorted()
                .map { try named(folder + $0) }
        }
    }

    /// The README and the pages in `docs` as they were at a commit.
    static func all(at commit: String) throws -> [DocsPage] {
        let sandbox = try Sandbox()
        try sandbox.output(
            of: "set -o pipefail; git -C '\(Sandbox.project.path)' archive \(commit) README.md docs | tar -x")
        return try (["README.md"] + sandbox.list("docs").filter { $0.hasSuffix(".md") }.map { "docs/" + $0 }).map {
            DocsPage(path: "\(commit):\($0)", text: String(decoding: try sandbox.read($0), as: UTF8.self))
        }
    }

    static func named(_ path: String) throws -> DocsPage {
        DocsPage(path: path, text: try String(contentsOf: Sandbox.project.appending(path: path), encoding: .utf8))
    }

    func examples(in language: String) -> [Example] {
        let lines = text.components(separatedBy: "\n")
        let fences = lines.indices.filter { lines[$0].drop(while: \.isWhitespace).hasPrefix("```") } + [lines.count]
        return stride(from: 0, to: fences.count - 1, by: 2).compactMap { index in
            let (opening, closing) = (fences[index], fences[index + 1])
            guard lines[opening].trimmingCharacters(in: .whitespaces) == "```" + language else { return nil }
            return Example(line: opening + 2, code: lines[opening + 1..<closing].joined(separator: "\n"))
        }
    }
}
