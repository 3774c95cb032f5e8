import Testing

@Suite struct SampleTests {
    @Test(arguments: [
        ("missions", "missions.json", 4, "Mission Highlights"), ("astronauts", "astronauts.json", 11, "Armstrong"),
        ("resorts", "resorts.csv", 4, "Facilities"), ("timeline", "departures.csv", 2, "7:00 AM"),
    ])
    func rendersWithoutWarnings(command: String, file: String, pages: Int, phrase: String) throws {
        let box = try Sandbox()
        try box.output(of: "placard \(command) \"$ASSETS/\(file)\" --strict -o book.pdf")
        #expect(try box.pageCount(ofPDF: "book.pdf") == pages)
        #expect(try box.text(ofPDF: "book.pdf").contains(phrase))
    }
}
