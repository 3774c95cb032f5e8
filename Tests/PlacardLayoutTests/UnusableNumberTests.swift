import Foundation
import PlacardLayout
import Testing

struct UnusableNumberTests {
    private static let numbers: [CGFloat] = [.nan, .infinity, -.infinity, -50]

    private func views(_ x: CGFloat) -> [AnyView] {
        let text = Text("aa bb\n\ncc")
        let proposing = Proposing(offer: ProposedViewSize(width: x, height: x))
        let image = Image("40x20").resizable()
        let views: [any View] = [
            text.frame(width: x, height: x), text.frame(minWidth: x, idealWidth: x, maxWidth: x, maxHeight: x),
            text.padding(x), text.offset(x: x), text.opacity(x), text.rotationEffect(.degrees(x)), text.tracking(x),
            text.lineSpacing(x), text.paragraphSpacing(x), text.minimumScaleFactor(x).lineLimit(-1),
            text.layoutPriority(x), text.cornerRadius(x), text.border(.red, width: x),
            text.containerRelativeFrame(.horizontal, count: 0, span: -1, spacing: x),
            image.aspectRatio(x, contentMode: .fill),
            image.minimumResolution(x).focalPoint(UnitPoint(x: x, y: x)).clipped(),
            VStack(spacing: x) {
                text
                Spacer(minLength: x)
                text
            },
            ScrollView(.horizontal) {
                HStack(spacing: x) {
                    text
                    text
                }
            },
            Grid(horizontalSpacing: x, verticalSpacing: x) {
                GridRow {
                    text.gridCellColumns(.min)
                    text
                }
            },
            Circle().inset(by: x), Path { $0.addLines([.zero, CGPoint(x: x, y: 1), CGPoint(x: 5, y: 5)]) },
            Rectangle().stroke(style: StrokeStyle(dash: [x], dashPhase: x)),
            leaf { _ in CGSize(width: x, height: x) }.background(.red), proposing { text.background(.red) },
            proposing { image },
            proposing {
                HStack {
                    Color.red
                    text
                }
            },
        ]
        return views.map { AnyView($0) }
    }

    /// A back end turns coordinates into integers, so none may be infinite or not a number.
    @Test(arguments: numbers)
    func nothingUnusableReachesTheDisplayList(number: CGFloat) throws {
        for (index, view) in views(number).enumerated() {
            let documents = [
                fiveLinePages {
                    view
                    Text("end")
                },
                .card(page: .a7) {
                    HStack {
                        view
                        Spacer()
                    }
                },
            ]
            // Most are refused.
            for page in documents.flatMap({ (try? Rendered($0).pages) ?? [] }) {
                let coordinates = page.leaves { item, _ in Self.numbers(in: item) }.joined()
                #expect(coordinates.allSatisfy { $0.isFinite }, "view \(index)")
            }
        }
    }

    private static func numbers(in item: DisplayItem) -> [CGFloat] {
        switch item {
        case .fill(let path, _, let box, _): [box.minX, box.minY] + numbers(in: path)
        case .stroke(let path, _, _, let style): style.dash + [style.dashPhase] + numbers(in: path)
        case .glyphs(let run): [run.origin.x, run.origin.y, run.width]
        case .picture(_, let frame): numbers(in: Path(frame))
        default: []
        }
    }

    private static func numbers(in path: Path) -> [CGFloat] {
        path.elements.flatMap { element -> [CGFloat] in
            switch element {
            case .move(let point), .line(let point), .curve(_, _, let point): [point.x, point.y]
            case .close: []
            }
        }
    }

    @Test(arguments: numbers)
    func mistakeIsReported(number: CGFloat) throws {
        let framed = { try measure { Color.red.frame(width: number) } }
        #expect(try number.isFinite ? framed().warnings == [.look] : failure(framed) == .layout)
        #expect(failure { try measure { Text("a").font(.system(size: number)) } } == .layout)
        #expect(failure { try Rendered(Document(page: PageSize(width: number, height: number)) { Text("a") }) } != nil)
    }

    @Test func whatCannotBeDrawnIsReported() throws {
        #expect(failure { try measure { Path { $0.addLines([.zero, CGPoint(x: CGFloat.nan, y: 1)]) } } } == .layout)
    }

    @Test func sizesAreNeverNegative() throws {
        #expect(try measure { Text("a\nb").lineSpacing(-50) }.size == "5x0")
        #expect(try measure { leaf { _ in CGSize(width: -5, height: CGFloat.nan) } }.size == "0x0")
    }
}
