import Foundation
import PlacardComponents
import PlacardLayout

/// A title, tiles with the key figures, charts, and a table.
package struct ReportSheet: View {
    package struct Figure {
        let column: String
        package let isAverage: Bool
        let text: String

        package init(column: String, isAverage: Bool, text: String) {
            self.column = column
            self.isAverage = isAverage
            self.text = text
        }
    }

    @Environment(\.words) private var words: Words
    @Environment(\.locale) private var locale: Locale
    @Environment(\.sheetScale) private var pageScale: PageScale
    private let title: String
    private let subtitle: String
    private let rowCount: Int
    /// The rows that could not be read.
    private let leftOutCount: Int
    private let figures: [Figure]
    private let charts: [ReportChart]
    private let table: AnyView

    package init(
        title: String, subtitle: String, rowCount: Int, leftOutCount: Int, figures: [Figure], charts: [ReportChart],
        table: AnyView
    ) {
        self.charts = charts
        self.title = title
        self.subtitle = subtitle
        self.rowCount = rowCount
        self.leftOutCount = leftOutCount
        self.figures = figures
        self.table = table
    }

    /// A larger page is chosen to hold more, so the type does not grow with it.
    private func scale(_ length: CGFloat) -> CGFloat { max(0.8 * length, min(length, pageScale(length))) }

    package var body: some View {
        let count = rowCount.formatted(.number.locale(locale))
        let rows: (Int) -> String = { "\($0.formatted(.number.locale(locale))) \($0 == 1 ? words.row : words.rows)" }
        // A tile for the count alone would be mostly empty.
        let line = [
            subtitle, figures.isEmpty ? rows(rowCount) : "",
            leftOutCount > 0 ? "\(rows(leftOutCount)) \(words.leftOut)" : "",
        ].filter { !$0.isEmpty }
        VStack(alignment: .leading, spacing: 0) {
            Text(title).font(.system(size: scale(26), weight: .bold)).tracking(scale(-0.3)).accented()
                .accessibilityHeading(.h1)
            if !line.isEmpty {
                Text(line.joined(separator: "  ·  ")).font(.system(size: scale(11))).foregroundColor(.secondary)
                    .padding(.top, scale(3))
            }
            if !figures.isEmpty {
                tiles(
                    [(words.rows, count)]
                        + figures.map { figure in
                            let kind = figure.isAverage ? words.average : words.total
                            let saysSo = figure.column.lowercased().split(separator: " ").contains(
                                kind.lowercased()[...])
                            return (saysSo ? figure.column : "\(kind) \(figure.column)", figure.text)
                        }
                )
                .padding(.top, scale(16))
            }
            ForEach(Array(stride(from: 0, to: charts.count, by: 2)), id: \.self) { first in
                chartRow(Array(charts[first...].prefix(2))).font(.system(size: scale(9))).padding(.top, scale(18))
            }
            table.font(.system(size: scale(9))).minimumScaleFactor(0.7).padding(.top, scale(18))
        }
        .followingLocale().navigationTitle(title)
    }

    /// Charts side by side have one height.
    private func chartRow(_ row: [ReportChart]) -> some View {
        let height = row.map(\.neededHeight).max() ?? 0
        return HStack(alignment: .top, spacing: scale(24)) {
            ForEach(row.indices, id: \.self) { row[$0].sized(to: height) }
        }
        .keepTogether()
    }

    /// Up to four to a line, in lines of about one length.
    private func tiles(_ all: [(label: String, text: String)]) -> some View {
        let lineCount = (all.count + 3) / 4
        let lines = (0..<lineCount).map {
            (all.count * $0 + lineCount - 1) / lineCount..<(all.count * ($0 + 1) + lineCount - 1) / lineCount
        }
        let longest = all.flatMap { $0.text.split(separator: "\n") }.map(\.count).max() ?? 0
        let size = scale(min(20, 690 / CGFloat(max(3, lines[0].count)) / CGFloat(max(1, longest))))
        return VStack(spacing: scale(8)) {
            ForEach(lines, id: \.self) { line in
                HStack(alignment: .top, spacing: scale(8)) {
                    ForEach(line, id: \.self) { tile(all[$0].label, all[$0].text, size: size) }
                }
                .fixedSize(horizontal: false, vertical: true)
            }
        }
    }

    private func tile(_ label: String, _ text: String, size: CGFloat) -> some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(label.asColumnTitle(in: locale)).font(.system(size: scale(7.2), weight: .semibold)).tracking(
                scale(0.3)
            )
            .foregroundColor(.secondary).fixedSize(horizontal: false, vertical: true)
            Spacer(minLength: scale(8))
            Text(text.isEmpty ? "–" : text).font(.system(size: size, weight: .semibold)).lineLimit(
                text.count(where: \.isNewline) + 1
            )
            .minimumScaleFactor(0.3)
        }
        .padding(EdgeInsets(top: scale(11), leading: scale(12), bottom: scale(9), trailing: scale(12)))
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        .background(Color.band.orAccent(opacity: 0.08), in: .rect(cornerRadius: scale(7)))
    }
}
