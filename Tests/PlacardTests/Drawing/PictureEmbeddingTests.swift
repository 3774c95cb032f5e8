import Foundation
import Placard
import Testing

@Suite struct PictureEmbeddingTests {
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    private func drawing(_ content: String) -> Image {
        let names = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
        return Image(data: Data("<svg \(names) viewBox='0 0 48 32'>\(content)</svg>".utf8))
    }

    /// The JPEG inside `drawn.pdf` or `drawn.svg`.
    private func storedJPEG(in format: OutputFormat) throws -> Data {
        try box.output(
            of: format == .pdf
                ? "pdfimages -j drawn.pdf stored"
                : "grep -o 'image/jpeg;base64,[^\"]*' drawn.svg | cut -d, -f2 | base64 -d > stored-000.jpg")
        return try box.read("stored-000.jpg")
    }

    @Test(arguments: [OutputFormat.pdf, .svg])
    func passesAJPEGThroughWithoutItsMetadata(format: OutputFormat) throws {
        let clean = try Quarters.picture(as: "jpg")
        try box.draw(Image(data: clean.withCameraMetadata(orientation: 1)).asTile, as: format)
        #expect(try storedJPEG(in: format) == clean)
    }

    @Test func reducesALargePhoto() throws {
        try box.output(of: "convert -seed 1 -size 400x300 plasma: -sample 1000% -quality 90 photo.jpg")
        let photo = try box.read("photo.jpg").withCameraMetadata(orientation: 1)
        let view = Image(data: photo).resizable().scaledToFill().frame(width: 104, height: 72).clipShape(Capsule())
        for format in [OutputFormat.png, .svg, .pdf] {
            try box.draw(view, as: format)
            #expect(try box.read("drawn.\(format)").count < 100_000)
            #expect(try !(format == .png ? box.read("drawn.png") : storedJPEG(in: format)).contains("SECRET".utf8))
        }
        #expect(try box.popplerRows("pdfimages -list drawn.pdf").map { $0[3] } == ["433"])
        try box.draw(view, as: .pdf, options: RenderOptions(imageDPI: 0))
        #expect(try box.popplerRows("pdfimages -list drawn.pdf").map { $0[3] } == ["4000"])
    }

    @Test func warnsOfACoarsePictureOnPaperAlone() throws {
        let view = try Image(data: Quarters.picture(as: "jpg"))
        #expect(try box.draw(view, as: .pdf).map(\.kind) == [.lowResolution])
        #expect(try box.draw(view, as: .png).isEmpty)
    }

    @Test func storesEachPictureOnce() throws {
        let images = try ["jpg", "png"].map { try Image(data: Quarters.picture(as: $0)) }
        let badge = drawing("<circle cx='20' cy='16' r='9' fill='rgb(51,102,153)'/>")
        let page = Document.card(page: .a7) { VStack { ForEach(0..<3) { (images + [badge])[$0].asTile } } }
        try box.write(drawingRenderer.pdf(Book(title: "Three", documents: [page, page, page])).data, to: "book.pdf")
        let objects = try box.popplerRows("pdfimages -list book.pdf").map { $0[10] }
        #expect(objects.count == 6 && Set(objects).count == 2)
        #expect(try box.output(of: "qpdf --qdf book.pdf - | grep -ac '0.2 0.4 0.6 rg'") == "1\n")
        #expect(try box.pixels(ofPDF: "book.pdf", page: 3).bytes == box.pixels(ofPDF: "book.pdf", page: 1).bytes)
    }

    @Test(arguments: [OutputFormat.pdf, .svg])
    func neverShowsTheStandIn(format: OutputFormat) throws {
        let photo = try Image(data: Quarters.picture(as: "jpg")).asTile
        let blended = drawing("<circle cx='20' cy='16' r='9' fill='yellow' style='mix-blend-mode:multiply'/>")
        let view = HStack {
            photo.clipShape(Capsule())
            photo.opacity(0.9)
            photo.rotationEffect(.degrees(30))
            photo.overlay { LinearGradient(colors: [.clear, .black], startPoint: .top, endPoint: .bottom) }
            photo.overlay { blended.asTile }
            photo.overlay { Text("🎿") }
        }
        #expect(try !box.drawnPixels(view.padding(), as: format).showsStandIn)
        #expect(try box.drawnPixels(photo, as: format).showsQuarters())
    }

    @Test(arguments: [OutputFormat.png, .pdf, .svg])
    func svgPictureIsVectorAndLoadsNothing(format: OutputFormat) throws {
        try box.write(Quarters.picture(as: "png"), to: "beside.png")
        let images = ["beside.png", box.url("beside.png").absoluteString].map {
            "<image xlink:href='\($0)' width='48' height='32'/>"
        }
        try box.write(
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='24' height='16'>"
                + "<rect width='12' height='16' fill='blue'/>\(images.joined())</svg>", to: "badge.svg")
        let pixels = try box.drawnPixels(
            Image("badge").asTile, as: format, renderer: Renderer(images: [box.folder]),
            options: .allowing(.missingPicture))
        #expect(pixels.showsQuarters([[0, 0, 255], [255, 255, 255], [0, 0, 255], [255, 255, 255]]))
        if format != .png { #expect(try box.run("grep -aqE '<image|/Subtype /Image' drawn.\(format)").status == 1) }
    }

    @Test(arguments: [OutputFormat.pdf, .svg])
    func svgPictureBringsNoLinks(format: OutputFormat) throws {
        let link = "<a href='https://example.com' xlink:href='https://example.com'><rect width='48' height='32'/></a>"
        let view = drawing("<g opacity='0.5'>\(link)</g>\(link)").asTile
        #expect(try box.drawnPixels(view, as: format).has([0, 0, 0], x: 40, y: 30))
        if format == .pdf { #expect(try !box.output(of: "pdfinfo -url drawn.pdf").contains("example")) }
    }

    @Test func svgFiltersAndEmojiAreSharpOnPaper() throws {
        let blurred = drawing(
            "<filter id='f'><feGaussianBlur stdDeviation='1'/></filter><circle r='9' filter='url(#f)'/>")
        try box.draw(blurred.asTile, as: .pdf)
        #expect(try box.popplerRows("pdfimages -list drawn.pdf").first?[12] == "288")
        try box.draw(Text("🎿").font(.system(size: 12)), as: .pdf)
        #expect(try box.run("qpdf --qdf drawn.pdf - | grep -aE '/W(idth)? [0-9]{3}'").status == 0)
    }

    @Test func aPictureShownTwiceOnAPageIsListedOnce() throws {
        let photo = Image(data: try Data(contentsOf: Sandbox.assets.appending(path: "Resorts/niseko.jpg")))
        try box.draw(VStack { ForEach(0..<3) { _ in photo.resizable().frame(width: 400, height: 200) } }, as: .pdf)
        #expect(try box.pageCount(ofPDF: "drawn.pdf") == 1)
        #expect(try box.popplerRows("pdfimages -list drawn.pdf").count == 3)
    }
}
