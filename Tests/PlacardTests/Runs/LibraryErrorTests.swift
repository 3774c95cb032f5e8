import Placard
import Testing

@Suite struct LibraryErrorTests {
    private struct SoldOut: LocalizedError {
        var errorDescription: String? { "the seat is sold out" }
    }

    @Test func aDiagnosticKeepsItsMessageAsAnyError() {
        let error: any Error = Diagnostic(.data, "is empty", file: "a.csv", line: 2)
        #expect(error.localizedDescription == "a.csv:2: is empty")
    }

    @Test func aBatchKeepsTheMessageOfAProgramsOwnError() throws {
        let box = try Sandbox()
        var messages: [String] = []
        _ = Batch(renderer: drawingRenderer, destination: .folder(box.folder))
            .run([BatchItem(name: "7") { throw SoldOut() }]) { messages += $0.diagnostics.map(\.description) }
        #expect(messages == ["7: the seat is sold out"])
    }
}
