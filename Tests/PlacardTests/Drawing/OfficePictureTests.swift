import Foundation
import Placard
import Testing

@Suite struct OfficePictureTests {
    @Test(
        arguments: zip(
            ["top-right", "bottom-right", "left-top", "right-top", "left-bottom"],
            ["-flop", "-rotate 180", "-transpose", "-rotate 270", "-rotate 90"]))
    func aTIFFStandsUpright(orientation: String, turn: String) throws {
        let data = try Quarters.picture("\(turn) -compress LZW -orient \(orientation)", as: "tif")
        #expect(try drawingRenderer.measure(Image(data: data)).size == CGSize(width: 96, height: 64))
        #expect(try Sandbox().drawnPixels(Image(data: data).asTile, as: .png).showsQuarters())
    }

    /// As a phone does, the file says so twice: in its container and in its EXIF.
    @Test func aPhonesPhotoIsTurnedOnceAndKeepsItsSecrets() throws {
        let box = try Sandbox()
        try box.output(
            of: """
                \(Quarters.command(width: 192, height: 128)) -rotate 270 -quality 95 p.jpg
                exiftool -q -n -Orientation=6 -Artist=SECRET -GPSLatitude=46 p.jpg
                avifenc -s 10 --min 0 --max 8 --irot 3 p.jpg p.avif
                """)
        let photo = try box.read("p.avif")
        try #require(photo.contains("irot".utf8) && photo.contains("SECRET".utf8))
        #expect(try drawingRenderer.measure(Image(data: photo)).size == CGSize(width: 192, height: 128))
        for format in [OutputFormat.png, .pdf, .svg, .jpeg, .webp] {
            #expect(try box.drawnPixels(Image(data: photo).asTile, as: format).showsQuarters(tolerance: 8), "\(format)")
            #expect(try !box.read("drawn.\(format)").contains("SECRET".utf8))
        }
    }

    @Test func primariesGivenByNumberAreConvertedAndHDRIsRefused() throws {
        let box = try Sandbox()
        func photo(_ options: String) throws -> Image {
            try box.output(
                of:
                    "convert -size 96x64 'xc:rgb(200,60,50)' PNG24:p.png && avifenc --min 0 --max 8 --cicp \(options) p.png p.avif"
            )
            return Image(data: try box.read("p.avif"))
        }
        // The same colour of Display P3, in sRGB.
        #expect(
            try box.drawnPixels(photo("12/13/6").asTile, as: .png).has(
                [217, 42, 39], x: 40, y: 30))
        #expect(
            drawingFailure { try drawingRenderer.png(photo("9/16/9")) }
                .contains("HDR"))
    }

    @Test(arguments: ["tif", "bmp", "avif", "heic"])
    func keepsTransparency(format: String) throws {
        let data = try Quarters.picture(
            "-compress None -alpha set -channel A -evaluate set 50% +channel -type TrueColorAlpha -define png:format=png32",
            as: format)
        let pale = Quarters.colors.map { $0.map { ($0 + 255) / 2 } }
        #expect(try Sandbox().drawnPixels(Image(data: data).asTile, as: .png).showsQuarters(pale))
    }

    @Test(arguments: ["gif", "bmp", "tif", "heic", "avif"])
    func refusesHalfAFile(format: String) throws {
        let whole = try Quarters.picture("-compress None", as: format)
        #expect(
            drawingFailure { try drawingRenderer.png(Image(data: whole.prefix(whole.count * 3 / 4))) }.contains(
                "cannot be used"))
    }

    @Test func refusesAnAnimationAndTooManyPixels() throws {
        let moving = try Quarters.picture("\\( +clone -negate \\)", as: "gif")
        #expect(drawingFailure { try drawingRenderer.png(Image(data: moving)) }.contains("animation"))
        var huge = try Quarters.picture(as: "gif")
        huge.replaceSubrange(6..<10, with: [0x20, 0x4E, 0x20, 0x4E])
        #expect(drawingFailure { try drawingRenderer.png(Image(data: huge)) }.contains("250 megapixels"))
    }

    @Test func aConvertedCopyWinsOverItsOriginal() throws {
        let box = try Sandbox()
        try box.output(of: "convert -size 20x20 xc:red a.jpg && convert -size 90x90 xc:blue a.tif")
        let renderer = Renderer(images: [box.folder])
        #expect(try renderer.measure(Image("a")).size.width == 20)
        #expect(try renderer.measure(Image("a.tif")).size.width == 90)
    }
}
