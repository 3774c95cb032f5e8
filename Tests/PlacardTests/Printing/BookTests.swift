import Foundation
import Placard
import Testing

@Suite struct BookTests {
    @Test func contentsBookmarksLinksAndNumbersAgree() throws {
        let box = try Sandbox()
        try box.output(
            of:
                "placard missions \"$ASSETS/missions.json\" --only 8,13 --with-astronauts --contents --title Moon --footer Ours -o b.pdf"
        )
        // Lovell flew on both, and has one page.
        #expect(try box.pageCount(ofPDF: "b.pdf") == 8)
        #expect(try box.output(of: "pdfinfo b.pdf").contains(/Title: +Moon/))
        let xml = try box.output(of: "pdftohtml -xml -i -stdout b.pdf")
        let bookmarks = xml.matches(of: /<item page="(\d+)">([^<]+)/)
        try #require(bookmarks.map { Int($0.1) } == Array(1...8))
        let contents = try box.text(ofPDF: "b.pdf", options: "-layout -l 1")
        let pages = try box.output(of: "pdftotext -layout b.pdf - | tr -s ' '").split(separator: "\u{C}")
        for (_, page, title) in bookmarks.dropFirst().map(\.output) {
            #expect(contents.contains("\(title) \(page)"))
            #expect(pages.contains { $0.contains("\(title) · Ours \(page) of 8") })
        }
        let lovell = try #require(bookmarks.first { $0.2.contains("Lovell") }).1
        #expect(xml.matches(of: /#(\d+)">(?:<b>)?[^<]*Lovell/).map(\.1) == [lovell, lovell, lovell])
    }

    @Test func numbersRunThroughABookWhoseCoverHasNone() throws {
        let chapter = Document { Text("Text") }.footer { PageFooter($0) }
        let book = Book(title: "Book", documents: [Document { Text("Cover") }, chapter, chapter])
        let text = try PageReading(PageReading.renderer.pdf(book)).text
        #expect(text.contains("2 of 3") && text.contains("3 of 3"))
    }

    @Test(arguments: [(1, []), (2, []), (2, [PDFStandard.ua1])] as [(Int, Set<PDFStandard>)])
    func aLaterRecordKeepsItsLinksAndNumbers(jobs: Int, standards: Set<PDFStandard>) throws {
        let box = try Sandbox()
        let items = (1...30).map { number in
            BatchItem(name: "r\(number)") {
                let document = Document {
                    Text("Body \(number)").navigationTitle("r\(number)")
                    if number == 20 {
                        NavigationLink("Back") { EmptyView().navigationTitle("r3") }
                        NavigationLink("On") { EmptyView().navigationTitle("r29") }
                    }
                }
                return number == 25 ? document.footer { PageFooter($0) } : document
            }
        }
        var batch = Batch(renderer: PageReading.renderer, destination: .file(box.url("b.pdf")))
        batch.jobs = jobs
        batch.title = "Book"
        batch.options.standards = standards
        var names: [String] = []
        #expect(batch.run(items) { names.append($0.name) }.succeeded)
        #expect(names == items.map(\.name))
        #expect(try box.output(of: "pdftotext -f 25 -l 25 b.pdf -").contains("25 of 30"))
        let bodies = try box.output(of: "pdftotext b.pdf -").matches(of: /Body (\d+)/).compactMap { Int($0.1) }
        #expect(bodies == Array(1...30))
        let links = try box.output(of: "pdftohtml -xml -stdout -i -f 20 -l 20 b.pdf").matches(of: /#(\d+)">(\w+)/)
        #expect(links.map { "\($0.2) \($0.1)" } == ["Back 3", "On 29"])
    }

    @Test func contentsOfStripsFitOnePage() throws {
        let box = try Sandbox.withResortRows(count: 2)
        #expect(try box.resorts("--part details --page a5 --contents --strict -o b.pdf").status == 0)
        #expect(try box.pageCount(ofPDF: "b.pdf") == 3)
    }

    @Test func aWarningOnTheContentsStopsAStrictBook() throws {
        let box = try Sandbox.withResortRows(count: 1)
        let result = try box.resorts("--contents --title '\u{10FFFD}' --strict -o b.pdf")
        #expect(result.status == 1 && result.errors.contains("U+10FFFD") && !box.exists("b.pdf"))
    }
}
