import Foundation
import Testing

@testable import Placard

/// Where fills and pictures meet or end.
@Suite struct EdgeTests {
    @Test(arguments: [OutputFormat.png, .svg], [7.3, 3.37, 21.01] as [CGFloat])
    func noSeamShowsBetweenFills(format: OutputFormat, side: CGFloat) throws {
        let tiles = VStack(spacing: 0) {
            ForEach(0..<5) { _ in
                HStack(spacing: 0) { ForEach(0..<7) { _ in Color.black.frame(width: side, height: side) } }
            }
        }
        #expect(try Sandbox().drawnPixels(tiles, as: format).lightestInside == 0)
    }

    @Test func noSeamShowsInARunOfThinFillsOrUnderAPhoto() throws {
        let box = try Sandbox()
        try box.output(of: "convert -size 50x50 xc:black black.png")
        let photo = Image(data: try box.read("black.png")).resizable()
        let view = VStack(spacing: 0) {
            photo.frame(height: 10.3).clipped()
            Color.black.frame(height: 9.4)
            HStack(spacing: 0) { ForEach(0..<50) { _ in Color.black.frame(width: 0.7, height: 8.1) } }
        }
        #expect(try box.drawnPixels(view.frame(width: 35), as: .png).lightestInside == 0)
    }

    @Test(arguments: [10, 10.1, 10.24, 10.4] as [CGFloat])
    func aHairlineIsNotCoveredByItsNeighbours(top: CGFloat) throws {
        let view = VStack(spacing: 0) {
            Color.white.frame(height: top)
            Color.black.frame(height: 0.3)
            Color.white.frame(height: 19.7 - top)
        }
        let pixels = try Sandbox().drawnPixels(view.frame(width: 10), as: .png)
        let ink = (0..<pixels.height).map { 255 - pixels[5, $0][0] }.reduce(0, +)
        #expect((80...170).contains(ink))
    }

    @Test(arguments: ["1x400", "4000x1", "1x15000"], [OutputFormat.png, .pdf])
    func aThinPictureFillsItsFrame(size: String, format: OutputFormat) throws {
        let box = try Sandbox()
        try box.output(of: "convert -size \(size) xc:red strip.png")
        let view = Image(data: try box.read("strip.png")).resizable().scaledToFill().frame(width: 60, height: 60)
            .clipped()
        let pixels = try box.drawnPixels(view, as: format)
        #expect(pixels.has([255, 0, 0], x: 3, y: 3) && pixels.has([255, 0, 0], x: 116, y: 116))
    }

    @Test func aCutOutHasNoHaloAndIsStoredOnce() throws {
        let box = try Sandbox()
        try box.output(
            of: "convert -size 60x60 'xc:rgba(0,0,0,0)' +antialias -fill white -draw 'circle 30,30 30,8' PNG32:disc.png"
        )
        let disc = Image(data: try box.read("disc.png")).resizable().frame(width: 100, height: 100)
        let pixels = try box.drawnPixels(
            HStack {
                disc
                disc.scaledToFit()
            }, as: .pdf)
        #expect(pixels.bytes.min() ?? 0 > 250)
        let stored = try box.popplerRows("pdfimages -list drawn.pdf").filter { $0[2] == "image" }
        #expect(stored.count == 2 && stored[0][10] == stored[1][10])
        let onBlue = try box.drawnPixels(disc.background(Color(red: 0, green: 0, blue: 1)), as: .pdf)
        #expect(onBlue.has([0, 0, 255], x: 5, y: 5) && onBlue.has([255, 255, 255], x: 100, y: 100))
    }
}

extension Pixels {
    fileprivate var lightestInside: Int {
        (2..<height - 2).flatMap { y in (2..<width - 2).map { self[$0, y][0] } }.max() ?? 255
    }
}
