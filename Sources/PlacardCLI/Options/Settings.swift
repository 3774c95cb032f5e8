import Placard

/// The options as the library's values. Reading one that is wrong throws a ``UsageError``.
struct Settings {
    let command: Command
    let arguments: Arguments

    var dataPath: String { arguments.operands.last ?? "-" }

    /// The data file's name without its folder and extension.
    var dataName: String {
        dataPath == "-" ? command.rawValue : URL(filePath: dataPath).deletingPathExtension().lastPathComponent
    }

    var title: String {
        let words = dataName.replacing("_", with: " ").split(separator: "-")
        // A hyphen between digits is part of a date.
        let spaced = words.dropFirst().reduce(String(words.first ?? "")) {
            $0 + ($0.last?.isNumber == true && $1.first?.isNumber == true ? "-" : " ") + $1
        }
        return arguments[.title] ?? spaced.prefix(1).uppercased() + spaced.dropFirst()
    }

    var pictureFolders: [URL] {
        get throws(UsageError) {
            let beside = arguments.operands.reversed().map {
                URL(filePath: $0 == "-" ? "./-" : $0).deletingLastPathComponent()
            }
            let others = arguments.all(.astronauts).map { URL(filePath: $0).deletingLastPathComponent() }
            return try folders(.images, default: beside + others + [URL(filePath: "Assets")])
        }
    }

    var fontFolders: [URL] { get throws(UsageError) { try folders(.fonts, default: [URL(filePath: "Fonts")]) } }

    func page(default size: PageSize) throws(UsageError) -> PageSize {
        let page = try arguments.pageSize(.page) ?? size
        return arguments.has(.landscape) ? page.landscape : page
    }

    var margins: EdgeInsets? { get throws(UsageError) { try arguments.length(.margin).map(EdgeInsets.init(all:)) } }

    var reading: ReadingOptions {
        get throws(UsageError) {
            var options = ReadingOptions()
            options.encoding = arguments[.encoding] ?? options.encoding
            options.delimiter = try arguments.value(.delimiter, expected: "one character, or tab") {
                ["tab", "\\t"].contains($0) ? "\t" : $0.count == 1 ? $0.first : nil
            }
            options.dateOrder = try arguments.choice(.dateOrder, ["dmy": .dayFirst, "mdy": .monthFirst])
            options.columns = try arguments.pairs(.map)
            options.locale = try locale
            options.timeZone = try timeZone
            return options
        }
    }

    /// Reads the astronauts or a `--with` table. `--map` is about the main data alone.
    func secondTable(at path: String, expectedFields: [String] = []) throws -> [Record] {
        var options = try reading
        options.columns = [:]
        // A spreadsheet's encoding says nothing of a JSON file beside it.
        let isJSON: (String) -> Bool = {
            ["json", "jsonl", "ndjson"].contains(URL(filePath: $0).pathExtension.lowercased())
        }
        if isJSON(path), !isJSON(dataPath) { options.encoding = ReadingOptions().encoding }
        return try RecordReader(path: path, options: options, expectedFields: expectedFields).records()
    }

    var batch: Batch {
        get throws(UsageError) {
            let renderer = Renderer(
                images: try pictureFolders, fonts: try fontFolders, fontFamily: arguments[.font] ?? "Inter",
                usesSystemFonts: !arguments.has(.noSystemFonts))
            var batch = Batch(renderer: renderer, destination: try destination, options: try rendering)
            batch.formats = try formats(implied: batch.destination.impliedFormat)
            batch.scale = (try number(.dpi, in: 1...100_000) ?? 144) / 72
            batch.jobs =
                try arguments.value(.jobs, expected: "a whole number from 1") { Int($0).flatMap { $0 > 0 ? $0 : nil } }
                ?? batch.jobs
            batch.only = arguments.list(.only)
            batch.shard = try arguments.value(.shard, expected: "K/N, with K from 0 to N - 1") { text in
                let parts = text.split(separator: "/").map { Int($0) ?? -1 }
                return parts.count == 2 ? Batch.Shard(parts[0], of: parts[1]) : nil
            }
            batch.skipsExisting = arguments.has(.skipExisting)
            batch.isStrict = arguments.has(.strict)
            batch.keepsGoing = arguments.has(.keepGoing)
            batch.isDryRun = arguments.has(.check)
            batch.hasContents = arguments.has(.contents)
            batch.writesProof = arguments.has(.proof)
            batch.proofRefreshes = arguments.has(.watch)
            batch.title = title
            do { _ = try OutputPlan(batch) } catch { throw UsageError(error.message) }
            return batch
        }
    }

    private var rendering: RenderOptions {
        get throws(UsageError) {
            RenderOptions(
                locale: try locale, timeZone: try timeZone ?? .gmt,
                colorScheme: try arguments.choice(.theme, ["light": .light, "dark": .dark]) ?? .light,
                isTransparent: arguments.has(.transparent), imageDPI: try number(.imageDPI, in: 0...100_000) ?? 300,
                printSetup: try printSetup,
                words: try words)
        }
    }

    private var printSetup: PrintSetup {
        get throws(UsageError) {
            if !arguments.has(.sheet), let stray = [Option.gap, .sheetMargin].first(where: arguments.has) {
                throw UsageError("--\(stray.name) needs --sheet")
            }
            if arguments.has(.flip), !arguments.has(.back) { throw UsageError("--flip needs --back") }
            return PrintSetup(
                sheet: try arguments.pageSize(.sheet), sheetMargin: try arguments.length(.sheetMargin) ?? 0,
                bleed: try arguments.length(.bleed) ?? 0,
                gap: try arguments.length(.gap) ?? 0, cropMarks: arguments.has(.cropMarks),
                flip: try arguments.choice(.flip, ["long": .long, "short": .short]) ?? .long)
        }
    }

    private var destination: Destination {
        get throws(UsageError) {
            let text = arguments[.output] ?? "Output"
            if text == "-" {
                guard !arguments.has(.json) else { throw UsageError("--json and -o - cannot share standard output") }
                return .standardOutput
            }
            if text.contains("{{") { return .pattern(text) }
            let url = URL(filePath: text, directoryHint: .checkFileSystem)
            guard url.hasDirectoryPath || Destination.file(url).impliedFormat == nil else { return .file(url) }
            if !url.hasDirectoryPath,
                ["jpg", "jpeg", "webp", "gif", "tif", "tiff", "html"].contains(url.pathExtension.lowercased())
            {
                throw UsageError("-o \(text.quoted): the formats are pdf, png and svg")
            }
            return arguments.has(.sheet) || arguments.has(.contents)
                ? .file(url.appending(path: "\(dataName).pdf")) : .folder(url)
        }
    }

    private func formats(implied: OutputFormat?) throws(UsageError) -> [OutputFormat] {
        var formats: [OutputFormat] = []
        for name in arguments.list(.format) ?? [] {
            guard let format = OutputFormat(rawValue: name.lowercased()) else {
                throw UsageError("--format \(name.quoted): expected pdf, png or svg")
            }
            if let implied, implied != format {
                throw UsageError(
                    "--format \(name) does not go with one \(implied.rawValue.uppercased()) file; write to a folder")
            }
            formats.append(format)
        }
        return formats.isEmpty ? [.pdf] : formats
    }

    private var words: Words {
        get throws(UsageError) {
            var words = Words()
            for (name, text) in try arguments.pairs(.set) {
                if let word = Words.keyPaths.first(where: { $0.key.fieldKey == name.fieldKey }) {
                    words[keyPath: word.value] = text
                }
            }
            return words
        }
    }

    /// Throws for a `--set` that neither a page nor a template would hear.
    func checkValues(templateNames: [String]) throws(UsageError) {
        let words = Words.keyPaths.map(\.key)
        for name in try arguments.pairs(.set).keys.sorted()
        where !templateNames.contains(name) && !words.contains(where: { $0.fieldKey == name.fieldKey }) {
            throw UsageError(
                "--set: nothing is called \(name.quoted)\(name.suggestionOrChoices(from: Set(templateNames).sorted() + words))"
            )
        }
    }

    /// The files that the run reads, pictures and fonts aside.
    var inputPaths: [String] {
        let tables = (try? arguments.pairs(.with).values).map(Array.init) ?? []
        return arguments.operands + arguments.all(.back) + arguments.all(.astronauts) + tables
    }

    private var locale: Locale {
        get throws(UsageError) {
            try arguments.value(.locale, expected: "a locale such as en_GB or de_DE") { text in
                let language = text.prefix(while: \.isLetter).lowercased()
                return Locale.LanguageCode(language).isISOLanguage
                    ? Locale(identifier: String(text.prefix { $0 != "." }).replacing("-", with: "_")) : nil
            } ?? Locale(identifier: "en_US")
        }
    }

    private var timeZone: TimeZone? {
        get throws(UsageError) {
            try arguments.value(.timeZone, expected: "a zone such as Europe/Paris, UTC or +02:00") { text in
                TimeZone(
                    identifier: text.hasPrefix("+") || text.hasPrefix("-")
                        ? "GMT" + text.replacing(":", with: "") : text)
            }
        }
    }

    private func number(_ option: Option, in range: ClosedRange<Double>) throws(UsageError) -> CGFloat? {
        try arguments.value(option, expected: "a number from \(Int(range.lowerBound)) to \(Int(range.upperBound))") {
            text in
            Double(text).flatMap { range.contains($0) ? CGFloat($0) : nil }
        }
    }

    private func folders(_ option: Option, default defaults: [URL]) throws(UsageError) -> [URL] {
        let isFolder: (URL) -> Bool = { URL(filePath: $0.path, directoryHint: .checkFileSystem).hasDirectoryPath }
        let given = arguments.all(option).map { URL(filePath: $0) }
        if let missing = given.first(where: { !isFolder($0) }) {
            throw UsageError("--\(option.name): there is no folder \(missing.relativePath.quoted)")
        }
        var seen: Set<String> = []
        return (given.isEmpty ? defaults.filter(isFolder) : given).map(\.standardizedFileURL).filter {
            seen.insert($0.path).inserted
        }
    }
}
