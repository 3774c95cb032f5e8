import Foundation
import Placard
import Testing

@testable import PlacardCairo

@Suite struct PictureLookupTests {
    private let box: Sandbox
    private let renderer: Renderer

    init() throws {
        box = try Sandbox()
        renderer = Renderer(images: [box.url("pictures"), box.url("more")])
    }

    /// Adds pictures that their widths tell apart.
    private func add(_ widths: [String: Int]) throws {
        for (path, width) in widths {
            try box.write(
                drawingRenderer.png(Color.red.frame(width: CGFloat(width), height: 6), scale: 1).data, to: path)
            try box.output(of: "convert 'png:\(path)' -strip 'png:\(path)'")
        }
    }

    private func width(of name: String) throws -> CGFloat? {
        let layout = try renderer.measure(Image(name))
        return layout.diagnostics.contains { $0.kind == .missingPicture } ? nil : layout.size.width
    }

    @Test func ignoresCaseAccentsAndExtension() throws {
        try add(["pictures/Aldrin.JPG": 10, "pictures/alps/Les Trois Vallées.png": 11])
        for name in ["aldrin", "ALDRIN.jpg", " aldrin.png "] { #expect(try width(of: name) == 10) }
        for name in ["les-trois-vallees", "Alps/Les Trois Valle\u{301}es"] { #expect(try width(of: name) == 11) }
    }

    @Test func takesTheSharpest() throws {
        try add(["pictures/a.png": 10, "pictures/a@2x.png": 24, "pictures/X.xcassets/b.imageset/any@3x.png": 39])
        #expect(try ["a", "a.png", "b"].map(width) == [12, 12, 13])
    }

    @Test func prefersEarlierAndShallowerFolders() throws {
        try add(["pictures/a.png": 10, "pictures/deep/a.png": 20, "more/a.png": 30, "more/b.png": 40])
        #expect(try ["a", "deep/a", "deep\\a", "b"].map(width) == [10, 20, 20, 40])
    }

    @Test func warnsOfAnAmbiguousName() throws {
        try add(["pictures/x/a.png": 10, "pictures/y/a.png": 20])
        #expect(try renderer.measure(Image("a")).diagnostics.first?.message.contains("x/a.png or y/a.png") == true)
    }

    @Test func staysInsideItsFolders() throws {
        try add(["outside.png": 10, "pictures/inside.png": 11])
        for name in ["../outside", "../outside.png", box.url("outside.png").path] {
            #expect(try width(of: name) == nil)
        }
    }

    @Test func passesOverItsOwnOutput() throws {
        let card = Color.red.frame(width: 50, height: 50)
        try box.write(drawingRenderer.png(card).data, to: "pictures/a.png")
        try box.write(drawingRenderer.svg(card).data, to: "pictures/a.svg")
        try add(["pictures/deep/a.png": 10])
        #expect(try width(of: "a") == 10)
    }

    @Test func refusesAPipe() throws {
        try box.output(of: "mkdir pictures && mkfifo pictures/a.png")
        #expect(drawingFailure { try width(of: "a") }.contains("not a file that can be read"))
    }

    @Test func seesAReplacedFile() throws {
        for size in [10, 20] {
            try add(["pictures/a.png": size])
            #expect(try width(of: "a") == CGFloat(size))
        }
    }

    @Test func cacheStaysWithinItsBytes() {
        let cache = PictureCache(capacity: 1000)
        var random = SeededGenerator(state: 1)
        let favorite = cache.value(for: "favorite") { (Token(), 10) }
        for key in 0..<500 {
            _ = cache.value(for: "\(key)") { (Token(), key % 50 == 0 ? 1500 : Int.random(in: 1...200, using: &random)) }
            #expect(cache.byteCount <= 1000)
            #expect(cache.value(for: "favorite") { (Token(), 10) } === favorite)
        }
    }

    @Test func aLargeValueIsKeptFromItsSecondUse() {
        let cache = PictureCache()
        let tokens = (0..<3).map { _ in cache.value(for: "logo") { (Token(), 1 << 20) } }
        #expect(tokens[0] !== tokens[1])
        #expect(tokens[1] === tokens[2])
    }
}

private final class Token: Sendable {}
