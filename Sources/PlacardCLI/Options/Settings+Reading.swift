import Placard

/// The options that say how data is read.
extension Settings {
    var reading: ReadingOptions {
        get throws(UsageError) {
            var options = ReadingOptions()
            options.encoding = arguments[.encoding] ?? options.encoding
            options.delimiter = try arguments.value(.delimiter, expected: "one character, or tab") {
                ["tab", "\\t"].contains($0) ? "\t" : $0.count == 1 ? $0.first : nil
            }
            options.worksheet = arguments[.worksheet]
            options.dateOrder = try arguments.choice(.dateOrder, ["dmy": .dayFirst, "mdy": .monthFirst])
            options.hiddenRows = try arguments.choice(.hiddenRows, ["skip": .skip, "read": .read])
            options.tests = arguments.all(.filter).joined(separator: " ").lowercased()
            options.columns = try arguments.pairs(.map)
            options.pageLocale = try locale
            options.locale = try locale(.dataLocale)
            options.timeZone = try timeZone
            return options
        }
    }

    /// Where the astronauts that crews name are, or should be.
    var rosterPath: String { arguments[.astronauts] ?? fileBesideData("astronauts") ?? "\(dataFolder)astronauts.json" }

    /// Where the missions for astronauts' previews are, if there are any.
    var missionsPath: String? {
        guard command == .astronauts, arguments.has(.part) else { return nil }
        return arguments[.missions] ?? fileBesideData("missions")
    }

    private var dataFolder: Substring { dataPath.lastIndex(of: "/").map { dataPath[...$0] } ?? "" }

    private func fileBesideData(_ name: String) -> String? {
        ["json", "csv", "jsonl", "tsv", "xlsx"].map { "\(dataFolder)\(name).\($0)" }
            .first(where: FileManager.default.fileExists(atPath:))
    }

    func mainTable(expectedFields: [String], tests: String = "") throws -> RecordReader {
        var options = try reading
        options.tests += tests.lowercased()
        let file = TablePath(dataPath)
        options.worksheet = file.sheet ?? options.worksheet
        return try open(file.path, options: options, expectedFields: expectedFields)
    }

    /// Reads the astronauts or a `--with` table. `--map` and `--worksheet` are about the main data alone.
    func secondTable(at path: String, expectedFields: [String] = []) throws -> [Record] {
        let file = TablePath(path)
        var options = try reading
        options.columns = [:]
        options.worksheet = file.sheet
        // A spreadsheet's encoding says nothing of a JSON file beside it.
        let isJSON: (String) -> Bool = {
            ["json", "jsonl", "ndjson"].contains(URL(filePath: $0).pathExtension.lowercased())
        }
        if isJSON(path), !isJSON(dataPath) { options.encoding = ReadingOptions().encoding }
        return try open(file.path, options: options, expectedFields: expectedFields).records()
    }

    private func open(_ path: String, options: ReadingOptions, expectedFields: [String]) throws -> RecordReader {
        let reader = try RecordReader(
            path: path, name: path == "-" ? "standard input" : path, options: options, expectedFields: expectedFields)
        readers.all.append(reader)
        return reader
    }
}

/// The files that a run has opened, whose notes are known once it has read them.
final class OpenedReaders {
    fileprivate(set) var all: [RecordReader] = []

    func takeNotes() -> [Diagnostic] {
        defer { all = [] }
        return all.flatMap(\.notes).distinct
    }
}
