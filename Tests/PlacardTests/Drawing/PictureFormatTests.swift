import Foundation
import Placard
import Testing

@Suite struct PictureFormatTests {
    private static let profiles = "/usr/share/color/icc/colord"

    private func expectQuarters(_ data: Data, _ colors: [[Int]] = Quarters.colors) throws {
        let box = try Sandbox()
        for format in [OutputFormat.png, .pdf] {
            let pixels = try box.drawnPixels(Image(data: data).asTile, as: format)
            #expect(pixels.showsQuarters(colors), "\(format): \(pixels.quarterColors)")
        }
    }

    @Test(arguments: [
        ("", "jpg"), ("-interlace Plane", "jpg"), ("-colorspace CMYK", "jpg"), ("", "webp"),
        ("-define webp:lossless=true", "webp"), ("-interlace PNG", "png"), ("-define png:format=png48", "png"),
        ("-depth 16 -gamma 0.45455 -set gamma 1 -define png:include-chunk=none,gAMA", "png"), ("", "heic"),
        ("", "avif"),
        ("-depth 16 -define png:format=png48", "avif"), ("", "gif"), ("-interlace GIF", "gif"), ("", "bmp"),
        ("-type Palette -compress RLE", "bmp"),
        ("-compress LZW", "tif"), ("-depth 16 -compress Zip -define tiff:endian=msb", "tif"),
        ("-type TrueColor -compress JPEG", "tif"),
        ("-colorspace CMYK -compress None", "tif"),
        ("-type TrueColor -compress None -define tiff:tile-geometry=16x16", "tif"),
    ])
    func keepsColors(options: String, format: String) throws {
        try expectQuarters(Quarters.picture(options, as: format))
    }

    @Test func keepsGrey() throws {
        let grey = try Quarters.picture("-channel R -separate", as: "jpg")
        try expectQuarters(grey, Quarters.colors.map { [$0[0], $0[0], $0[0]] })
    }

    @Test(arguments: [
        ("AdobeRGB1998", "jpg"), ("ProPhotoRGB", "png"), ("AdobeRGB1998", "webp"), ("AdobeRGB1998", "heic"),
        ("AdobeRGB1998", "tif"),
    ])
    func convertsProfiles(profile: String, format: String) throws {
        let options = "-profile \(Self.profiles)/sRGB.icc -profile \(Self.profiles)/\(profile).icc"
        try expectQuarters(Quarters.picture(options, as: format))
    }

    @Test func convertsDisplayP3() throws {
        // Display P3 is sRGB with other primaries.
        var profile = try Data(contentsOf: URL(filePath: "\(Self.profiles)/sRGB.icc"))
        let primaries = [
            "r": [0.5151, 0.2412, -0.0011], "g": [0.292, 0.6922, 0.0419], "b": [0.1571, 0.0666, 0.7841],
        ]
        for (name, primary) in primaries {
            let entry = try #require(profile.firstRange(of: Data("\(name)XYZ".utf8))).upperBound
            let start = profile[entry..<entry + 4].reduce(0) { $0 << 8 | Int($1) } + 8
            primary.map { Int32($0 * 65536).bigEndian }.withUnsafeBytes {
                profile.replaceSubrange(start..<start + 12, with: $0)
            }
        }
        let box = try Sandbox()
        try box.write(profile, to: "p3.icc")
        let options = "-profile \(Self.profiles)/sRGB.icc -profile \(box.url("p3.icc").path)"
        try expectQuarters(Quarters.picture(options, as: "jpg"))
    }

    @Test(
        arguments: zip(
            1...8, ["", "-flop", "-rotate 180", "-flip", "-transpose", "-rotate 270", "-transverse", "-rotate 90"]))
    func standsUpright(orientation: UInt8, turn: String) throws {
        let data = try Quarters.picture(turn, as: "jpg").withCameraMetadata(orientation: orientation)
        #expect(try drawingRenderer.measure(Image(data: data)).size == CGSize(width: 96, height: 64))
        try expectQuarters(data)
    }

    @Test(arguments: [
        ("8BPS", "Photoshop"), ("\0\0\0\u{18}ftypheic", "cannot be used"), ("GIF89a", "cannot be used"),
        ("II*\0", "cannot be used"),
        ("%PDF-1.7", "PDF"), ("", "empty"), ("<html>", "not a PNG"),
    ])
    func namesWhatItCannotRead(start: String, word: String) {
        #expect(drawingFailure { try drawingRenderer.png(Image(data: Data(start.utf8))) }.contains(word))
    }

    @Test(arguments: [("", "jpg"), ("-interlace Plane", "jpg"), ("", "png"), ("", "webp")])
    func refusesTruncatedFiles(options: String, format: String) throws {
        let (box, whole) = (try Sandbox(), try Quarters.picture(options, as: format))
        for count in [30, whole.count * 3 / 4, whole.count - 2] {
            for output in [OutputFormat.png, .pdf, .svg] {
                let message = drawingFailure { try box.draw(Image(data: whole.prefix(count)).asTile, as: output) }
                #expect(message.contains("cannot be used"), "\(count) bytes as \(output)")
            }
        }
    }

    @Test func refusesTooManyPixelsFromTheHeaderAlone() throws {
        var data = try Quarters.picture(as: "jpg")
        let frame = try #require(data.firstRange(of: Data([0xFF, 0xC0, 0, 17, 8]))).upperBound
        data.replaceSubrange(frame..<frame + 4, with: [0x4E, 0x20, 0x4E, 0x20])
        let message = drawingFailure { try drawingRenderer.pdf(Image(data: data).asTile) }
        #expect(message.contains("20000 x 20000") && message.contains("250 megapixels"))
    }

    @Test(arguments: [
        ("", "jpg"), ("-interlace Plane", "jpg"), ("-colorspace CMYK", "jpg"), ("", "png"), ("", "webp"), ("", "gif"),
        ("", "bmp"), ("-compress LZW", "tif"), ("", "avif"),
    ])
    func survivesMutations(options: String, format: String) throws {
        let clean = try Quarters.picture(options, as: format)
        let original = format == "jpg" ? clean.withCameraMetadata(orientation: 6) : clean
        var random = SeededGenerator(state: 7)
        var (drawn, refused) = (0, 0)
        for round in 0..<200 {
            var data = original
            let place = Int.random(in: 0..<data.count, using: &random)
            switch Int.random(in: 0..<4, using: &random) {
            case 0: data[place] = UInt8.random(in: 0...255, using: &random)
            case 1: data[place] ^= 1 << UInt8.random(in: 0..<8, using: &random)
            case 2: data.removeSubrange(place..<min(data.count, place + 5))
            default: data.insert(contentsOf: [0xFF, UInt8.random(in: 0xC0...0xFF, using: &random), 0, 1], at: place)
            }
            // A PDF strips a JPEG at this size, and a PNG decodes it at each reduction in turn.
            let image = Image(data: data)
            do {
                _ =
                    round % 2 == 0
                    ? try drawingRenderer.pdf(image.asTile)
                    : try drawingRenderer.png(image.asTile, scale: 2 / CGFloat(1 << (round / 2 % 4)))
                drawn += 1
            } catch let fault as Diagnostic {
                #expect(fault.kind == .picture || fault.kind == .limit, "round \(round): \(fault)")
                refused += 1
            }
        }
        #expect(drawn > 0 && refused > 0)
    }
}
