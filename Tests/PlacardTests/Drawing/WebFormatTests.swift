import Foundation
import Placard
import Testing

@Suite struct WebFormatTests {
    @Test(arguments: [("jpeg", "jpg", "JPEG"), ("jpg", "jpg", "JPEG"), ("webp", "webp", "WEBP")])
    func showsWhatAPNGShows(name: String, ending: String, kind: String) throws {
        let box = try Sandbox.withResortRows(count: 1)
        try box.output(
            of:
                "placard resorts resorts.csv -f png,\(name) -o fine && placard resorts resorts.csv -f \(name) --quality 20 -o coarse"
        )
        #expect(try box.output(of: "identify -format '%m %w %h' fine/r1.\(ending)") == "\(kind) 839 1191")
        let fine = try box.psnr("fine/r1.png", "fine/r1.\(ending)")
        #expect(try fine > 38 && box.psnr("fine/r1.png", "coarse/r1.\(ending)") < fine - 3)
    }

    @Test func aJPEGStatesItsResolutionAndKeepsTheEndingAskedFor() throws {
        let box = try Sandbox.withResortRows(count: 1)
        try box.output(of: "placard resorts resorts.csv --dpi 50 -o 'out/{{id}}.jpeg'")
        #expect(try box.output(of: "identify -format '%x %U' out/r1.jpeg") == "50 PixelsPerInch")
    }

    @Test func aWebPCanBeTransparentAndLossless() throws {
        var options = RenderOptions(isTransparent: true)
        options.quality = 100
        let view = Color(hex: 0xC83C32).opacity(0.5).frame(width: 10, height: 10).padding(5)
        let pixels = try Sandbox().drawnPixels(view, as: .webp, options: options)
        #expect(pixels[0, 0][3] == 0 && pixels.has([200, 60, 50, 128], x: 20, y: 20, tolerance: 2))
    }

    @Test(arguments: ["jpg", "webp"])
    func itsOwnOutputIsReplacedButAPhotoIsNot(ending: String) throws {
        let box = try Sandbox.withResortRows(count: 1)
        for _ in 0..<2 { #expect(try box.resorts("-o card.\(ending)").status == 0) }
        try box.output(of: "convert photo.png mine.\(ending)")
        try box.output(of: "sed -i 's/,photo,/,mine,/' resorts.csv")
        #expect(try box.resorts("-o mine.\(ending)").errors.contains("is one of the inputs"))
    }

    @Test(arguments: [
        ("-f jpeg --transparent", "cannot be transparent"), ("-f png --quality 50", "neither is written"),
        ("-f webp --quality 0", "from 1 to 100"), ("-f webp --page 9000x40pt --dpi 144", "16383 pixels"),
    ])
    func refuses(options: String, words: String) throws {
        let result = try Sandbox(template: "<Card><Text>a</Text></Card>").render(options)
        #expect(result.status != 0 && result.errors.contains(words), "\(result.errors)")
    }
}
