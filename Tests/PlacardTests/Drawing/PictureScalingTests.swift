import Placard
import Testing

@Suite struct PictureScalingTests {
    /// The floors lie about 2 dB under what was measured.
    @Test(arguments: [
        ("plasma:", "png", 41, 49.0), ("plasma:", "png", 20, 49), ("plasma:", "jpg", 41, 47),
        ("plasma:", "jpg", 20, 46),
        ("pattern:vertical3", "png", 41, 48), ("pattern:vertical3", "png", 20, 50),
        ("pattern:vertical3", "jpg", 41, 49), ("pattern:vertical3", "jpg", 20, 35),
    ])
    func reducesLikeLanczos(source: String, format: String, percent: Int, floor: Double) throws {
        let box = try Sandbox()
        try box.output(
            of: "convert -seed 1 -size 600x400 \(source) +level 10% -depth 8 -strip -quality 92 source.\(format) && "
                + "convert source.\(format) -filter Lanczos -resize \(percent)% png24:wanted.png")
        let size = CGFloat(percent)
        try box.draw(
            Image(data: box.read("source.\(format)")).resizable().frame(width: 3 * size, height: 2 * size), as: .png)
        let measured = try box.psnr("drawn.png", "wanted.png")
        #expect(measured > floor)
    }

    /// Widths that are not multiples of 8 go through both the wide and the plain loops.
    @Test(arguments: [(1, 37), (3, 2), (101, 83), (101, 411), (3001, 7)])
    func aFlatColorStaysExact(from source: Int, to target: Int) throws {
        let box = try Sandbox()
        try box.output(of: "convert -size \(source)x\(min(source, 301)) 'xc:rgb(255,1,128)' png24:flat.png")
        let side = CGFloat(target) / 2
        let image = Image(data: try box.read("flat.png")).resizable().frame(width: side, height: side)
        let pixels = try box.drawnPixels(image, as: .png)
        #expect(pixels.bytes == Array(repeatElement([255, 1, 128, 255], count: target * target).joined()))
    }

    /// The last columns go through the plain loops, and mirrored they go through the wide ones.
    @Test func bothKindsOfLoopAgree() throws {
        let box = try Sandbox()
        try box.output(
            of: "convert -seed 1 -size 39x40 xc: +noise Random png24:a.png && convert a.png -flop png24:b.png")
        let drawn = try ["a.png", "b.png"].map {
            try box.drawnPixels(Image(data: box.read($0)).resizable().frame(width: 15.5, height: 16), as: .png)
        }
        for (x, y) in (0..<31 * 32).map({ ($0 % 31, $0 / 31) }) {
            #expect(drawn[0].has(drawn[1][30 - x, y], x: x, y: y, tolerance: 1))
        }
    }
}
