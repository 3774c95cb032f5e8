import Foundation
import Testing

@Suite struct ProofTests {
    private func proof(in box: Sandbox) throws -> String {
        String(decoding: try box.read("out/index.html"), as: UTF8.self)
    }

    @Test func showsEachRecordWithItsFaults() throws {
        let box = try Sandbox.withFaultyResortRows()
        #expect(try box.resorts("-o out --proof").status == 1)
        let page = try proof(in: box)
        #expect(page.matches(of: /<figure class="(\w+)"/).map(\.1) == ["clean", "flagged", "flagged"])
        #expect(page.contains("Not written") && page.contains("no picture") && page.contains(#"href="good.pdf""#))
        let thumbnails = page.matches(of: /url\('([^'?]+)/).map { "out/\($0.1)" }
        try #require(thumbnails.count == 2)
        #expect(try box.pixels(of: thumbnails[0]).has([255, 0, 0], x: 20, y: 20))
    }

    @Test func recordTextStaysText() throws {
        let box = try Sandbox.withResortRows(["a #1,<script>x</script>,Land,1,<img src=x>"])
        #expect(
            try box.resorts("-o 'out/{{country}}/{{id}}.png' --proof --allow missing-picture --title '<i>'").status == 0
        )
        let page = try proof(in: box)
        #expect(!["<script", "<img src=x", "<i>"].contains(where: page.contains))
        #expect(page.contains("&#60;script&#62;x") && page.contains(#"href="Land/a%20%231.png""#))
    }

    @Test func linksToTheBooksPages() throws {
        let box = try Sandbox.withResortRows(count: 5)
        #expect(try box.resorts("--page a6 --sheet a4 -o out/book.pdf --proof").status == 0)
        #expect(
            try proof(in: box).matches(of: /class="page" href="book.pdf#page=(\d)/).map(\.1) == [
                "1", "1", "1", "1", "2",
            ])
    }

    @Test func eachShardHasItsOwnPage() throws {
        let box = try Sandbox.withResortRows(count: 2)
        #expect(try box.resorts("-o out --proof --shard 1/2").status == 0)
        #expect(box.list("out") == [".proof", "index-1-of-2.html", "r2.pdf"])
    }

    @Test func anotherIndexIsNotReplaced() throws {
        let box = try Sandbox.withResortRows(count: 1)
        try box.write("my site", to: "out/index.html")
        #expect(try box.resorts("-o out --proof").status == 1)
        #expect(try proof(in: box) == "my site")
    }
}
