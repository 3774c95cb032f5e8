import Foundation
import Testing

@testable import Placard
@testable import PlacardCairo

@Suite struct PictureNameTests {
    private func find(_ name: String, among files: [String]) throws -> (file: String?, message: String) {
        let box = try Sandbox()
        let picture = try Quarters.picture(as: "png")
        for file in files {
            try box.write(file.hasSuffix(".pdf") ? Data("%PDF-1.4".utf8) : picture, to: "photos/\(file)")
        }
        let library = Renderer(images: [box.url("photos")]).backend.pictures
        let found = PictureFinder(library: library, search: PictureSearch(), language: "en").picture(
            named: PictureName(name))
        return (found.picture?.name, found.fault?.message ?? "")
    }

    @Test(arguments: [("A+", "A-.png"), ("C", "C++.png"), ("C#", "C.png"), ("-5", "5.png"), ("$5", "€5.png")])
    func aSignIsPartOfAName(name: String, file: String) throws {
        let found = try find(name, among: [file])
        #expect(found.file == nil && found.message.hasPrefix("no picture"))
    }

    @Test func anExactSpellingWinsAndATieWarns() throws {
        let files = ["Ann Lee.png", "ann_lee.png"]
        #expect(try find("ann_lee", among: files) == ("ann_lee.png", ""))
        #expect(try find("ann-lee", among: files).message.contains("could be Ann Lee.png or ann_lee.png"))
    }

    @Test(arguments: [1, 30])
    func aPathMayBeginWithThePictureFolder(others: Int) throws {
        let files = ["ann.png"] + (0..<others).map { "sku\($0)/ann.png" }
        #expect(try find("photos/ann.png", among: files) == ("ann.png", ""))
        #expect(try find("photos/sku0/ann", among: files) == ("sku0/ann.png", ""))
        #expect(try find("SKU0\\ann", among: files) == ("sku0/ann.png", ""))
    }

    @Test(arguments: ["C:\\Pictures\\ann.png", "https://example.org/ann.png", "/home/ann.png"])
    func aPathOutsideSaysWhyItIsNotOpened(name: String) throws {
        #expect(try find(name, among: ["ann.png"]).message.contains("are not opened"))
    }

    @Test(arguments: ["logo", "Logo.pdf"])
    func aPDFIsNotCalledMissing(name: String) throws {
        #expect(
            try find(name, among: ["logo.pdf"]).message.contains(
                #"picture "logo.pdf" cannot be used: the PDF is damaged"#))
    }

    @Test func aSuggestionIsFoundAmongManyNames() {
        let names = Candidates { (0..<50_000).map { "holiday-photo-\($0 * 7919)" } }
        #expect(names.nearest(to: "holiday-foto-15838") == "holiday-photo-15838")
        #expect(names.nearest(to: "xoliday-photo-395942081") == "holiday-photo-395942081")
    }

    @Test func decodingTakesTurnsWhenMemoryIsShort() {
        let budget = MemoryBudget(capacity: 100)
        let inside = Locked((now: 0, most: 0))
        DispatchQueue.concurrentPerform(iterations: 12) { index in
            budget.spending(index == 0 ? 500 : 60) {
                inside.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
                usleep(2000)
                inside.withLock { $0.now -= 1 }
            }
        }
        #expect(inside.withLock { $0.most } == 1)
    }
}
