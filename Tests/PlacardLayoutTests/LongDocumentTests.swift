import Foundation
import Synchronization
import Testing

@testable import PlacardLayout

/// What is drawn only as its pages are taken must be what would have been drawn at once.
@Suite struct LongDocumentTests {
    private struct Row {
        var name: String
        var amount: Int?
        var group: Int
    }

    private func longRows(seed: UInt64) -> [Row] {
        var random = SeededGenerator(state: seed)
        let names = ["", "ab", "one two", "x\ny", String(repeating: "word ", count: 12)]
        return (0..<2000).map { index in
            Row(
                name: index % 400 == 7
                    ? String(repeating: "tall ", count: 150) : names.randomElement(using: &random) ?? "",
                amount: index % 11 == 0 ? nil : Int.random(in: -50...900, using: &random), group: index / 170)
        }
    }

    private func document(_ rows: [Row], isGrouped: Bool) -> Document {
        let table = Table(rows) {
            TableColumn("Name", value: \.name)
            TableColumn("N", value: \.amount, format: .number, total: .sum)
        }
        return Document(page: PageSize(width: 200, height: 300), margins: EdgeInsets()) {
            isGrouped ? table.grouped(by: \.group).carryingForward() : table
        }
    }

    @Test(arguments: [false, true])
    func aLongTableIsSetAsAShortOneIs(isGrouped: Bool) throws {
        let rows = longRows(seed: isGrouped ? 1 : 2)
        let short = try Rendered(document(rows, isGrouped: isGrouped))
        let long = try Rendered(document(rows + [Row(name: "ab", group: 99)], isGrouped: isGrouped))
        let drawing: (Page) -> [String] = { $0.runs.map { "\($0.text) \($0.origin.brief)" } + $0.fills }
        #expect(short.pages.count > 100 && short.warnings.isEmpty && long.warnings.isEmpty)
        #expect(zip(short.pages.dropLast(2), long.pages).first { drawing($0) != drawing($1) } == nil)
        #expect(long.texts.count { $0 == "ab" } == short.texts.count { $0 == "ab" } + 1)
    }

    @Test func latePagesKeepTheirLinksPicturesAndNumbers() throws {
        let url = try #require(URL(string: "https://example.com"))
        let document = Document(page: PageSize(width: 100, height: 120), margins: EdgeInsets()) {
            ForEach(1..<41) { number in
                VStack {
                    Link("s\(number)", destination: url)
                    Image("20x10")
                }.navigationTitle("T\(number)")
                PageBreak()
            }
        }
        let result = try Rendered(document.footer { Text("\($0.title) \($0.number)/\($0.count)") })
        let outline = result.pagination.pages().outline
        #expect(result.outline == (1...40).map { "s\($0) T\($0) \($0)/40" }.joined(separator: " | "))
        #expect(outline.last?.runs.isEmpty == true)
        #expect(result.pages.allSatisfy { $0.pictures.count == 1 && $0.links.count == 1 })
        #expect(outline.map(\.pictures) == result.pages.map(\.pictures))
        #expect(outline.map(\.titles) == result.pages.map(\.titles))
    }

    @Test func contentsOnALatePageHaveTheirNumbers() throws {
        let result = try flow {
            rows("a", 100).navigationTitle("First")
            PageBreak()
            Contents()
            PageBreak()
            Text("z").navigationTitle("Last")
        }
        #expect(result.pages.count == 22)
        #expect(result.pages[20].words.filter { !$0.contains(".") } == ["First", "1", "Last", "22"])
    }

    @Test func aLatePageStillWarns() throws {
        let result = try flow {
            rows("a", 100)
            Text("far").offset(x: 500)
        }
        #expect(result.warnings == [.overflow])
    }

    @Test func aCellThatChangesBetweenPassesIsAnError() {
        let calls = Atomic(0)
        let kind = failure {
            try flow {
                Table(0..<2001) {
                    TableColumn("") { _ in block(10, calls.add(1, ordering: .relaxed).newValue > 4100 ? 20 : 10) }
                }
            }
        }
        #expect(kind == .layout)
    }
}
