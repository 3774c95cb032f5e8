import Foundation
import Placard
import Testing

/// What fails a record, and the one way to say that it is meant.
@Suite struct VerdictTests {
    static let data = "id,long,sum,day,none\na,North Harbour Road near the old ferry landing,7654321.09,2031-10-28,\n"
    static let faults = [
        ("missing-picture", "<Image name='nobody' width='40' height='40'/>"),
        ("missing-picture", "<Image systemName='nothing.known'/>"),
        ("missing-character", "<Text>a&#x378;</Text>"),
        ("text-cut", "<Text width='60' height='12'>{{long}}</Text>"),
        ("text-cut", "<Text width='60' lineLimit='1' minimumScaleFactor='0.9'>{{long}}</Text>"),
        ("overflow", "<Text offset='150 0'>{{long}}</Text>"),
        ("overflow", "<ZStack><Text>Left side</Text><Text>Right side</Text></ZStack>"),
    ]

    private func sandbox(_ content: String) throws -> Sandbox {
        try Sandbox(template: "<Card size='240x200' font='10'><Text>Kept</Text>\(content)</Card>", data: Self.data)
    }

    private func isMarked(_ box: Sandbox, _ path: String) throws -> Bool {
        try box.text(ofPDF: path, options: "-raw").filter(\.isLetter).contains("DRAFT")
    }

    @Test(arguments: faults)
    func aLossFailsItsRecordUnlessItIsAllowed(kind: String, content: String) throws {
        let box = try sandbox(content)
        let refused = try box.render("-o a.pdf")
        #expect(refused.status == 1 && !box.exists("a.pdf"))
        #expect(refused.errors.contains("--allow \(kind)\n"), "\(refused.errors)")
        let allowed = try box.render("--allow \(kind) -o a.pdf")
        #expect(allowed.status == 0 && allowed.errors.hasPrefix("warning: "))
        #expect(try !isMarked(box, "a.pdf"))
        #expect(try box.render("--allow \(kind) --strict -o b.pdf").status == 1)
        try box.output(of: "placard render t.xml d.csv --draft -o c.pdf")
        #expect(try isMarked(box, "c.pdf"))
    }

    @Test(arguments: [
        "<Text width='40' lineLimit='1'>{{sum | number 2}}</Text>", "<Text width='40'>{{sum | number 2}}</Text>",
        "<Text width='40' lineLimit='1' truncationMode='tail'>{{day}}</Text>",
        "<VStack width='30' clipped='true'><Text fixedSize='true'>{{sum}}</Text></VStack>",
        "<ProgressView value='3' total='2'/>", "<Text foregroundStyle='white'>{{long}}</Text>",
        "<QRCode value='{{long}}' width='12' height='12'/>",
        "<QRCode value='https://example.org/{{none}}' width='90' height='90'/>",
        "<QRCode value='{{long}}' width='90' height='90' offset='110 0'/>",
        "<QRCode value='{{long}}' width='90' height='90' clipShape='circle'/>",
        "<ZStack><QRCode value='{{long}}' width='90' height='90'/><Color value='red' width='50' height='50'/></ZStack>",
        "<Barcode type='code128' value='N-{{none}}' width='180' height='50'/>",
        "<Barcode type='ean13' value='590123412345' width='120' height='60'/>",
        "<ZStack><Barcode type='ean13' value='5901234123457' width='120' height='60'/><Color value='red' width='9' height='70'/></ZStack>",
    ])
    func aWrongFigureOrCodeIsNeverWritten(content: String) throws {
        let box = try sandbox(content)
        let options = content.contains("white") ? "" : "--draft"
        let result = try box.render("\(options) --json -o a.pdf")
        #expect(
            result.status == 1 && !box.exists("a.pdf") && !result.output.contains(#""kind":"template""#),
            "\(result.output)")
    }

    @Test(arguments: [
        "<Text width='60' lineLimit='2'>{{long}}</Text>",
        "<Text width='60' height='14' truncationMode='middle'>{{long}}</Text>",
        "<VStack width='50' clipped='true'><Text fixedSize='true'>{{long}}</Text></VStack>",
        "<Image name='nobody' optional='true' width='40' height='40'/>",
        "<If test='none'><Image name='{{none}}'/></If>",
        "<Barcode type='ean13' value='590123412345' checkDigit='add' width='120' height='60'/>",
        "<QRCode value=\"https://example.org/{{none | default ''}}\" width='90' height='90'/>",
    ])
    func whatIsMeantHasNoMessage(content: String) throws {
        let box = try sandbox(content)
        let result = try box.render("--strict --draft -q -o a.pdf")
        #expect(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        #expect(try !isMarked(box, "a.pdf"))
    }

    @Test func onlyFourKindsCanBeAllowed() throws {
        #expect(try sandbox("").render("--allow figure").status == 2)
        let amount = Text("7,654,321.09").lineLimit(1).frame(width: 40)
        #expect(failureKind { try drawingRenderer.pdf(amount, options: .allowing(.figure, .textCut)) } == .figure)
    }

    @Test func theLibraryJudgesAsTheCommandDoes() throws {
        #expect(failureKind { try drawingRenderer.png(Image("nobody")) } == .missingPicture)
        let allowed = try drawingRenderer.png(Image("nobody"), options: .allowing(.missingPicture))
        #expect(allowed.diagnostics.map(\.severity) == [.warning])
    }

    @Test func textUnderAPinnedViewIsAnError() throws {
        let pinned = { (opacity: Int) in
            try Sandbox(
                template: """
                    <Document size='200x100' margin='10' font='10'><Text>Payment terms</Text>
                    <VStack opacity='\(opacity)'><Pinned x='0' y='0'><Text width='200' height='40' background='yellow'>Stamp</Text></Pinned></VStack>
                    </Document>
                    """)
        }
        #expect(try pinned(1).render("-o a.pdf").errors.contains("--allow overflow"))
        let unseen = try pinned(0)
        try unseen.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        #expect(try unseen.text(ofPDF: "a.pdf") == "Payment terms")
    }

    @Test func twoPicturesOfOneNameAreAnError() throws {
        let box = try sandbox("<Image name='face' width='20' height='20'/>")
        try box.output(
            of: "mkdir x y && convert -size 90x90 xc:red x/face.png && convert -size 90x90 xc:blue y/face.png")
        let result = try box.render("-o a.pdf")
        #expect(result.status == 1 && result.errors.contains("x/face.png") && result.errors.contains("y/face.png"))
    }

    @Test(arguments: ["pdf", "svg", "png"])
    func aDamagedJPEGFailsInEveryFormat(format: String) throws {
        let box = try sandbox("<Image name='torn' width='100' height='100'/>")
        try box.output(of: "convert -seed 1 -size 400x400 plasma: whole.jpg")
        var photo = try box.read("whole.jpg")
        photo.removeSubrange(photo.count / 2..<photo.count * 3 / 4)
        try box.write(photo, to: "torn.jpg")
        #expect(try box.render("-o a.\(format)").errors.contains("torn.jpg") && !box.exists("a.\(format)"))
    }

    @Test func aProofShowsAFailedRecordsDraftAndKeepsNothingOlder() throws {
        let box = try Sandbox.withResortRows(["a,Alp,Land,1,photo", "b,Berg,Land,1,absent", "c,Col,Land,1,photo"])
        #expect(try box.resorts("--proof -o out").status == 1)
        #expect(box.list("out") == [".proof", "a.pdf", "c.pdf", "index.html"] && box.list("out/.proof").count == 3)
        _ = try box.run(#"placard resorts "$PWD/resorts.csv" --only b --proof -o out"#)
        let page = String(decoding: try box.read("out/index.html"), as: UTF8.self)
        #expect(box.list("out/.proof").count == 1 && page.contains("resorts.csv") && !page.contains(box.folder.path))
    }

    @Test(arguments: ["", "--part preview", "--part details"])
    func anEmptyPictureCellIsNoFault(options: String) throws {
        let result = try Sandbox.withResortRows(["a,Alp,Land,1,"]).run(
            "placard resorts resorts.csv --strict \(options)")
        #expect(result.status == 0, "\(result.errors)")
    }
}
