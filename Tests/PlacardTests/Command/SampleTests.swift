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

    @Test func theFileThatOutputIsRedirectedToIsNoPicture() throws {
        let box = try Sandbox()
        try box.output(
            of:
                "cp -r \"$ASSETS/Resorts\" . && placard resorts - --only niseko --strict -f svg -o - <\"$ASSETS/resorts.csv\" >niseko.svg"
        )
        #expect(try box.read("niseko.svg").contains("data:image/jpeg".utf8))
    }

    @Test func aSpreadsheetsEncodingIsNotForcedOnItsJSONRoster() throws {
        let box = try Sandbox()
        try box.write("id,description,crew,image\n1,d,r: Pilot,\n", to: "missions.csv")
        try box.write(#"{"r": {"name": "René", "image": ""}}"#, to: "astronauts.json")
        try box.output(of: "placard missions missions.csv --encoding windows-1252 --page letter -o out.pdf")
        #expect(try box.text(ofPDF: "out.pdf").contains("René"))
    }
}
