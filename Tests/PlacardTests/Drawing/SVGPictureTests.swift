import Foundation
import Testing

@testable import Placard

@Suite struct SVGPictureTests {
    private let red = #"<rect width="40" height="40" fill="red"/>"#

    private func picture(_ content: String, prolog: String = "") -> Image {
        let root =
            #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40" height="40">"#
        return Image(data: Data("\(prolog)\(root)\(content)</svg>".utf8))
    }

    @Test(arguments: [OutputFormat.pdf, .svg, .png])
    func linksAreLeftOutHoweverTheyAreWritten(format: OutputFormat) throws {
        let box = try Sandbox()
        let linked = picture(#"<a title="1 > 0" xlink:href="https://example.org/">\#(red)</a>"#)
        #expect(try box.drawnPixels(linked, as: format).has([255, 0, 0], x: 30, y: 30))
        #expect(try !box.read("drawn.\(format)").contains("example.org".utf8))
    }

    @Test(arguments: [
        #"<image href="photo.jpg" width="9" height="9"/>"#, #"<use xlink:href="photo.jpg#a"/>"#,
        #"<style>@import "photo.jpg";</style>"#, #"<rect style="fill: url( 'photo.jpg#a' )"/>"#,
        #"<include xmlns="http://www.w3.org/2001/XInclude" href="photo.jpg"/>"#,
    ])
    func aFileThatIsNotLoadedIsNamed(content: String) throws {
        #expect(drawingFailure { try drawingRenderer.png(picture(content)) }.contains(#"names "photo.jpg"#))
    }

    @Test func illustratorsEntitiesAreRead() throws {
        let drawing = picture(
            #"<rect width="40" height="40" fill="&ink;"/>"#, prolog: #"<!DOCTYPE svg [<!ENTITY ink "red">]>"#)
        #expect(try Sandbox().drawnPixels(drawing, as: .png).has([255, 0, 0], x: 30, y: 30))
    }

    @Test(arguments: [
        #"<!ENTITY a SYSTEM "other.txt">"#, #"<!ENTITY b "x"><!ENTITY a "&b;&b;">"#, #"<!ENTITY % a "x">"#,
    ])
    func otherEntitiesAreRefused(declaration: String) {
        let drawing = picture("<text>&a;</text>", prolog: "<!DOCTYPE svg [\(declaration)]>")
        #expect(drawingFailure { try drawingRenderer.png(drawing) }.contains("more than plain text"))
    }

    @Test func sizeAndDepthHaveLimitsOfTheirOwn() throws {
        let long = picture(red + "<desc id='\(String(repeating: "a", count: 11 << 20))'/>")
        #expect(try Sandbox().drawnPixels(long, as: .png).has([255, 0, 0], x: 30, y: 30))
        let deep = picture(String(repeating: "<g>", count: 300) + String(repeating: "</g>", count: 300))
        #expect(drawingFailure { try drawingRenderer.png(deep) }.contains("more than 256 deep"))
    }

    @Test(arguments: [("de_CH", [0, 0, 255]), ("en_US", [255, 0, 0])])
    func theLocaleChoosesTheLanguage(locale: String, color: [Int]) throws {
        let drawing = picture(
            #"<switch><rect systemLanguage="fr, de" width="40" height="40" fill="blue"/>\#(red)</switch>"#)
        let pixels = try Sandbox().drawnPixels(
            drawing, as: .png, options: RenderOptions(locale: Locale(identifier: locale)))
        #expect(pixels.has(color, x: 30, y: 30))
    }
}
