import Foundation
import PlacardLayout

/// Settles which file a name means, for one render. An SVG may have words in several languages.
struct PictureFinder: PictureSource {
    typealias Found = (picture: (any Picture)?, fault: Diagnostic?)

    let library: PictureLibrary
    let search: PictureSearch
    let language: String

    func picture(named name: PictureName) -> Found {
        guard !name.text.isEmpty else {
            let fault = Diagnostic(
                .missingPicture, "a picture's name is empty; fill its cell, or make the Image optional")
            return (nil, name.isOptional ? nil : fault)
        }
        if let refusal = name.refusal {
            return (nil, Diagnostic(.missingPicture, "picture \(name.text.quoted) \(refusal)"))
        }
        do throws(Diagnostic) {
            if name.text.utf8.starts(with: "data:".utf8) { return picture(from: try Self.bytes(inDataURL: name.text)) }
            search.onLookup(PictureIndex.key(of: name.text))
            let sent = search.sent?.entries(named: name.text) ?? []
            if let first = sent.first, !yields(first, toFolderFor: name), let found = try open(sent: sent, for: name) {
                return found
            }
            if let found = try file(named: name) { return found }
            if let found = try document(named: name) { return found }
            if let found = try open(sent: sent, for: name) { return found }
        } catch {
            return (nil, error)
        }
        return (nil, name.isOptional ? nil : absence(of: name))
    }

    func picture(from data: Data) -> Found {
        do throws(Diagnostic) {
            let identity = SentPictures.mark + data.digest
            guard !data.isPDF else {
                return (try PDFPicture(data, page: 0, name: "from data", identity: identity), nil)
            }
            return try bounded(
                PictureFile(
                    .data(data), name: "from data", identity: "\(identity) \(language)", scale: 1, language: language))
        } catch {
            return (nil, error)
        }
    }

    func symbol(_ request: SymbolRequest) -> Found {
        let own = PictureName(request.name.trimmed + ".svg")
        search.onLookup(PictureIndex.key(of: own.text))
        do throws(Diagnostic) {
            for index in library.scan(refreshing: false).indexes {
                // A photo of the same name is no symbol, so its faults do not count.
                guard index.entries(named: own.text).contains(where: { $0.fileName.pathExtension == "svg" }),
                    let file = try choose(own, from: index), file.isVector
                else { continue }
                return request.layer == nil ? (file, file.fault) : (nil, nil)
            }
            return (try library.symbol(request), nil)
        } catch {
            return (nil, error)
        }
    }

    func color(named name: String) throws(Diagnostic) -> Color {
        search.onLookup(PictureIndex.key(of: name))
        return try library.color(named: name)
    }

    /// The file name of somebody's upload must not replace a logo, nor "José" a picture that is called "Jose".
    private func yields(_ sent: PictureIndex.Entry, toFolderFor name: PictureName) -> Bool {
        guard !search.isForStranger || name.isFromData else { return true }
        return sent.path != name.text && !sent.isSpelt(as: name.text)
            && library.scan(refreshing: false).indexes.contains {
                $0.entries(named: name.text).first?.isSpelt(as: name.text) == true
            }
    }

    private func open(sent entries: [PictureIndex.Entry], for name: PictureName) throws(Diagnostic) -> Found? {
        guard let sent = search.sent, let entry = entries.first else { return nil }
        if let rival = entries.dropFirst().first { throw Self.rivalry(entry, rival, for: name) }
        guard !entry.isDocument else { return (try sent.firstPage(of: entry, cache: library.cache), nil) }
        return try bounded(sent.open(entry, language: language, cache: library.cache))
    }

    private func bounded(_ file: PictureFile) throws(Diagnostic) -> Found {
        try file.checkPixels(most: search.mostSentPixels)
        return (file, file.fault)
    }

    private func file(named name: PictureName) throws(Diagnostic) -> Found? {
        for isRetry in [false, true] {
            for index in library.scan(refreshing: isRetry).indexes {
                if let file = try choose(name, from: index) { return (file, file.fault) }
            }
        }
        return nil
    }

    /// The sharpest version of the picture that lies nearest the top; `nil` if the folder has none.
    private func choose(_ name: PictureName, from index: PictureIndex) throws(Diagnostic) -> PictureFile? {
        let entries = index.entries(named: name.text)
        let isUsable: (PictureIndex.Entry) -> Bool = { obstacle(to: $0, in: index, for: name) == nil }
        guard let first = entries.firstIndex(where: isUsable) else { return nil }
        let leader = entries[first]
        let peers = entries[(first + 1)...].prefix { $0.folders.count == leader.folders.count }
        let isVersion: (PictureIndex.Entry) -> Bool = {
            $0.folders == leader.folders && $0.stem.lowercased() == leader.stem.lowercased()
        }
        if let rival = peers.first(where: { !isVersion($0) && isUsable($0) }) {
            throw Self.rivalry(leader, rival, for: name)
        }
        try checkCompany(of: leader, in: index, for: name)
        var best: PictureFile?
        var failure: Diagnostic?
        for entry in [leader] + peers.filter({ isVersion($0) && isUsable($0) }) {
            do {
                let file = try library.open(entry, in: index, language: language)
                if file.rank > best?.rank ?? (0, 0) { best = file }
            } catch {
                failure = failure ?? error
            }
        }
        if best == nil, let failure { throw failure }
        return best
    }

    /// A PDF is a picture only where there is no other of its name.
    private func document(named name: PictureName) throws(Diagnostic) -> Found? {
        for index in library.scan(refreshing: false).indexes {
            let entries = index.documents(named: name.text).filter { obstacle(to: $0, in: index, for: name) == nil }
            guard let entry = entries.first else { continue }
            if let rival = entries.dropFirst().first, rival.folders.count == entry.folders.count {
                throw Self.rivalry(entry, rival, for: name)
            }
            try checkCompany(of: entry, in: index, for: name)
            return (try library.page(0, ofPDFAt: index.path(of: entry), name: entry.path), nil)
        }
        return nil
    }

    /// Why a file that has this name is not the picture.
    private func obstacle(to entry: PictureIndex.Entry, in index: PictureIndex, for name: PictureName) -> String? {
        let path = index.path(of: entry)
        let real = index.realPath(of: entry)
        if name.isFromData || search.isForStranger, entry.isLinked, !library.holds(real) {
            return "\(entry.path) lies behind a link that leaves the picture folders"
        }
        if name.isFromData, let output = search.outputFolder, library.liesInOutput(real, folder: output) {
            return "\(entry.path) lies in the output folder, which is not searched"
        }
        let isOwnOutput = "the file of that name is Placard's own output"
        guard entry.isDocument else { return OwnOutput.isMarked(fileAt: path) ? isOwnOutput : nil }

        if search.isForStranger, OwnOutput.isMarked(pdfAt: path) { return isOwnOutput }
        guard name.text.lowercased().hasSuffix(".pdf") else {
            if name.isFromData { return "a PDF such as \(entry.path) is found only with its extension" }
            return OwnOutput.isMarked(pdfAt: path) ? isOwnOutput : nil
        }
        let isBesideOutput = name.isFromData && search.outputFolder.map { real.hasPrefix($0 + "/") } == true
        return isBesideOutput && OwnOutput.isMarked(pdfAt: path) ? isOwnOutput : nil
    }

    /// A file that has a record's name by chance, such as a scan of a passport, lies apart from the column's other pictures.
    private func checkCompany(of entry: PictureIndex.Entry, in index: PictureIndex, for name: PictureName)
        throws(Diagnostic)
    {
        guard search.areFoldersGuessed, let column = name.column, !name.text.contains("/"), !name.text.contains("\\")
        else {
            return
        }
        let counts = library.homes(of: column) { text in
            for index in library.scan(refreshing: false).indexes {
                let own = PictureName(text, isFromData: true)
                let entries = index.entries(named: own.text) + index.documents(named: own.text)
                if let entry = entries.first(where: { obstacle(to: $0, in: index, for: own) == nil }) {
                    return index.home(of: entry)
                }
            }
            return nil
        }
        let home = index.home(of: entry)
        let rival = counts.filter { $0.key != home && $0.value >= counts[home] ?? 0 }.keys.min()
        guard let rival else { return }
        let problem =
            "picture \(name.text.quoted) would be \(entry.path), but others of its column lie in \(rival.shortened)"
        throw Diagnostic(.missingPicture, problem).hinting(.choosePictureFolder)
    }

    private static func rivalry(_ first: PictureIndex.Entry, _ second: PictureIndex.Entry, for name: PictureName)
        -> Diagnostic
    {
        let advice =
            first.folders == second.folders ? "spell the name as the file does" : "add the subfolder to the name"
        return Diagnostic(
            .missingPicture, "picture \(name.text.quoted) could be \(first.path) or \(second.path); \(advice)")
    }

    private func absence(of name: PictureName) -> Diagnostic {
        let text = name.text
        guard !library.folders.isEmpty || search.sent != nil else {
            return Diagnostic(.missingPicture, "no picture \(text.quoted); no picture folder was given")
        }
        let places =
            search.isForStranger
            ? "the request or the folder"
            : ((search.sent == nil ? [] : ["images"]) + library.folders.map(\.shortened)).joined(separator: ", ")
        let fault = Diagnostic(.missingPicture, "no picture \(text.quoted) in \(places)")
        if let near = text.nearest(in: search.sent?.index.allEntries.flatMap { [$0.path, $0.stem] }.sorted() ?? []) {
            return fault.hinting(.worded("did you mean \(near.quoted)?"))
        }
        let scan = library.scan(refreshing: false)
        // Not even the names of the files that are withheld are told.
        guard !search.isForStranger else {
            let near = scan.names.nearest(to: text).map { PictureName($0, isFromData: true) }
            let isUsable = near.map { near in scan.indexes.contains { (try? choose(near, from: $0)) != nil } } == true
            return fault.hinting(isUsable ? .nearest(text, among: scan.names) : nil)
        }
        for index in scan.indexes {
            let entries = index.entries(named: text) + index.documents(named: text)
            if let reason = entries.first.flatMap({ obstacle(to: $0, in: index, for: name) }) {
                return fault.hinting(.worded(reason))
            }
        }
        let leadsOut =
            ["/", "~", "\\", ".."].contains(where: text.hasPrefix) || text.contains(":/") || text.contains(":\\")
        return fault.hinting(
            leadsOut
                ? .worded("paths and web addresses are not opened, so put the file there and give its name")
                : .nearest(text, among: scan.names))
    }

    private static func bytes(inDataURL url: String) throws(Diagnostic) -> Data {
        let parts = url.utf8.split(separator: UInt8(ascii: ","), maxSplits: 1).map {
            String(decoding: $0, as: UTF8.self)
        }
        let text = parts.count == 2 ? parts[1].removingPercentEncoding ?? parts[1] : ""
        let bytes =
            parts[0].hasSuffix(";base64")
            ? Data(base64Encoded: text, options: .ignoreUnknownCharacters) : Data(text.utf8)
        guard let bytes, !bytes.isEmpty else {
            throw Diagnostic(.picture, "picture \(url.quoted) is a data URL that cannot be read")
        }
        return bytes
    }
}

extension PictureFile {
    fileprivate var rank: (format: Int, sharpness: CGFloat) {
        (format.isPreferred ? 1 : 0, isVector ? .infinity : storedSize.width * storedSize.height)
    }
}
