import CPictures
import Placard
import Testing

@testable import PlacardCairo

/// Placard reads a sequential JPEG's scan itself, and leaves a progressive one to libjpeg.
@Suite struct JPEGDecodingTests {
    private func makePhoto(_ options: String) throws -> Sandbox {
        let box = try Sandbox()
        try box.output(of: "convert -seed 3 -size 333x77 plasma: -depth 8 a.ppm && cjpeg \(options) a.ppm > photo.jpg")
        return box
    }

    @Test(arguments: [
        "-sample 1x1 -quality 100", "-sample 2x2", "-sample 2x1 -optimize -quality 20", "-sample 1x2 -restart 1",
        "-sample 4x2 -restart 3B", "-sample 2x2,2x1,1x2", "-grayscale", "-grayscale -sample 2x2", "-rgb",
    ])
    func givesWhatLibjpegGivesForTheSameCoefficients(options: String) throws {
        let box = try makePhoto(options)
        try box.output(of: "jpegtran -progressive photo.jpg > progressive.jpg")
        for scale: CGFloat in [1, 0.45, 0.2, 0.05] {
            let drawn = try ["photo.jpg", "progressive.jpg"].map {
                try drawingRenderer.png(Image(data: box.read($0)), scale: scale).data
            }
            #expect(drawn[0] == drawn[1], "at \(scale)")
        }
    }

    @Test(arguments: [
        ("lost bytes", "premature end of data segment"), ("lost interval", "instead of RST"),
        ("no code", "bad Huffman"),
    ])
    func refusesDamageInsideTheScan(damage: String, message: String) throws {
        var data = try makePhoto("-restart 1").read("photo.jpg")
        let first = try #require(data.firstRange(of: Data([0xFF, 0xD1]))).lowerBound
        let second = try #require(data.firstRange(of: Data([0xFF, 0xD2]))).lowerBound
        switch damage {
        case "lost bytes": data.removeSubrange(first + 2..<second)
        case "lost interval": data.removeSubrange(first..<second)
        default: data.insert(contentsOf: [0xFF, 0, 0xFF, 0], at: first + 2)
        }
        #expect(drawingFailure { try drawingRenderer.png(Image(data: data)) }.contains(message))
    }

    @Test(arguments: ["", "-progressive"], [(0, false), (200, true)])
    func refusesBytesLeftOver(options: String, extra: (count: Int, isDamage: Bool)) throws {
        var data = try makePhoto(options).read("photo.jpg")
        data.insert(contentsOf: [7, 7] + repeatElement(0x55, count: extra.count), at: data.count - 2)
        let small = Image(data: data).resizable().frame(width: 20, height: 5)
        for format in [OutputFormat.png, .pdf, .svg] {
            #expect(failureKind { try Sandbox().draw(small, as: format) } == (extra.isDamage ? .picture : nil))
        }
    }

    @Test(arguments: ["--check", "--check -o book.pdf"])
    func aCheckDecodesWhatAPDFWouldCopy(options: String) throws {
        let box = try Sandbox()
        try box.output(
            of: "convert -seed 3 -size 800x400 plasma: a.jpg && (head -c 9000 a.jpg; tail -c 900 a.jpg) > b.jpg")
        try box.write(
            #"<Card size="a6"><Image name="{{id}}" width="200" height="100"/></Card>"#, to: "t.xml")
        try box.write("id\na\nb\n", to: "d.csv")
        let result = try box.run("placard render t.xml d.csv \(options)")
        #expect(result.status == 1 && result.errors.contains(#"picture "b.jpg" cannot be used: Corrupt JPEG"#))
        #expect(!result.errors.contains("a.jpg"))
    }

    /// Decodes to `decoded.png`, and returns the divisor that was used.
    private func decode(in box: Sandbox, divisor: Int32, mayBeFast: Bool) throws -> Int32 {
        var divisor = divisor
        let data = try box.read("photo.jpg")
        let bitmap = try Bitmap { bitmap, fault in
            data.withBytes { pl_jpeg_decode($0, $1, mayBeFast, &divisor, &bitmap, &fault) }
        }
        try box.write(bitmap.file(as: .png, dpi: 72), to: "decoded.png")
        return divisor
    }

    @Test(arguments: [1, 2, 4, 8] as [Int32])
    func thePublicPathGivesLibjpegsOwnPixels(divisor: Int32) throws {
        let box = try makePhoto("")
        let used = try decode(in: box, divisor: divisor, mayBeFast: false)
        try box.output(of: "djpeg -scale 1/\(used) photo.jpg > own.ppm")
        #expect(try box.pixels(of: "decoded.png").bytes == box.pixels(of: "own.ppm").bytes)
    }

    @Test(.enabled(if: pl_jpeg_has_fast_path()), arguments: ["-sample 1x1", "-sample 2x2", "-grayscale"])
    func theHalfSizeTransformIsCloseToLibjpegs(options: String) throws {
        let box = try makePhoto(options)
        #expect(try decode(in: box, divisor: 2, mayBeFast: true) == 2)
        try box.output(of: "djpeg -scale 1/2 photo.jpg > own.ppm")
        #expect(try box.psnr("decoded.png", "own.ppm") > 38)
    }

    /// libjpeg-turbo 3 reads these and earlier versions refuse them; none may be copied into a PDF.
    @Test(arguments: [(0xC3, 8), (0xC1, 12)] as [(UInt8, UInt8)])
    func anUnusualFrameIsNeverCopied(code: UInt8, bits: UInt8) throws {
        var data = try makePhoto("").read("photo.jpg")
        let frame = try #require(data.firstRange(of: Data([0xFF, 0xC0]))).lowerBound
        data[frame + 1] = code
        data[frame + 4] = bits
        let pdf = try? drawingRenderer.pdf(Image(data: data)).data
        #expect(pdf?.contains(data.suffix(64)) != true)
    }

    #if arch(x86_64)
        @Test(.disabled(if: dlsym(nil, "__asan_init") != nil || dlsym(nil, "__tsan_init") != nil))
        func aProcessorWithoutAVX2GivesTheSamePixels() throws {
            let box = try makePhoto("")
            try box.write(
                #"<Card size="a7"><Image name="photo" width="70" height="16"/><Image name="photo" width="120" height="30"/></Card>"#,
                to: "t.xml")
            try box.write("name\nAda\n", to: "d.csv")
            try box.output(
                of: """
                    placard render t.xml d.csv -o out/wide.png &&
                        qemu-x86_64 -cpu Nehalem "$(command -v placard)" render t.xml d.csv -o out/plain.png
                    """)
            #expect(try box.pixels(of: "out/wide.png").bytes == box.pixels(of: "out/plain.png").bytes)
        }
    #endif
}
