import Testing

struct DataOptionTests {
    @Test func anExportGivesThePagesOfACleanFile() throws {
        let box = try Sandbox()
        try box.write("id,launchDate,crew,description\n11,1969-07-04,aldrin: Pilot,Première\n", to: "clean.csv")
        try box.write("id,name\naldrin,Buzz Aldrin\n", to: "astronauts.csv")
        try box.write(
            "Flights;;;\r\nNr;Start;Crew;Description\r\n11;04.07.1969;Aldrin: Pilot;Première\r\n", to: "export.txt")
        try box.output(
            of: """
                placard missions clean.csv --images "$ASSETS" --title T -o a.pdf && iconv -f utf-8 -t windows-1252 export.txt |
                placard missions - --images "$ASSETS" --title T -o b.pdf --encoding windows-1252 --date-order dmy --map id=Nr --map launchDate=Start
                """)
        #expect(try box.text(ofPDF: "b.pdf").contains("July 4, 1969"))
        #expect(try box.read("a.pdf") == box.read("b.pdf"))
    }

    @Test(arguments: [
        ("", Int32(1), #"--map "name=Resort Name""#), ("--map name=Resrt", 1, #"a column "Resrt" that is not there"#),
        ("--map 'name=resort name'", 0, #"there is no column "country""#),
    ])
    func aMissingColumnIsOneMessage(options: String, status: Int32, words: String) throws {
        let box = try Sandbox()
        try box.write("Resort Name,size,image\nA,1,\nB,2,\n", to: "r.csv")
        let result = try box.run("placard resorts r.csv --check \(options)")
        #expect(result.status == status)
        #expect(result.errors.ranges(of: words).count == 1, "\(result.errors)")
    }
}
