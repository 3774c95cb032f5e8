import Foundation
import Testing

/// A client's PDF, as design programs write them.
@Suite struct PlacedPageTests {
    private static let square = "1 0 0 rg 80 80 40 40 re f"
    private static let press = "--title T --output-profile /usr/share/color/icc/ghostscript/default_cmyk.icc"

    /// Makes `paper.pdf`, of 200 x 200 pt. `objects` are numbered from 5.
    private func sandbox(
        _ content: String, page: String = "", resources: String = "", catalog: String = "", objects: [String] = [],
        template: String = "<Card size='200x200' alignment='topLeading'><Text>Own</Text></Card>"
    ) throws -> Sandbox {
        let box = try Sandbox(template: template)
        let all =
            [
                "<< /Type /Catalog /Pages 2 0 R \(catalog) >>", "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
                "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] \(page) /Resources << \(resources) >> /Contents 4 0 R >>",
                Self.stream("", content),
            ] + objects
        var file = "%PDF-1.6\n"
        var offsets = "xref\n0 \(all.count + 1)\n0000000000 65535 f \n"
        for (index, object) in all.enumerated() {
            offsets += String(format: "%010d 00000 n \n", file.utf8.count)
            file += "\(index + 1) 0 obj\n\(object)\nendobj\n"
        }
        let trailer = "trailer << /Root 1 0 R /Size \(all.count + 1) >>\nstartxref\n\(file.utf8.count)\n%%EOF\n"
        try box.write(file + offsets + trailer, to: "paper.pdf")
        return box
    }

    private static func stream(_ entries: String, _ data: String) -> String {
        "<< \(entries) /Length \(data.utf8.count) >>\nstream\n\(data)\nendstream"
    }

    private func placed(_ box: Sandbox, _ options: String = "") throws -> Pixels {
        try box.output(of: "placard render t.xml d.csv --letterhead paper.pdf --strict \(options) -o a.pdf")
        return try box.pixels(ofPDF: "a.pdf", dpi: 72)
    }

    private func objects(_ box: Sandbox) throws -> String {
        try box.output(of: "qpdf --qdf --object-streams=disable a.pdf - | tr -s '[:space:]' ' '")
    }

    @Test(arguments: [("AllOff", [255, 255, 255]), ("AllOn", [255, 0, 0])])
    func aLayerShowsAsItDoesInAViewer(policy: String, color: [Int]) throws {
        let box = try sandbox(
            "/OC /L BDC \(Self.square) EMC",
            resources: "/Properties << /L << /Type /OCMD /OCGs [5 0 R] /P /\(policy) >> >>",
            catalog: "/OCProperties << /OCGs [5 0 R] /D << >> >>", objects: ["<< /Type /OCG /Name (Notes) >>"])
        #expect(try placed(box).has(color, x: 100, y: 100))
    }

    @Test func aRunLengthFormIsDrawn() throws {
        let runs = ([UInt8(Self.square.count - 1)] + Self.square.utf8 + [128]).map { String(format: "%02x", $0) }
            .joined()
        let form = Self.stream(
            "/Subtype /Form /BBox [0 0 200 200] /Filter [/ASCIIHexDecode /RunLengthDecode]", runs + ">")
        #expect(
            try placed(sandbox("/F Do", resources: "/XObject << /F 5 0 R >>", objects: [form])).has(
                [255, 0, 0], x: 100, y: 100))
    }

    @Test func theTrimBoxIsThePageAndNothingBeyondItIsCopied() throws {
        let text = "BT /H 8 Tf 2 2 Td (Slugline) Tj ET BT /H 8 Tf 60 55 Td (Address) Tj ET"
        let box = try sandbox(
            "\(text) \(Self.square)", page: "/TrimBox [50 50 150 150]",
            resources: "/Font << /H << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> /XObject << /U 5 0 R >>",
            objects: [Self.stream("/Subtype /Form /BBox [0 0 9 9]", "BT (Unused) Tj ET")])
        let pixels = try placed(box)
        #expect(pixels.has([255, 0, 0], x: 63, y: 100) && pixels.has([255, 255, 255], x: 57, y: 100))
        let stored = try objects(box)
        #expect(
            try box.text(ofPDF: "a.pdf").contains("Address") && !stored.contains("Slugline")
                && !stored.contains("Unused"))
    }

    @Test(arguments: [("", 60.0), ("--margin 85pt,20pt", 85), ("--margin 100pt,20pt,10pt,20pt", 100)])
    func contentKeepsClearOfTheArtwork(options: String, top: Double) throws {
        let box = try sandbox(
            "0 0 0.3 rg 0 140 200 60 re f", template: "<Document size='200x200'><Text>Own</Text></Document>")
        _ = try placed(box, options)
        let y = try #require(
            Double(try box.output(of: "pdftotext -bbox a.pdf -").firstMatch(of: /yMin="([\d.]+)"/)?.1 ?? ""))
        #expect((top - 1..<top + 25).contains(y))
    }

    @Test func contentKeepsClearOfABandAtTheSide() throws {
        let box = try sandbox("0 g 0 0 50 200 re f", template: "<Document size='200x200'><Text>Own</Text></Document>")
        _ = try placed(box)
        #expect(try box.output(of: "pdftotext -bbox a.pdf -").contains(#"xMin="66.0"#))
    }

    @Test(arguments: [
        ("0.1 g 0 0 200 200 re f", "", false), ("0.1 g 0 0 200 200 re f", "foregroundStyle='white'", true),
        ("0.1 g 0 0 200 200 re f", "background='white'", true),
        ("0.1 g 0 0 200 200 re f 1 g 9 9 180 180 re f", "", true),
        ("BT /H 14 Tf 60 95 Td (Partners of the firm) Tj ET", "", false),
        ("BT /H 14 Tf 60 95 Td (______________) Tj ET", "", true),
        ("0.9 g BT /H 14 Tf 60 95 Td (Partners of the firm) Tj ET", "", true),
    ])
    func textThatTheArtworkSpoilsIsAnError(content: String, attribute: String, isRight: Bool) throws {
        let box = try sandbox(
            content, resources: "/Font << /H << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>",
            template: "<Card size='200x200'><Text \(attribute)>Own words</Text></Card>")
        let result = try box.render("--letterhead paper.pdf -o a.pdf")
        #expect(
            (result.status == 0) == isRight && result.errors.contains("cannot be read on") != isRight,
            "\(result.errors)")
    }

    @Test func whatAnArchiveForbidsInAGraphicsStateIsLeftOut() throws {
        let box = try sandbox(
            "/G gs \(Self.square)",
            resources:
                "/ExtGState << /G << /op true /OPM 1 /HT << /HalftoneType 1 /HalftoneName (Fine) /Frequency 60 /Angle 45 /SpotFunction /Round >> >> >>"
        )
        #expect(try placed(box, "--standard a-2b").has([255, 0, 0], x: 100, y: 100))
        let stored = try objects(box)
        #expect(!stored.contains("HalftoneName") && !stored.contains("/OPM 1"))
    }

    @Test func aPlateHasOneDefinitionAndItsNameIsEscaped() throws {
        let box = try sandbox(
            "/S cs 1 scn 80 80 40 40 re f",
            resources:
                "/ColorSpace << /S [/Separation /No#20#2341 /DeviceCMYK << /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [1 0 0 0] >>] >>",
            template:
                "<Card size='200x200'><Color value='spot(No #41: 0 100 0 0)' height='9'/><Color value='spot(#2 [b]: 0 0 100 0)' height='9'/></Card>"
        )
        _ = try placed(box, "--standard x-4 \(Self.press)")
        try box.output(of: "qpdf --check a.pdf && mkdir p && gs -q -sDEVICE=tiffsep -r9 -o p/s.tif a.pdf")
        #expect(box.list("p").filter { $0.contains("#") || $0.contains("No") } == ["s(#2 [b]).tif", "s(No #41).tif"])
        let json = try box.output(of: "qpdf --json a.pdf | tr -d '[:space:]'")
        #expect(
            json.matches(of: /"\/Separation","\/No[^"]*","\/DeviceCMYK",\{[^}]*"\/C1":\[([^\]]*)/).map(\.1) == [
                "1,0,0,0", "1,0,0,0",
            ])
    }
}
