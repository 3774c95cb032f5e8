import Foundation
import PlacardLayout
import Testing

struct ShapeTests {
    private func strokes(_ view: some View) throws -> [(path: Path, width: CGFloat)] {
        try measure(width: 100, height: 60) { view }.pages.flatMap(\.strokes)
    }

    @Test func strokeStraddlesTheEdgeAndABorderLiesInside() throws {
        #expect(try strokes(Rectangle().stroke(lineWidth: 10)).map(\.path.boundingRect.brief) == ["0,0 100x60"])
        #expect(try strokes(Capsule().strokeBorder(lineWidth: 10)).map(\.path.boundingRect.brief) == ["5,5 90x50"])
        #expect(try strokes(Color.red.border(.blue)).map(\.width) == [1])
        #expect(try strokes(Color.red.border(.blue, width: 0).border(.blue, width: -1)).isEmpty)
    }

    @Test func aQuadraticCurveBecomesTheSameCubic() {
        var (quadratic, cubic) = (Path(), Path())
        quadratic.move(to: .zero)
        quadratic.addQuadCurve(to: CGPoint(x: 90, y: 0), control: CGPoint(x: 30, y: 60))
        cubic.move(to: .zero)
        cubic.addCurve(to: CGPoint(x: 90, y: 0), control1: CGPoint(x: 20, y: 40), control2: CGPoint(x: 50, y: 40))
        #expect("\(quadratic)" == "\(cubic)")
    }

    @Test func modifiersForScreensChangeNothing() throws {
        let view = Color.red.ignoresSafeArea().navigationBarTitleDisplayMode(.inline).padding(5)
        #expect(try measure(width: 100, height: 60) { view }.fills == [["5,5 90x50"]])
    }

    @Test func aStyleAsAnOverlayCoversItsView() throws {
        let page = try measure(width: 100) { Divider().overlay(.red).padding(2) }
        #expect(page.fills == [["2,2 96x1", "2,2 96x1"]])
    }

    @Test func borderKeepsTheOuterRadius() throws {
        let shape = RoundedRectangle(cornerRadius: 20, style: .circular)
        #expect(try strokes(shape.strokeBorder(lineWidth: 10)).map { start(of: $0.path) } == ["80,5"])
        #expect(try strokes(shape.inset(by: 2).strokeBorder(lineWidth: 6)).map { start(of: $0.path) } == ["80,5"])
        #expect(try strokes(shape.strokeBorder(lineWidth: 44)).map { start(of: $0.path) } == ["22,22"])
    }

    @Test func radiusIsLimitedAndContinuousCornersStartEarlier() {
        let rect = CGRect(x: 0, y: 0, width: 100, height: 60)
        #expect([500, 10, -5].map { start(of: Path(roundedRect: rect, cornerRadius: $0)) } == ["70,0", "84,0", "0,0"])
    }

    @Test func shapesDrawInTheirOwnFrames() throws {
        let line = Path { $0.addLines([.zero, CGPoint(x: 10, y: 20)]) }
        #expect(try measure { line.frame(width: 30, height: 30).padding(5) }.fills == [["5,5 10x20"]])
        #expect(try measure { Circle().frame(width: 100, height: 60) }.fills == [["20,0 60x60"]])
    }

    @Test func effectsLeaveLayoutAlone() throws {
        let turned = try measure { block(40, 20).rotationEffect(.degrees(90)) }
        #expect(turned.size == "40x20")
        #expect(turned.fills == [["10,-10 20x40"]])
        #expect(
            try measure { block(40, 20).rotationEffect(.degrees(90), anchor: .topLeading) }.fills == [["-20,0 20x40"]])
        #expect(
            try measure {
                block(40, 20).offset(x: 3)
                block(5, 5).hidden()
            }.fills == [["3,0 40x20"]])
    }

    private func start(of path: Path) -> String? {
        if case .move(let point) = path.elements.first { point.brief } else { nil }
    }
}
