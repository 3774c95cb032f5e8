import Foundation
import PlacardLayout

/// A finished document, set in 10 pt type: 5 pt to a character and 10 pt to a line.
struct Rendered {
    let shaper = FixedShaper()
    let pagination: Pagination
    let pages: [Page]
    let warnings: [Diagnostic.Kind]

    init(
        _ document: Document, isTransparent: Bool = true,
        allowing allowed: Set<Diagnostic.Kind> = Set(Diagnostic.Kind.allowable)
    ) throws(Diagnostic) {
        let session = LayoutSession(shaper: shaper, pictures: SizedPictures(), codes: DiagonalCodes())
        session.contract = Contract(allowed: allowed)
        session.listsBoxes = true
        var environment = EnvironmentValues()
        environment.font = .system(size: 10)
        pagination = try Pagination(document, environment: environment, isTransparent: isTransparent, session: session)
        var drawn: [Page] = []
        do { try pagination.pages().handOver { drawn.append($0) } } catch { throw .wrapping(error) }
        pages = drawn
        warnings = try session.warnings().map(\.kind)
    }

    var size: String { pagination.contentSize.brief }
    var runs: [GlyphRun] { pages.flatMap(\.runs) }
    var texts: [String] { runs.map(\.text) }
    var origins: [String] { runs.map(\.origin.brief) }
    /// Each page's words, with a bar between pages.
    var outline: String { pages.map { $0.words.joined(separator: " ") }.joined(separator: " | ") }
    var fills: [[String]] { pages.map(\.fills) }

    subscript(id: AnyHashable) -> String? { pagination.frames[id]?.brief }
}

func measure(width: CGFloat? = nil, height: CGFloat? = nil, @ViewBuilder _ content: () -> some View) throws -> Rendered
{
    try Rendered(.cropped(width: width, height: height, content: content))
}

/// Pages of 100 x 50 pt, which hold five lines.
func fiveLinePages(@ViewBuilder _ content: () -> some View) -> Document {
    Document(page: PageSize(width: 100, height: 50), margins: EdgeInsets()) { column(content) }
}

func flow(@ViewBuilder _ content: () -> some View) throws -> Rendered { try Rendered(fiveLinePages(content)) }

func column(@ViewBuilder _ content: () -> some View) -> some View {
    VStack(alignment: .leading, spacing: 0, content: content).frame(maxWidth: .infinity, alignment: .leading)
}

/// The kind of error that `work` ends in.
func failure<Result>(_ work: () throws -> Result) -> Diagnostic.Kind? {
    do { _ = try work() } catch { return (error as? Diagnostic)?.kind }
    return nil
}

extension Page {
    func leaves<Value>(_ pick: (DisplayItem, Transform) -> Value?) -> [Value] {
        var values: [Value] = []
        forEachLeaf { item, transform, _ in pick(item, transform).map { values.append($0) } }
        return values
    }

    var runs: [GlyphRun] { leaves { item, _ in if case .glyphs(let run) = item { run } else { nil } } }
    var words: [String] { runs.map { $0.text.filter { $0 != "_" } } }

    var fillFrames: [CGRect] {
        leaves { if case .fill(let path, _, _, _) = $0 { $1.bounds(of: path.boundingRect) } else { nil } }
    }
    var fills: [String] { fillFrames.map(\.brief) }

    var pictures: [CGRect] { leaves { if case .picture(_, let frame) = $0 { $1.bounds(of: frame) } else { nil } } }

    var strokes: [(path: Path, width: CGFloat)] {
        leaves { item, _ in if case .stroke(let path, _, _, let style) = item { (path, style.lineWidth) } else { nil } }
    }

    var links: [LinkTarget] { leaves { item, _ in if case .link(_, let target) = item { target } else { nil } } }
}

extension ResolvedStyle {
    var color: RGBA? { if case .solid(let color) = paint { color } else { nil } }
}

extension Color {
    var light: RGBA? { _paint(in: EnvironmentValues()).color }
}

// Geometry is compared as text, to a hundredth of a point: that absorbs rounding, and a failure is easy to read.
private func number(_ value: CGFloat) -> String { String(format: "%g", Double((value * 100).rounded() / 100 + 0)) }

extension CGPoint {
    var brief: String { "\(number(x)),\(number(y))" }
}

extension CGSize {
    var brief: String { "\(number(width))x\(number(height))" }
}

extension CGRect {
    var brief: String { "\(origin.brief) \(size.brief)" }
}
