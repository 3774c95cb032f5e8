/// The options that say how pages go on paper.
extension Job {
    private static let needs: KeyValuePairs<Option, [Option]> = [
        .gap: [.sheet], .sheetMargin: [.sheet], .grid: [.sheet], .origin: [.grid], .booklet: [.sheet],
        .startAt: [.labels, .sheet], .flip: [.back, .booklet], .backOffset: [.back, .booklet],
    ]
    private static let setByLabels: [Option] = [.page, .landscape, .sheet, .sheetMargin, .grid, .gap, .origin]

    var printSetup: PrintSetup {
        get throws(UsageError) {
            try checkPrintingOptions()
            var setup: PrintSetup
            if let stock = try stock { setup = PrintSetup(labels: stock) } else { setup = try ownSheet }
            setup.bleed = try arguments.length(.bleed) ?? 0
            setup.hasCropMarks = arguments.has(.cropMarks)
            setup.flip = try arguments.choice(.flip, ["long": .long, "short": .short]) ?? .long
            setup.startAt = try arguments.count(.startAt) ?? 1
            setup.offset = try lengths(.offset, mayBeNegative: true) ?? .zero
            setup.backOffset = try lengths(.backOffset, mayBeNegative: true)
            setup.isBooklet = arguments.has(.booklet)
            return setup
        }
    }

    /// The size that `--page` or `--labels` gives.
    var statedPage: PageSize? {
        get throws(UsageError) { try arguments.has(.labels) ? stock?.size : arguments.pageSize(.page) }
    }

    /// Half of a booklet's sheet.
    var foldedPage: PageSize? {
        get throws(UsageError) {
            guard arguments.has(.booklet), let sheet = try arguments.pageSize(.sheet)?.landscape else { return nil }
            return PageSize(width: sheet.width / 2, height: sheet.height)
        }
    }

    var copies: Batch.Copies? {
        get throws(UsageError) {
            try arguments.value(.copies, expected: "a whole number from 0 to \(Limits.copies), or a field's name") {
                text in
                guard text.contains(where: \.isLetter) else {
                    return Int(text.trimmed).flatMap { (0...Limits.copies).contains($0) ? .count($0) : nil }
                }
                return .field(text)
            }
        }
    }

    private var stock: LabelStock? {
        get throws(UsageError) {
            try arguments.value(
                .labels,
                expected: "a stock that --labels list names; describe any other with --page, --sheet and --grid",
                parse: LabelStock.init)
        }
    }

    private var ownSheet: PrintSetup {
        get throws(UsageError) {
            var setup = PrintSetup(
                sheet: try arguments.pageSize(.sheet), sheetMargin: try arguments.length(.sheetMargin) ?? 0)
            if arguments[.gap]?.contains(",") == true, let gaps = try lengths(.gap) {
                (setup.gap, setup.rowGap) = (gaps.width, gaps.height)
            } else {
                setup.gap = try arguments.length(.gap) ?? 0
            }
            setup.grid = try arguments.value(.grid, expected: "columns and rows, such as 2x7") { text in
                let counts = text.lowercased().split(omittingEmptySubsequences: false) { "x×".contains($0) }.map {
                    Int($0.trimmed) ?? 0
                }
                return counts.count == 2 && !counts.contains(0)
                    ? PrintSetup.Grid(columns: counts[0], rows: counts[1]) : nil
            }
            setup.origin = try lengths(.origin).map { CGPoint(x: $0.width, y: $0.height) }
            return setup
        }
    }

    private func checkPrintingOptions() throws(UsageError) {
        if arguments.has(.labels), let rival = (Self.setByLabels + [.booklet]).first(where: arguments.has) {
            throw UsageError("--labels sets the sheet, the card and the grid, so it does not go with --\(rival.name)")
        }
        for (option, others) in Self.needs where arguments.has(option) && !others.contains(where: arguments.has) {
            throw UsageError("--\(option.name) needs \(others.map { "--\($0.name)" }.joined(separator: " or "))")
        }
    }

    /// `2,5mm` is refused, since its comma may be a decimal one.
    private func lengths(_ option: Option, mayBeNegative: Bool = false) throws(UsageError) -> CGSize? {
        try arguments.value(option, expected: "two lengths, across and down, each with its unit, such as 2.5mm,0mm") {
            text in
            let parts = text.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed)
            let lengths = parts.compactMap(CGFloat.init(length:)).filter { mayBeNegative || $0 >= 0 }
            guard parts.count == 2, lengths.count == 2 else { return nil }
            let hasUnit = parts.map { $0.last?.isLetter == true }
            return hasUnit[0] == hasUnit[1] || hasUnit[0] && lengths[1] == 0
                ? CGSize(width: lengths[0], height: lengths[1]) : nil
        }
    }
}
