import CPictures
import Foundation
import Testing

@testable import Placard
@testable import PlacardCairo

/// libjpeg's own tools are the oracle.
struct JPEGCroppingTests {
    private func photo(_ options: String) throws -> Sandbox {
        let box = try Sandbox()
        try box.output(of: "convert -seed 3 -size 333x141 plasma: -depth 8 a.ppm && cjpeg \(options) a.ppm > photo.jpg")
        return box
    }

    private func crop(_ data: Data, to window: pl_window) -> Data? {
        var (window, part) = (window, pl_bytes())
        guard data.withBytes({ pl_jpeg_walk($0, $1, &window, &part) }) else { return nil }
        return Data(bytesNoCopy: part.bytes, count: part.count, deallocator: .free)
    }

    @Test(arguments: [
        "-sample 1x1 -quality 100", "-sample 2x2", "-sample 2x1 -optimize -quality 20 -baseline",
        "-sample 1x2 -restart 1",
        "-sample 4x2 -restart 3B", "-sample 2x2,2x1,1x2 -optimize", "-grayscale", "-rgb",
    ])
    func givesWhatJpegtranGives(options: String) throws {
        let box = try photo(options)
        for (left, top, right, bottom): (Int32, Int32, Int32, Int32) in [
            (32, 16, 288, 128), (64, 0, 333, 141), (0, 48, 32, 64),
        ] {
            let part = try #require(
                crop(box.read("photo.jpg"), to: pl_window(left: left, top: top, right: right, bottom: bottom)))
            try part.write(to: box.url("part.jpg"))
            let result = try box.run(
                "jpegtran -crop \(right - left)x\(bottom - top)+\(left)+\(top) photo.jpg | djpeg > b.ppm && djpeg part.jpg | cmp - b.ppm"
            )
            #expect(result.status == 0 && result.errors.isEmpty)
        }
    }

    @Test func aWholeBlockOutsideTheWindowKeepsNoDetail() throws {
        let box = try Sandbox()
        try box.output(
            of:
                "convert -size 1600x16 pattern:vertical2 -type TrueColor -depth 8 a.ppm && cjpeg -sample 2x2 a.ppm > photo.jpg"
        )
        try #require(crop(box.read("photo.jpg"), to: pl_window(left: 24, top: 0, right: 1592, bottom: 16))).write(
            to: box.url("part.jpg"))
        let colors = try [0, 8, 1568].map {
            try box.output(of: "convert part.jpg -crop 8x16+\($0)+0 -format %k info:") != "1"
        }
        #expect(colors == [false, true, true])
    }

    @Test func leavesToTheDecoderWhatItCannotCutClosely() throws {
        let window = pl_window(left: 32, top: 16, right: 288, bottom: 128)
        #expect(try crop(photo("-progressive").read("photo.jpg"), to: window) == nil)
        #expect(try crop(photo("").read("photo.jpg"), to: pl_window(left: 40, top: 16, right: 288, bottom: 128)) == nil)
    }

    @Test func passesNoDamageThatDecodingFinds() throws {
        let sound = try photo("-optimize").read("photo.jpg")
        var refusals = 0
        for place in stride(from: 400, to: sound.count - 2, by: 37) {
            var data = sound
            data[place] ^= UInt8(truncatingIfNeeded: place * 7) | 1
            guard !data.withBytes({ pl_jpeg_walk($0, $1, nil, nil) }) else {
                var divisor = Int32(8)
                #expect(throws: Never.self, "at \(place)") {
                    try PictureFormat.jpeg.pixels(of: data, divisor: &divisor)
                }
                continue
            }
            refusals += 1
        }
        #expect(refusals > 0)
    }

    @Test func aCroppedPhotoStaysInItsPlace() throws {
        let box = try Sandbox(
            template: "<Card size='400x400' margin='0'><Image name='wide' width='400' height='400'/></Card>")
        try box.output(
            of:
                "convert -size 1003x1000 xc:blue \\( -size 500x1000 xc:yellow xc:red +append \\) -size 1003x1000 xc:blue +append -sampling-factor 1x1 wide.jpg"
        )
        try box.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        #expect(try box.output(of: "pdfimages -list a.pdf | tail -1").contains(/1003 +1000/))
        let pixels = try box.pixels(ofPDF: "a.pdf", dpi: 288)
        for (x, color) in [(3, [255, 255, 0]), (796, [255, 255, 0]), (803, [255, 0, 0]), (1596, [255, 0, 0])] {
            #expect(pixels.has(color, x: x, y: 800, tolerance: 40), "at \(x)")
        }
    }
}
