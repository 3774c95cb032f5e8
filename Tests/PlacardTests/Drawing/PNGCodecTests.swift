import Placard
import Testing

/// The PNG reader's and writer's own loops, against ImageMagick.
@Suite struct PNGCodecTests {
    /// A noisy half and a flat half, so that both kinds of deflate block are written.
    @Test(arguments: 0...5, ["png24", "png32"])
    func pixelsSurviveReadingAndWriting(filter: Int, kind: String) throws {
        let box = try Sandbox()
        try box.output(
            of: "convert -seed 2 -size 203x130 plasma: +noise Gaussian -background tan -extent 203x260 -depth 8 -strip "
                + "-quality 9\(filter) \(kind):source.png")
        try box.write(Renderer().png(Image(data: box.read("source.png")), scale: 1).data, to: "drawn.png")
        try box.output(of: "pngcheck drawn.png")
        #expect(try box.pixels(of: "drawn.png").bytes == box.pixels(of: "source.png").bytes)
    }
}
