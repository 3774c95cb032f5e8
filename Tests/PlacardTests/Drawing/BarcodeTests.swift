import Foundation
import Placard
import Testing

@Suite struct BarcodeTests {
    static let samples: [(Barcode.Symbology, String)] = [
        (.ean13, "4006381333931"), (.ean8, "96385074"), (.upca, "036000291452"), (.code128, "Lot 42/b\\n[x]"),
        (.code39, "PART-42"), (.itf14, "15400141288763"), (.datamatrix, "Zürich 東京 42"),
        (.pdf417, "Zürich 東京, gate 42"), (.aztec, "Zürich 東京 42"),
    ]

    private func scan(_ path: String, in box: Sandbox) throws -> String {
        try box.output(of: "ZXingReader -bytes \(path)")
    }

    @Test(arguments: samples)
    func scansBackInEveryFormat(type: Barcode.Symbology, value: String) throws {
        let box = try Sandbox()
        let view = Barcode(value, type: type).fixedSize().padding(8)
        for format in [OutputFormat.png, .jpeg, .pdf, .svg] {
            #expect(try box.draw(view, as: format, options: RenderOptions(colorScheme: .dark)).isEmpty)
        }
        try box.output(
            of: "pdftoppm -r 288 -png -singlefile drawn.pdf pdf && rsvg-convert -d 288 -p 288 drawn.svg -o svg.png")
        for path in ["drawn.png", "drawn.jpeg", "pdf.png", "svg.png"] {
            #expect(try scan(path, in: box) == value, "\(path)")
        }
        #expect(try box.popplerRows("pdfimages -list drawn.pdf").isEmpty)
    }

    @Test(arguments: [(131.3, 0.0), (187.7, 0), (150, 90), (171.2, 180)])
    func barsFallOnWholePixels(width: Double, degrees: Double) throws {
        let box = try Sandbox()
        let code = Barcode("4006381333931", type: .ean13, showsText: false).frame(width: width, height: 40.3)
        let pixels = try box.drawnPixels(
            code.rotationEffect(.degrees(degrees)).frame(width: 200.3, height: 200.3), as: .png)
        #expect(Set(stride(from: 0, to: pixels.bytes.count, by: 4).map { pixels.bytes[$0] }) == [0, 255])
        #expect(try scan("drawn.png", in: box) == "4006381333931")
    }

    @Test func hasItsQuietZonesAndItsDigits() throws {
        let box = try Sandbox()
        let code = Barcode("400-638 133393", type: .ean13, addsCheckDigit: true).fixedSize()
        let pixels = try box.drawnPixels(code, as: .png, options: RenderOptions(colorScheme: .dark))
        let dark = (0..<pixels.width).filter { pixels[$0, 40][0] < 128 }
        #expect(pixels.width == 226 && dark.first == 22 && dark.last == 211)
        try box.draw(code, as: .pdf)
        #expect(try box.text(ofPDF: "drawn.pdf") == "4 006381 333931")
    }

    @Test(arguments: [
        (Barcode.Symbology.ean13, "4006381333932", "would end in 1"), (.upca, "3600029145", "dropped leading zeros"),
        (.itf14, "15400141288764", "wrong check digit"), (.ean8, "9638507x", "only digits"),
        (.ean8, "٩٦٣٨٥٠٧٤", "only digits"),
        (.ean13, "4.00638E+12", "spreadsheet has shortened"), (.code39, "part", "small letters"),
        (.code39, "A_B", "cannot be made"),
        (.code128, "東京", "cannot be made"), (.aztec, "", "is empty"),
        (.datamatrix, String(repeating: "x", count: 9000), "cannot be made"),
    ])
    func refusesWhatItCannotHold(type: Barcode.Symbology, value: String, words: String) {
        let message = drawingFailure { try drawingRenderer.pdf(Barcode(value, type: type)) }
        #expect(message.contains(words), "\(message)")
    }

    @Test func refusesWhatMayNotScan() throws {
        let box = try Sandbox()
        func failure(_ view: some View, as format: OutputFormat = .pdf) -> String {
            drawingFailure { try box.draw(view, as: format) }
        }
        let code = Barcode("4006381333931", type: .ean13)
        #expect(failure(code.frame(width: 85, height: 40)).isEmpty)
        #expect(failure(code.frame(width: 84, height: 40)).contains("too small to scan; make it 30 mm wide"))
        #expect(failure(code.frame(width: 0, height: 0).padding()).contains("too small"))
        #expect(failure(code.frame(width: 113, height: 10)).contains("too low"))
        #expect(failure(code.frame(width: 90, height: 40), as: .png).contains("too few pixels"))
        #expect(failure(code.fixedSize().frame(width: 90)).contains("is cut"))
        #expect(failure(Barcode("36000291452", type: .upca).fixedSize()).contains("dropped leading zeros"))
    }

    @Test func aTemplatesCodeHasItsIdealSizeAndYieldsToAPart() throws {
        let box = try Sandbox(
            template: #"<Card size="a5"><Barcode type="{{type}}" value="{{code}}"/></Card>"#,
            data: "type,code\nEAN13,0012345678905\n")
        try box.output(of: "placard render t.xml d.csv --strict -o code.png")
        #expect(try box.output(of: "zbarimg -q --raw code.png") == "0012345678905\n")
        let pixels = try box.pixels(of: "code.png")
        let dark = (0..<pixels.width).filter { pixels[$0, pixels.height / 2][0] < 128 }
        #expect(try #require(dark.last) - #require(dark.first) + 1 == 190)
        #expect(try TemplateFixture().text(#"<Part name="Barcode"><Text>mine</Text></Part><Barcode/>"#) == "mine")
    }
}
