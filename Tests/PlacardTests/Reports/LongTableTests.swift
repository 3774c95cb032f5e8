import Foundation
import Testing

@testable import Placard

@Suite struct LongTableTests {
    private func table(rows count: Int) throws -> Sandbox {
        try Sandbox(
            template: """
                <Document for="all" size="a6" font="7" title="T"><Table in="records" font="7">
                <Column value="name"/><Column value="n" total="sum"/></Table>
                <Footer><Text>{{page.number}} of {{page.count}}</Text></Footer></Document>
                """, data: "name,n\n" + (0..<count).map { "r\($0),\($0 % 10)\n" }.joined())
    }

    private func tags(_ name: String, in box: Sandbox) throws -> Int {
        try box.output(of: "pdfinfo -struct a.pdf").split(separator: "\n").count {
            $0.drop { $0 == " " }.prefix(while: \.isLetter) == name
        }
    }

    @Test func everyRowIsThereOnceAndTheFileIsTheSameAtAnyJobs() throws {
        let box = try table(rows: 6000)
        try box.output(
            of: """
                set -e; placard render t.xml d.csv --strict -j 2 -o a.pdf; placard render t.xml d.csv -j 1 -o b.pdf
                placard render t.xml d.csv -j 3 -o - > c.pdf; placard render t.xml d.csv -j 2 -o folder
                cmp a.pdf b.pdf; cmp a.pdf c.pdf
                """)
        let count = try #require(try box.pageCount(ofPDF: "a.pdf"))
        let text = try box.text(ofPDF: "a.pdf")
        #expect(text.matches(of: /r\d+ \d/).map(\.output) == (0..<6000).map { "r\($0) \($0 % 10)" })
        #expect(text.matches(of: /\d+ of \d+/).map(\.output) == (1...count).map { "\($0) of \(count)" })
        #expect(try text.contains("Total 27,000") && text == box.text(ofPDF: "folder/d.pdf"))
        // A page's rows share a tag. Only the titles and the total have their own.
        #expect(try tags("TR", in: box) == count + 2 && tags("TD", in: box) == 2)
    }

    @Test func theLongestOfManyTextsThatNeverRepeatSetsItsColumn() throws {
        let names = (0..<3000).map { $0 == 2900 ? "WWWWWW MMMMMM" : "n\($0) l\($0 * 7)" }
        let box = try Sandbox(
            template:
                "<Document for='all' font='7'><Table in='records' fixedSize='horizontal'><Column value='name'/><Column value='n'/></Table></Document>",
            data: "name,n\n" + names.map { "\($0),x\n" }.joined())
        try box.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        let words = try box.output(of: "pdftotext -bbox a.pdf - | grep -A1 '>MMMMMM<'")
        let edges = words.matches(of: /x(?:Min|Max)="([\d.]+)"/).compactMap { Double($0.1) }
        #expect(edges.count == 4 && edges[2] > edges[1] + 4)
    }

    @Test func sumsAreCarriedInLittleMoreThanOnePassInAnyOrder() throws {
        var steps = 0
        let fold = RangeFold(0) { sum, row in
            sum += row
            steps += 1
        }
        for end in stride(from: 20_000, to: 0, by: -100) {
            #expect(try fold.state(over: 0..<end) == end * (end - 1) / 2)
        }
        #expect(try fold.state(over: 100..<103) == 303 && steps < 30_000)
    }

    @Test func anAccessibleOneTagsEveryCell() throws {
        let box = try table(rows: 2001)
        try box.output(of: "placard render t.xml d.csv --standard ua-1 -o a.pdf")
        #expect(try tags("TD", in: box) == 2 * 2002)
    }

    @Test func aFaultOnALatePageFailsItsRecord() throws {
        let box = try Sandbox(
            template: """
                <Document size="a7"><ForEach in="n"><Text>a</Text><PageBreak/></ForEach><Text offset="900 0">far</Text></Document>
                """)
        try box.write(#"{"id": "a", "n": \#(Array(0..<30))}"#, to: "d.jsonl")
        for output in ["out/a.pdf", "out -f pdf", "out -f png --dpi 9"] {
            let result = try box.run("placard render t.xml d.jsonl -o \(output)")
            #expect(result.status == 1 && box.list("out").isEmpty, "\(output): \(result.errors)")
        }
        #expect(try box.run("placard render t.xml d.jsonl --allow overflow -o a.pdf").errors.contains("1 warning"))
    }

    @Test func theBarCountsPages() throws {
        let shown = try table(rows: 3000).output(of: "script -qec 'placard render t.xml d.csv -o a.pdf' /dev/null")
        #expect(shown.contains(/\d+ (rows|pages)/) && shown.contains("Finishing the file"))
    }

    private static var document: Document {
        Document(page: .a6) { Table((0..<3000).map(String.init)) { TableColumn("N", value: \.self) } }
    }

    @Test func progressPassesItsStagesInOrder() throws {
        let heard = Locked([RenderProgress]())
        var options = RenderOptions()
        options.onProgress = { progress in heard.withLock { $0.append(progress) } }
        let box = try Sandbox()
        try box.write(drawingRenderer.pdf(Self.document, options: options).data, to: "a.pdf")
        let (all, count) = (heard.withLock { $0 }, try box.pageCount(ofPDF: "a.pdf"))
        #expect(
            all.indices.filter { $0 == 0 || all[$0].stage != all[$0 - 1].stage }.map { all[$0].stage } == [
                .measuring, .paginating, .drawing,
            ])
        #expect(all.first?.total == 3000 && all.last?.done == count && all.last?.total == count)
    }

    @Test(arguments: [RenderProgress.Stage.measuring, .paginating, .drawing])
    func cancellingItsTaskStopsARender(stage: RenderProgress.Stage) async {
        let heard = Locked(0)
        var options = RenderOptions()
        options.onProgress = { progress in
            guard progress.stage == stage || Task.isCancelled else { return }
            heard.withLock { $0 += 1 }
            withUnsafeCurrentTask { $0?.cancel() }
        }
        let task = Task { [options] in try drawingRenderer.pdf(Self.document, options: options).data }
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(heard.withLock { $0 } == 1)
    }

    @Test(arguments: [false, true])
    func aCancelledBatchLeavesNoFile(isBook: Bool) async throws {
        let box = try Sandbox()
        let running = Locked(Task<BatchSummary, Never>?.none)
        var batch = Batch(
            renderer: drawingRenderer, destination: isBook ? .file(box.url("a.pdf")) : .folder(box.folder))
        batch.formats = [.pdf]
        batch.options.onProgress = { if $0.stage == .drawing { running.withLock { $0?.cancel() } } }
        let task = running.withLock { [batch] running in
            let task = Task { batch.run((0..<3).map { BatchItem(name: "\($0)") { Self.document } }) { _ in } }
            running = task
            return task
        }
        let summary = await task.value
        #expect(summary.diagnostics.map(\.kind) == [.cancelled] && !summary.succeeded && box.list("").isEmpty)
    }
}
