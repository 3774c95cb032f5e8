import Foundation
import Placard
import Testing

struct EffectTests {
    private static let formats: [OutputFormat] = [.png, .pdf, .svg]
    private let red = Color(hex: 0xFF0000)
    private let blue = Color(hex: 0x0000FF)

    private func pixels(_ view: some View, _ format: OutputFormat) throws -> Pixels {
        try Sandbox().drawnPixels(view, as: format)
    }

    @Test(arguments: formats)
    func aShadowFallsOffAsAGaussian(format: OutputFormat) throws {
        let shown = try pixels(
            red.frame(width: 60, height: 60).shadow(color: .black, radius: 4, y: 10).padding(30), format)
        #expect(shown.has([255, 0, 0], x: 120, y: 120) && shown.has([255, 255, 255], x: 120, y: 40))
        // Half at the shadow's edge, and 16% one radius further.
        #expect(
            shown.has([130, 130, 130], x: 120, y: 200, tolerance: 16)
                && shown.has([215, 215, 215], x: 120, y: 208, tolerance: 14))
    }

    @Test func textUnderAShadowStaysText() throws {
        let box = try Sandbox()
        try box.draw(Text("Summit").shadow(radius: 3).padding(), as: .pdf)
        #expect(try box.text(ofPDF: "drawn.pdf") == "Summit")
    }

    @Test(arguments: formats)
    func aBlurMixesNeighbours(format: OutputFormat) throws {
        let halves = HStack(spacing: 0) {
            red
            blue
        }
        #expect(
            try pixels(halves.frame(width: 80, height: 80).blur(radius: 5), format).has(
                [127, 0, 127], x: 80, y: 80, tolerance: 20))
    }

    @Test(arguments: formats)
    func aMaskShowsWhatItCovers(format: OutputFormat) throws {
        let shown = try pixels(red.frame(width: 40, height: 40).mask { Circle().opacity(0.5) }, format)
        #expect(shown.has([255, 127, 127], x: 40, y: 40) && shown.has([255, 255, 255], x: 3, y: 3))
    }

    @Test(arguments: formats)
    func filtersChangeShapesAndPicturesAlike(format: OutputFormat) throws {
        let photo = Image(data: try Quarters.picture(as: "jpg")).asTile
        let both = HStack(spacing: 0) {
            photo
            Color(hex: 0xC83C32).frame(width: 48, height: 32)
        }
        let shown = try pixels(both.grayscale(1), format)
        #expect(shown.has([89, 89, 89], x: 24, y: 16) && shown.has([89, 89, 89], x: 140, y: 16))
    }

    @Test(arguments: formats)
    func gradientsRunOutwardsAndAround(format: OutputFormat) throws {
        let rings = try pixels(
            RadialGradient(colors: [red, blue], center: .center, startRadius: 0, endRadius: 40).frame(
                width: 100, height: 100), format)
        #expect(rings.has([127, 0, 127], x: 140, y: 100) && rings.has([0, 0, 255], x: 5, y: 5))
        let fan = try pixels(
            AngularGradient(colors: [red, blue], center: .center).frame(width: 100, height: 100), format)
        #expect(fan.has([191, 0, 64], x: 100, y: 180) && fan.has([64, 0, 191], x: 100, y: 20))
    }

    @Test(arguments: formats)
    func multiplyingDarkens(format: OutputFormat) throws {
        let view = Color(hex: 0xFFFF00).overlay(Color(hex: 0x00FFFF).blendMode(.multiply)).frame(width: 20, height: 20)
        #expect(try pixels(view, format).has([0, 255, 0], x: 20, y: 20))
    }

    @Test func aTrimmedCircleStartsAtThreeOClock() {
        let bounds = Circle().trim(to: 0.25).path(in: CGRect(x: 0, y: 0, width: 100, height: 100)).boundingRect
        #expect([bounds.minX, bounds.minY, bounds.maxX, bounds.maxY].map { $0.rounded() } == [50, 50, 100, 100])
    }

    @Test func fillsAndStrokesChain() throws {
        let chained = try pixels(Rectangle().fill(red).stroke(blue, lineWidth: 4).frame(width: 20, height: 20), .png)
        #expect(chained.has([255, 0, 0], x: 20, y: 20) && chained.has([0, 0, 255], x: 1, y: 20))
        let outline = try pixels(Rectangle().stroke(lineWidth: 4).fill(blue).frame(width: 20, height: 20), .png)
        #expect(outline.has([255, 255, 255], x: 20, y: 20) && outline.has([0, 0, 255], x: 1, y: 20))
    }

    @Test func zIndexAndPositionPlaceAView() throws {
        let view = ZStack {
            red.frame(width: 10, height: 10).position(x: 10, y: 10).zIndex(1)
            blue
        }
        let shown = try pixels(view.frame(width: 40, height: 40), .png)
        #expect(shown.has([255, 0, 0], x: 20, y: 20) && shown.has([0, 0, 255], x: 40, y: 40))
    }

    @Test(arguments: [0, 1e-12, -1, 1e9, .infinity, .nan] as [CGFloat])
    func anyNumberIsDrawnOrRefused(value: CGFloat) throws {
        let views: [any View] = [
            red.scaleEffect(value), red.shadow(radius: value, x: value), red.blur(radius: value),
            Circle().trim(to: value), red.saturation(value),
            AngularGradient(colors: [red, blue], center: .center, angle: .degrees(value)),
            ProgressView(value: value, total: value),
            RadialGradient(colors: [red, blue], center: .center, startRadius: value, endRadius: value),
            red.position(x: value),
            LazyVGrid(columns: [GridItem(.adaptive(minimum: value), spacing: value)]) { red },
        ]
        for view in views {
            for format in Self.formats {
                let kind = failureKind { try Sandbox().draw(AnyView(view).frame(width: 20, height: 20), as: format) }
                #expect([nil, .layout, .figure].contains(kind))
            }
        }
    }

    @Test func anAssetCatalogGivesAColourAndItsDarkVariant() throws {
        let box = try Sandbox()
        try box.output(of: "mkdir -p A.xcassets/Brand.colorset")
        try box.write(
            """
            {"colors": [{"color": {"color-space": "srgb", "components": {"red": "0x33", "green": "128", "blue": "1.000", "alpha": "1.000"}}},
              {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"components": {"white": "0.000", "alpha": "1.000"}}}]}
            """, to: "A.xcassets/Brand.colorset/Contents.json")
        let renderer = Renderer(images: [box.folder])
        let swatch = Color("Brand").frame(width: 5, height: 5)
        #expect(try box.drawnPixels(swatch, as: .png, renderer: renderer).has([51, 128, 255], x: 4, y: 4))
        #expect(
            try box.drawnPixels(swatch.colorScheme(.dark), as: .png, renderer: renderer).has([0, 0, 0], x: 4, y: 4))
        #expect(drawingFailure { try renderer.png(Color("Brnad")) }.contains("did you mean \"Brand\""))
    }

    @Test func textOfItsGroundsColourIsAnError() {
        func fails(_ view: some View) -> Bool {
            drawingFailure { try drawingRenderer.pdf(view) }.contains("cannot be seen")
        }
        let navy = Color(red: 0.1, green: 0.1, blue: 0.2)
        #expect(fails(Text("a").foregroundColor(navy).background(navy)) && fails(Text("a").foregroundColor(.white)))
        #expect(!fails(Text("a").background(navy).preferredColorScheme(.dark)))
        #expect(!fails(Text("a").foregroundColor(.white).padding().background(navy, in: .capsule)))
        #expect(!fails(Text("a").padding(30).background(Circle().stroke(navy, lineWidth: 2))))
        #expect(!fails(Text("a").foregroundColor(.white).background(blue.gradient)))
    }

    @Test(arguments: formats)
    func aStrokeMasksWithItsWholeWidth(format: OutputFormat) throws {
        let ring = red.frame(width: 40, height: 40).mask { Circle().strokeBorder(lineWidth: 10) }
        #expect(try pixels(ring, format).has([255, 0, 0], x: 40, y: 4))
    }

    @Test func aChartTakesTheStyleThatIsSetOnIt() throws {
        let chart = Chart { BarMark(x: .value("a", "b"), y: .value("c", 1)) }.foregroundStyle(red).frame(
            width: 100, height: 100)
        #expect(try pixels(chart, .png).has([255, 0, 0], x: 90, y: 100))
    }

    @Test func twoGroupsInARowLeaveNothingUnmarked() throws {
        var options = RenderOptions()
        options.standards = [.ua1]
        let box = try Sandbox()
        try box.draw(
            ForEach(0..<2) { _ in red.frame(width: 9, height: 9).opacity(0.5) }.navigationTitle("T"), as: .pdf,
            options: options)
        // A marker is a dot of a fifth of a point.
        #expect(
            try box.run(
                "qpdf --qdf --object-streams=disable drawn.pdf - | grep -aE ' 0[.][12][0-9]* 0[.][12][0-9]* re'"
            ).status == 1)
    }

    @Test(arguments: formats)
    func aMaterialBlursWhatLiesBehindIt(format: OutputFormat) throws {
        let halves = HStack(spacing: 0) {
            Color.black
            Color.white
        }
        let veil = Rectangle().fill(.ultraThinMaterial).frame(width: 50, height: 20).scaleEffect(2)
        let shown = try pixels(halves.frame(width: 160, height: 120).overlay(veil), format)
        // Either side of the edge is nearly the same grey under the veil, and sharp above it.
        #expect([157, 163].allSatisfy { shown.has([189, 189, 191], x: $0, y: 120, tolerance: 14) })
        #expect(shown.has([0, 0, 0], x: 156, y: 30) && shown.has([255, 255, 255], x: 164, y: 30))
    }

    @Test func aMaterialHidesItsTextAndNeedsNoPictureOnAPlainGround() throws {
        let box = try Sandbox()
        try box.draw(Text("Summit").padding().overlay(Capsule().fill(.thinMaterial)), as: .pdf)
        #expect(try box.text(ofPDF: "drawn.pdf").isEmpty)
        try box.draw(Text("Summit").padding().background(.thinMaterial).padding(), as: .pdf)
        #expect(try !box.output(of: "pdfimages -list drawn.pdf").contains(" image "))
    }

    @Test func aMaterialRepeatsNoBookmark() throws {
        let box = try Sandbox()
        let titled = Text("A").navigationTitle("Summit").blendMode(.multiply)
        try box.draw(titled.padding().overlay(Capsule().fill(.thinMaterial)), as: .pdf)
        #expect(try box.output(of: "qpdf --json --json-key=outlines drawn.pdf | grep -c '\"title\"'") == "1\n")
    }

    @Test(arguments: formats)
    func textIsStretchedWithItsView(format: OutputFormat) throws {
        let shown = try pixels(Text("I").font(.system(size: 40)).scaleEffect(x: 8).frame(width: 60, height: 60), format)
        #expect([42, 78].allSatisfy { shown.has([22, 22, 42], x: $0, y: 60, tolerance: 8) })
    }
}
