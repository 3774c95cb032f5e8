import Foundation
import Placard
import Testing

@Suite struct BookletTests {
    private func booklet(pages: Int, _ options: String) throws -> (box: Sandbox, result: Sandbox.Result) {
        let box = try Sandbox(
            template:
                #"<Card size="a5" alignment="top" padding="40"><NavigationLink destination="1"><Text>{{name}}</Text></NavigationLink></Card>"#,
            data: "name\n" + (1...pages).map { "\($0)\n" }.joined())
        return (box, try box.render("--booklet -o job.pdf \(options)"))
    }

    /// Each side as a reader sees it, left page and right, once the sheet is turned as `flip` says.
    @Test(arguments: ["long", "short"])
    func pagesAreInFoldingOrder(flip: String) throws {
        let (box, result) = try booklet(pages: 6, "--sheet a4 --flip \(flip) --strict")
        try #require(result.status == 0, "\(result.errors)")
        #expect(try box.pageCount(ofPDF: "job.pdf") == 4)
        let sides = try box.placedWords(ofPDF: "job.pdf").enumerated().map { index, words in
            let isOnItsHead = index % 2 == 1 && flip == "long"
            var halves = ["-", "-"]
            for word in words {
                #expect((word.frame.midY > 300) == isOnItsHead)
                #expect(abs(abs(word.frame.midX - 420.94) - 209.76) < 0.5)
                halves[(word.frame.midX < 421) == isOnItsHead ? 1 : 0] = word.text
            }
            return halves.joined()
        }
        #expect(sides == ["-1", "2-", "63", "45"])
    }

    @Test func builtInPagesTakeHalfTheSheet() throws {
        let box = try Sandbox()
        try box.output(of: "placard missions $ASSETS/missions.json --contents --booklet --sheet letter -o job.pdf")
        #expect(try box.output(of: "pdfinfo job.pdf").contains("792 x 612"))
        #expect(try #require(try box.pageCount(ofPDF: "job.pdf")).isMultiple(of: 2))
    }

    @Test(arguments: [
        ("", "needs --sheet"), ("--sheet a5", "side by side"), ("--sheet a4 --standard ua-1", "reading order"),
        ("--sheet a4 --grid 2x1", "no grid"), ("--sheet a4 --copies 1001", "at most 1000 pages"),
    ])
    func refuses(options: String, words: String) throws {
        let (box, result) = try booklet(pages: 1, options)
        #expect(result.errors.contains(words) && !box.exists("job.pdf"), "\(result.errors)")
    }
}
