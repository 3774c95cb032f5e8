import Foundation

/// The colour and the range of a column's bars or heat. The columns of a cross-tab share one.
package final class FigureScale {
    fileprivate let color: Color
    fileprivate var range: ClosedRange<Double>?
    private let isFixed: Bool

    /// With no `range`, it is that of the figures.
    package init(_ color: Color, range: ClosedRange<Double>? = nil) {
        self.color = color
        self.range = range
        isFixed = range != nil
    }

    fileprivate func include(_ figure: Double, of title: String) throws(Diagnostic) {
        guard figure.isFinite, !isFixed || range?.contains(figure) == true else {
            throw Diagnostic(
                .figure,
                "the column \(title.quoted) has a value, \(figure), that lies outside the range of its bars or its heat"
            )
        }
        range = min(figure, range?.lowerBound ?? figure)...max(figure, range?.upperBound ?? figure)
    }

    /// Figures of one sign go from the palest to the deepest. Below zero the colour is red, or blue beside a red.
    fileprivate func ground(of figure: Double, in environment: EnvironmentValues) -> RGBA {
        let (least, most) = (range?.lowerBound ?? 0, range?.upperBound ?? 0)
        let (palest, deepest) = (least < 0 && most > 0 ? 0 : min(abs(least), abs(most)), max(abs(least), abs(most)))
        let share = deepest > palest ? (abs(figure) - palest) / (deepest - palest) : figure == 0 ? 0 : 0.5
        var full = color.rgba(in: environment)
        if figure < 0 {
            let isRed = full.red > 1.5 * max(full.green, full.blue)
            full = (isRed ? Color(0x1F5FBF, 0x4C9BFF) : Color(0xC62830, 0xFF6A60)).rgba(in: environment)
        }
        return full.faded(to: 0.05 + 0.8 * share).over(environment.pageColor)
    }

    /// Where a figure's bar starts and ends, as shares of the room. Each starts at zero.
    fileprivate func bar(of figure: Double) -> ClosedRange<Double>? {
        let (least, most) = (min(0, range?.lowerBound ?? 0) / 2, max(0, range?.upperBound ?? 0) / 2)
        return figure == 0
            ? nil : (min(0, figure / 2) - least) / (most - least)...(max(0, figure / 2) - least) / (most - least)
    }
}

extension TableContent {
    /// With heat as grounds, text that can be read on each ground, and a further column for each one's bars.
    func paintingFigures(in environment: EnvironmentValues) throws -> TableContent {
        var content = self
        let em = environment.font?.size ?? 9
        content.columns = try columns.flatMap { column -> [Column] in
            guard column.bar != nil || column.heat != nil else { return [column.withLegibleText] }
            let figures = try (0..<rowCount).map(column.figure)
            for scale in [column.bar, column.heat] {
                for case let figure? in figures { try scale?.include(figure, of: column.title) }
            }
            var painted = column
            if let heat = column.heat {
                painted.ground = { row, environment in
                    try figures[row].map { Color(heat.ground(of: $0, in: environment)) }
                        ?? column.ground?(row, environment)
                }
            }
            guard let scale = column.bar else { return [painted.withLegibleText] }
            var bars = Column(title: "") { row, _ in
                figures[row].flatMap(scale.bar).map { .view(AnyView(FigureBar(span: $0, color: scale.color, em: em))) }
                    ?? .blank("")
            }
            (bars.minWidth, bars.maxWidth, bars.alignment) = (FigureBar.ems * em, FigureBar.ems * em, .leading)
            bars.spanningTitles = column.spanningTitles
            bars.staysWithPrevious = true
            return [painted.withLegibleText, bars]
        }
        return content
    }
}

extension TableContent.Column {
    /// A cell's own colour still wins, as far as it can be read on heat.
    fileprivate var withLegibleText: TableContent.Column {
        guard let ground else { return self }
        var column = self
        column.key = { _ in nil }
        column.cell = { row, environment in
            let plain = try self.cell(row, environment)
            guard let color = try ground(row, environment)?.rgba(in: environment).over(environment.pageColor) else {
                return plain
            }
            let cell = heat == nil ? plain : plain.styled { $0.environment(\.heatGround, color) }
            var ink = Color.primary.rgba(in: environment)
            if case .solid(let own)? = environment.foreground?.paint { ink = own }
            return ink.contrast(with: color) >= RGBA.legibleContrast
                ? cell : cell.styled { $0.foregroundColor(Color(color.lettering)) }
        }
        return column
    }
}

private enum HeatGroundKey: EnvironmentKey {
    static let defaultValue: RGBA? = nil
}

extension EnvironmentValues {
    /// What lies behind a table's cell, where its author could not know.
    var heatGround: RGBA? {
        get { self[HeatGroundKey.self] }
        set { self[HeatGroundKey.self] = newValue }
    }
}

private struct FigureBar: View {
    static let ems: CGFloat = 7

    let span: ClosedRange<Double>
    let color: Color
    let em: CGFloat

    var body: some View {
        let width = Self.ems * em
        // The least figure still shows which way it goes.
        let length = max(0.5, width * (span.upperBound - span.lowerBound))
        color.frame(width: length, height: 0.8 * em).padding(.leading, min(width * span.lowerBound, width - length))
            .frame(width: width, alignment: .leading).accessibilityHidden(true)
    }
}
