import Foundation
import Placard
import Testing

@Suite struct DuplexTests {
    private static func card(_ number: Int, hasBack: Bool) -> Document {
        let front = Document.card(page: .a6) { Text("front\(number)") }
        return hasBack ? front.back { Text("back\(number)") } : front
    }

    private func job(backs: [Bool], _ setup: PrintSetup) throws -> PageReading {
        let book = Book(title: "Cards", documents: backs.enumerated().map(Self.card))
        return try PageReading(PageReading.renderer.pdf(book, options: RenderOptions(printSetup: setup)))
    }

    @Test(arguments: [PrintSetup.Flip.long, .short])
    func backsLieBehindTheirFronts(flip: PrintSetup.Flip) throws {
        let job = try job(backs: Array(repeating: true, count: 5), PrintSetup(sheet: .a4, flip: flip))
        #expect(job.pageCount == 4)
        for number in 0..<5 {
            let (front, back) = (try job.first("front\(number)"), try job.first("back\(number)"))
            let x = flip == .long ? PageSize.a4.width - back.frame.midX : back.frame.midX
            let y = flip == .long ? back.frame.midY : 841.89 - back.frame.midY
            #expect(back.page == front.page + 1)
            #expect(abs(x - front.frame.midX) < 1 && abs(y - front.frame.midY) < 2)
        }
    }

    @Test(arguments: [PrintSetup(), PrintSetup(bleed: 9), PrintSetup(sheet: .a5)])
    func cardsWithoutBacksKeepThePrinterInStep(setup: PrintSetup) throws {
        let job = try job(backs: [false, false, false, true, false], setup)
        #expect(job.pageCount == (setup.sheet == nil ? 10 : 6))
        #expect(job.words.filter { $0.page % 2 == 0 }.map(\.text) == ["back3"])
        #expect(try job.first("back3").page == job.first("front3").page + 1)
    }

    @Test(arguments: [0, 2])
    func aBatchNeedsItsFirstBackOnItsFirstSheet(position: Int) throws {
        let box = try Sandbox()
        let batch = Batch(renderer: PageReading.renderer, destination: .file(box.url("job.pdf")))
        let summary = batch.run(
            (0..<3).map { number in BatchItem(name: "\(number)") { Self.card(number, hasBack: number == position) } })
        if position == 0 {
            #expect(try box.pageCount(ofPDF: "job.pdf") == 6)
        } else {
            #expect(summary.diagnostics.contains { $0.message.contains("lose step") })
            #expect(box.list(".") == [])
        }
    }

    @Test func contentsDoNotGoWithBacks() {
        let book = Book(title: "Cards", documents: [Self.card(0, hasBack: true)], hasContents: true)
        #expect(throws: Diagnostic.self) { try PageReading.renderer.pdf(book) }
    }
}
