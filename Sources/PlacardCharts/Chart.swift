import Foundation
import PlacardLayout

/// Marks on axes, with a legend. It takes the size on offer, and stays whole at a page break.
public struct Chart: View {
    @Environment(\.self) private var environment: EnvironmentValues
    private let marks: [Mark]

    /// Makes a chart of some marks.
    public init(@ChartContentBuilder content: () -> some ChartContent) { marks = content()._marks.marks }

    /// Makes a chart with marks for each element.
    public init<Data: Sequence>(_ data: Data, @ChartContentBuilder content: (Data.Element) -> some ChartContent) {
        marks = data.flatMap { content($0)._marks.marks }
    }

    /// Makes a chart with marks for each element. A page never changes, so `id` need not be unique.
    public init<Data: Sequence>(
        _ data: Data, id: KeyPath<Data.Element, some Hashable>,
        @ChartContentBuilder content: (Data.Element) -> some ChartContent
    ) {
        self.init(data, content: content)
    }

    private var settings: ChartSettings {
        var settings = environment.chartSettings
        if let paint = environment.foreground, settings.followsForeground, settings.styles.isEmpty,
            marks.allSatisfy({ $0.styleKey == nil })
        {
            settings.styles = [AnyShapeStyle { _ in paint }]
        }
        return settings
    }

    public var body: some View {
        let settings = settings
        switch Result(catching: { () throws(Diagnostic) in try Plot(marks, settings: settings, in: environment) }) {
        case .failure(let fault): FaultView(environment.placing(fault))
        case .success(let plot):
            let look = ChartLook(in: environment)
            Drawing {
                size(of: plot, for: $0, em: look.em)
            } draw: { frame, pen in
                pen.describing(plot.description(settings: settings, in: pen.environment)) {
                    ChartPainter(plot: plot, settings: settings, look: look, pen: pen).paint(in: frame)
                }
            }
        }
    }

    /// Where the height is open, lying bars get a line each.
    private func size(of plot: Plot, for proposal: ProposedViewSize, em: CGFloat) -> CGSize {
        let width = proposal.width ?? proposal.height.flatMap { $0.isFinite ? $0 * ($0 < 40 ? 6 : 1.6) : nil } ?? 320
        let lines = CGFloat(plot.y.categories.count) * max(1, CGFloat(plot.slotCount) * 0.6)
        let height =
            lines > 0
            ? min(lines * 2 * em + 5 * em, 0.9 * environment.contentSize.height, 2000) : min(0.6 * width, 26 * em)
        return CGSize(width: width, height: proposal.height ?? height)
    }
}
