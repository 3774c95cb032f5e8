import Placard

/// `placard new`: a folder that renders as it is.
enum Starter: String, CaseIterable {
    case badge, labels, catalog, report, invoice, resorts, missions

    static var names: String { allCases.map(\.rawValue).joined(separator: ", ") }

    var summary: String { contents.summary }

    private var contents: (files: [(path: String, text: String)], summary: String, command: String) {
        switch self {
        case .badge:
            (
                BadgeStarter.files, "a badge, its back, a table and pictures",
                "badge.xml people.csv --back back.xml --sheet a4 --crop-marks -o Output/badges.pdf"
            )
        case .labels:
            (
                LabelStarter.files, "an address label and a table of addresses",
                "label.xml addresses.csv --labels avery-l7163 --copies count -o Output/labels.pdf"
            )
        case .catalog:
            (
                CatalogStarter.files, "a catalog, its articles and icons",
                "catalog.xml articles.csv --locale de_DE -o Output/catalog.pdf"
            )
        case .report:
            (ReportStarter.files, "a report and a table of sales", "report.xml sales.csv -o Output/report.pdf")
        case .invoice:
            (InvoiceStarter.files, "an invoice and a table of order lines", "invoice.xml lines.csv -o Output")
        case .resorts:
            (ResortStarter.files, "the resort card, a table and pictures", "resort.xml resorts.csv -f png,pdf")
        case .missions:
            (
                MissionStarter.files, "the mission sheet, its two tables and pictures",
                "mission.xml missions.json --with astronauts=astronauts.csv -f png,pdf"
            )
        }
    }

    func write(to folder: String) throws(Diagnostic) -> ExitStatus {
        let files = contents.files.map { (url: URL(filePath: folder).appending(path: $0.path), text: $0.text) }
        if let taken = files.first(where: { FileManager.default.fileExists(atPath: $0.url.path) }) {
            throw Diagnostic(.output, "\(taken.url.path.shortened) exists, and is not replaced; choose another folder")
        }
        for file in files {
            do {
                try FileManager.default.createDirectory(
                    at: file.url.deletingLastPathComponent(), withIntermediateDirectories: true)
                try Data(file.text.utf8).write(to: file.url, options: .atomic)
            } catch {
                throw Diagnostic(.output, "cannot write \(file.url.path.shortened): \(error.localizedDescription)")
            }
        }
        let isPlain = folder.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
        Console.output(
            """
            Wrote \(contents.summary) to \(folder). To render it:

              cd \(isPlain ? folder : "'\(folder.replacing("'", with: #"'\''"#))'")
              placard render \(contents.command)

            To see each change as you edit, add --proof --watch and open Output/index.html.

            """)
        return .success
    }
}
