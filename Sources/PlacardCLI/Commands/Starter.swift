import Placard

/// `placard new`: a folder that renders as it is.
enum Starter {
    static func write(to folder: String) throws(Diagnostic) -> ExitStatus {
        let files = StarterFiles.all.map { (url: URL(filePath: folder).appending(path: $0.path), text: $0.text) }
        if let taken = files.first(where: { FileManager.default.fileExists(atPath: $0.url.path) }) {
            throw .error(.output, "\(taken.url.path.shortened) exists, and is not replaced; choose another folder")
        }
        for file in files {
            do {
                try FileManager.default.createDirectory(
                    at: file.url.deletingLastPathComponent(), withIntermediateDirectories: true)
                try Data(file.text.utf8).write(to: file.url, options: .atomic)
            } catch {
                throw .error(.output, "cannot write \(file.url.path.shortened): \(error.localizedDescription)")
            }
        }
        let isPlain = folder.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
        Console.output(
            """
            Wrote a badge, its back, a table and pictures to \(folder). To make a sheet for duplex printing:

              cd \(isPlain ? folder : "'\(folder.replacing("'", with: #"'\''"#))'")
              placard render badge.xml people.csv --back back.xml --sheet a4 --crop-marks -o Output/badges.pdf

            To see each change as you edit, add --proof --watch and open Output/index.html.

            """)
        return .success
    }
}
