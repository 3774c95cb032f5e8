import Foundation
import Testing

@testable import Placard

/// Fonts whose one letter, "c", is an upright bar.
@Suite struct FontFileTests {
    private static let maker = """
        import sys
        from fontTools.fontBuilder import FontBuilder
        from fontTools.cffLib import SubrsIndex
        from fontTools.misc.psCharStrings import T2CharString
        from fontTools.pens.ttGlyphPen import TTGlyphPen
        from fontTools.ttLib.tables.TupleVariation import TupleVariation
        kind = sys.argv[1]
        font = FontBuilder(1000, isTTF=kind != "otf")
        font.setupGlyphOrder([".notdef", "c"])
        font.setupCharacterMap({99: "c"})
        if kind == "otf":
            # Sixteen hints, half of them implied, and then the outline in a subroutine.
            hints = [20, 20] * 8 + ["hstemhm"] + [20, 20] * 8 + ["hintmask", bytes([255, 255])]
            bar = [100, 0, "rmoveto", 200, 700, -200, "hlineto", "return"]
            glyphs = {".notdef": ["endchar"], "c": hints + [-107, "callgsubr", "endchar"]}
            font.setupCFF("Bar", {}, {name: T2CharString(program=code) for name, code in glyphs.items()}, {})
            font.font["CFF "].cff.GlobalSubrs.append(T2CharString(program=bar))
        else:
            pen = TTGlyphPen(None)
            pen.moveTo((100, 0))
            for corner in (100, 700), (300, 700), (300, 0): pen.lineTo(corner)
            pen.closePath()
            font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "c": pen.glyph()})
        font.setupHorizontalMetrics({".notdef": (800, 0), "c": (800, 100)})
        font.setupHorizontalHeader(ascent=800, descent=-200)
        font.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
        font.setupOS2(sTypoAscender=800, sTypoDescender=-200, fsType=0)
        font.setupPost()
        if kind == "ttf":
            font.setupFvar([("slnt", -12, 0, 0, "Slant")], [
                {"stylename": "Regular", "location": {"slnt": 0}}, {"stylename": "Italic", "location": {"slnt": -12}}])
            moves = [(0, 0), (400, 0), (400, 0), (0, 0)] + [(0, 0)] * 4
            font.setupGvar({"c": [TupleVariation({"slnt": (-1, -1, 0)}, moves)]})
        if kind.startswith("woff"): font.font.flavor = kind
        font.save("fonts/bar." + kind)
        """

    private func renderer(with kind: String, in box: Sandbox) throws -> Renderer {
        try box.output(of: "mkdir fonts")
        try box.python(Self.maker, kind)
        return Renderer(fonts: [box.url("fonts")], fontFamily: "Bar", usesSystemFonts: false)
    }

    private let letter = Text("c").font(.system(size: 50))

    @Test(arguments: ["otf", "woff", "woff2"], [OutputFormat.pdf, .png, .svg])
    func theLetterIsDrawn(kind: String, format: OutputFormat) throws {
        let box = try Sandbox()
        let pixels = try box.drawnPixels(
            letter.foregroundColor(.black), as: format, renderer: renderer(with: kind, in: box))
        #expect(pixels.has([0, 0, 0], x: 20, y: 50) && pixels.has([255, 255, 255], x: 50, y: 50))
        if format == .pdf { #expect(try box.text(ofPDF: "drawn.pdf") == "c") }
    }

    @Test(arguments: [OutputFormat.pdf, .png, .svg])
    func italicFollowsTheSlantAxis(format: OutputFormat) throws {
        let box = try Sandbox()
        let pixels = try box.drawnPixels(
            letter.italic().foregroundColor(.black), as: format, renderer: renderer(with: "ttf", in: box))
        #expect(pixels.has([0, 0, 0], x: 56, y: 16) && pixels.has([255, 255, 255], x: 20, y: 16))
    }

    @Test func aFileThatIsNoFontIsNamed() throws {
        let box = try Sandbox()
        try box.write("<html>Not found</html>", to: "fonts/Brand.ttf")
        let warnings = try Renderer(fonts: [box.url("fonts")]).png(letter).diagnostics
        #expect(warnings.count == 1 && "\(warnings[0])".contains("Brand.ttf"))
    }

    @Test func aFaceMayBeNamedWithItsWeight() throws {
        #expect(try drawingRenderer.png(Text("a").font(.custom("Inter SemiBold", size: 12))).diagnostics.isEmpty)
    }
}
