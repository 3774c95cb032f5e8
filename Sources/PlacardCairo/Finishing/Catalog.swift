import CPictures
import Foundation
import PlacardCore

/// What standards ask of a file as a whole: metadata, an output intent, and resources that are stated in full.
struct Catalog {
    private static let mediaTypes: [String: String] = [
        "csv": "text/csv", "tsv": "text/tab-separated-values", "txt": "text/plain", "xml": "text/xml",
        "json": "application/json",
        "pdf": "application/pdf", "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg",
        "zip": "application/zip",
    ]

    private let file: PDFFile
    private let options: PDFOptions
    private let date: String
    private let srgb: PDFObject?

    init(_ file: PDFFile, options: PDFOptions, date: String) throws(CodecFailure) {
        self.file = file
        self.options = options
        self.date = date
        srgb =
            options.isArchival || options.isForPress
            ? file.stream(try Data { pl_srgb_profile(&$0, &$1) }, ["N": "3"]) : nil
    }

    private var pdfDate: PDFObject { file.text("D:" + date.filter(\.isNumber) + "Z") }

    func claimStandards(title: String?, digest: String) {
        let title = title.map {
            String(
                String.UnicodeScalarView(
                    $0.printable.withinPDFLimit.unicodeScalars.filter { !$0.properties.isNoncharacterCodePoint }))
        }
        let maker = file.text(OwnOutput.name)
        let info = file.dictionary(
            options.isForPress ? "/Trapped /False /GTS_PDFXVersion (PDF/X-4)" : "",
            [
                "Title": title.map(file.text), "Creator": maker, "Producer": maker, "CreationDate": pdfDate,
                "ModDate": pdfDate,
            ])
        file.trailer["Info"] = info.indirect
        let metadata = XMP(options: options, title: title, date: date, digest: digest)
        file.root["Metadata"] = file.stream(Data(metadata.text.utf8), ["Type": "/Metadata", "Subtype": "/XML"])
        file.root["Lang"] = file.text(options.language)
        if title != nil { file.root["ViewerPreferences"] = file.dictionary("/DisplayDocTitle true") }
        guard let profile = options.outputProfile.map({ $0.stream(in: file, ["N": "4"]) }) ?? srgb else { return }
        let name = file.text(options.outputProfile?.name ?? "sRGB IEC61966-2.1")
        let kinds = (options.isForPress ? ["GTS_PDFX"] : []) + (options.isArchival ? ["GTS_PDFA1"] : [])
        file.root["OutputIntents"] = file.array(
            kinds.map {
                file.dictionary(
                    "/Type /OutputIntent /S /\($0)",
                    ["OutputConditionIdentifier": name, "Info": name, "DestOutputProfile": profile])
            })
    }

    func completeResources() {
        let space = srgb.flatMap { options.isForPress ? file.array([file.name("ICCBased"), $0]).indirect : nil }
        var walk = ResourceWalk()
        for index in 0..<file.pageCount {
            walk.visit(file.page(index)) { kind, object in
                switch kind {
                case .resources: if let space { object.opening("ColorSpace")["DefaultRGB"] = space }
                case .font: complete(font: object["DescendantFonts"]?.items.first ?? object)
                case .image, .shading:
                    for key in ["Interpolate", "Alternates", "OPI"] { object[key] = nil }
                    if let space, object["ColorSpace"]?.name == "DeviceRGB" { object["ColorSpace"] = space }
                case .form: if let space, object["Group"]?["CS"]?.name == "DeviceRGB" { object["Group"]?["CS"] = space }
                case .state: break
                }
            }
        }
    }

    func attach() {
        guard !options.attachments.isEmpty else { return }
        // A name tree is in order of its keys' bytes, so the keys are numbers.
        let entries = options.attachments.enumerated().map { index, attachment -> (key: PDFObject, file: PDFObject) in
            let stream = attachment.stream(in: file, ["Type": "/EmbeddedFile"])
            stream["Subtype"] = file.name(
                Self.mediaTypes[URL(filePath: attachment.name).pathExtension.lowercased()] ?? "application/octet-stream"
            )
            stream["Params"] = file.dictionary("/Size \(attachment.data.count)", ["ModDate": pdfDate])
            let name = file.text(attachment.name)
            let entry = file.dictionary(
                "/Type /Filespec /AFRelationship /Data",
                ["F": name, "UF": name, "Desc": name, "EF": file.dictionary("", ["F": stream, "UF": stream])])
            return (file.text(String(format: "%04d", index)), entry.indirect)
        }
        file.root.opening("Names")["EmbeddedFiles"] = file.dictionary(
            "", ["Names": file.array(entries.flatMap { [$0.key, $0.file] })])
        file.root["AF"] = file.array(entries.map(\.file))
    }

    /// The lists of a font's glyphs are optional, and wrong in many files.
    private func complete(font: PDFObject) {
        if font["Subtype"]?.name == "CIDFontType2", font["CIDToGIDMap"] == nil {
            font["CIDToGIDMap"] = file.name("Identity")
        }
        for key in ["CIDSet", "CharSet"] { font["FontDescriptor"]?[key] = nil }
    }
}
