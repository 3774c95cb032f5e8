import Placard
import Testing

@Suite struct RowChoosingTests {
    private static let flights = """
        day,airline,delay,miles
        2025-02-01,Beta,10,100
        2025-01-15,alpha,,200
        2025-04-03,Beta,-5,1000
        2025-01-02,Gamma,70,50
        2025-04-20,alpha,10,25
        """

    private func text(
        _ content: String, data: String = flights, tables: [String: String] = [:], locale: String = "en_US"
    ) throws -> String {
        try TemplateFixture(data: data, tables: tables, locale: locale)
            .lines("<Document for='all' size='a3' font='2'>\(content)</Document>").joined().joined(separator: "/")
    }

    private func fault(_ content: String, data: String = flights) -> String {
        TemplateFixture(data: data).fault("<Document for='all'>\(content)</Document>")?.description ?? "none"
    }

    @Test(arguments: [
        ("sum(records, miles)", "1375"), ("average(records, delay)", "21.25"), ("min(records, delay)", "-5"),
        ("max(records, day)", "2025-04-20"), ("count(records)", "5"), ("count(records, delay > 0 and miles > 30)", "2"),
        ("sum(records, miles * (delay | default 0))", "-250"), ("sum(records, miles / sum(records, miles))", "1"),
    ])
    func aggregates(expression: String, expected: String) throws {
        #expect(try text("<Text>{{\(expression)}}</Text>") == expected)
    }

    @Test func theSumOfNoneIsZeroAndTheOthersAreEmpty() throws {
        let content = """
            <Let name="none" value="records" where="miles > 5000"/>
            <Text>{{sum(none, miles)}} [{{average(none, miles)}}{{max(none, miles)}}] {{count(none)}}</Text>
            """
        #expect(try text(content) == "0 [] 0")
    }

    @Test(arguments: [
        ("where='delay > 0' sortBy='miles'", "25/50/100"), ("sortBy='delay'", "1000/100/25/50/200"),
        ("sortBy='delay desc'", "50/100/25/1000/200"), ("sortBy='airline, day desc' limit='3'", "25/200/1000"),
    ])
    func choosesRows(attributes: String, miles: String) throws {
        #expect(try text("<ForEach in='records' \(attributes)><Text>{{item.miles}}</Text></ForEach>") == miles)
    }

    @Test(arguments: [
        (#"groupBy="airline""#, "alpha 2 200/Beta 2 100/Gamma 1 50"),
        (#"groupBy="day | date 'MMMM'""#, "January 2 200/February 1 100/April 2 1000"),
        (#"groupBy="day | date 'MMMM'" sortBy="count(rows) desc, key desc" limit="2""#, "April 2 1000/January 2 200"),
        (#"groupBy="day | date 'y', airline desc""#, "2025, Gamma 1 50/2025, Beta 2 100/2025, alpha 2 200"),
        (#"groupBy="delay desc" where="miles != 200""#, "70 1 50/10 2 100/-5 1 1000"),
    ])
    func groups(attributes: String, expected: String) throws {
        #expect(
            try text(
                "<ForEach in='records' \(attributes)><Text>{{key}} {{count(rows)}} {{item.rows[0].miles}}</Text></ForEach>"
            )
                == expected)
    }

    @Test func aColumnWinsOverTheNamesOfAGroupExceptWhereAListIsWanted() throws {
        let content =
            "<ForEach in='records' groupBy='team'><Text>{{key}} {{rows}} {{item}} {{sum(rows, rows)}}</Text></ForEach>"
        #expect(try text(content, data: "key,rows,team\nK-1,4,red\nK-1,4,red") == "K-1 4 red 8")
    }

    @Test(arguments: [("de_DE", "9/10/Apfel/Äpfel/B 9/B 10/Zebra"), ("sv_SE", "9/10/Apfel/B 9/B 10/Zebra/Äpfel")])
    func sortsTextByTheLocale(locale: String, expected: String) throws {
        let data = "n,x\n1,Zebra\n2,Äpfel\n3,B 10\n4,10\n5,Apfel\n6,9\n7,B 9"
        #expect(
            try text("<ForEach in='records' sortBy='x'><Text>{{item.x}}</Text></ForEach>", data: data, locale: locale)
                == expected)
    }

    @Test(arguments: [
        ("5\n2,five", #"data:3: x: "five" is not a number"#),
        ("$5\n2,€5", #"data:3: x: an amount in "€" cannot be counted"#),
        ("5\n2,#N/A", "data:3: x: \"#N/A\" is a spreadsheet's error"), ("5%\n2,5", "only one is a percentage"),
    ])
    func aSumRefuses(cells: String, message: String) {
        #expect(fault("<Text>{{sum(records, x)}}</Text>", data: "n,x\n1,\(cells)").contains(message))
    }

    @Test func aJoinThatCouldMeanTwoThingsIsRefused() {
        #expect(
            fault("<ForEach in='records' as='r' where='r.day == Day'/>").contains("both sides are the item's own field")
        )
        #expect(fault("<ForEach in='records' where='day == day'/>").contains("both sides are the item's own field"))
        #expect(
            fault("<ForEach in='records'><ForEach in='records' where='day == item.day'/></ForEach>").contains(
                "both call their item"))
    }

    @Test(arguments: ["x == r.x", "r.x == x and n > 3", "x == r.x or n == r.n", "x == r.n + 1"])
    func anIndexFindsWhatAScanWould(test: String) throws {
        var random = SeededGenerator(state: 5)
        let cells = [
            "7", "7.0", "07", "", "Oslo", "OSLO", "2025-01-02", "2 Jan 2025", "2025-01-02 10:00", "10:00",
            "2025-01-03T01:00+03:00", "2025-01-02T22:00Z", "$7",
        ]
        let data = "n,x\n" + (0..<40).map { "\($0),\(cells.randomElement(using: &random)!)" }.joined(separator: "\n")
        let counts = { (test: String) in
            try text("<ForEach in='records' as='r'><Text>{{count(records, \(test))}}</Text></ForEach>", data: data)
        }
        #expect(try counts(test) == counts("not (not (\(test)))"))
    }

    /// Either would pass the limit on rows gone through, were it done anew for each row.
    @Test func aJoinOrATotalInsideALoopDoesNotRescan() throws {
        let data = "id,parent,x\n" + (0..<4000).map { "\($0),\($0 / 2),1" }.joined(separator: "\n")
        let content = """
            <ForEach in="records" as="r">
              <Let name="children" value="records" where="parent == r.id"/>
              <If test="count(children) * sum(records, x) != 8000 and r.id &lt; 2001"><Text>{{r.id}}</Text></If>
            </ForEach>
            """
        #expect(try text(content, data: data) == "2000")
    }

    @Test func aLetWinsOverAFieldThatIsOnlySpelledAlike() throws {
        let content = """
            <Let name="qty" value="sum(records, Qty)"/>
            <ForEach in="records" groupBy="id"><Text>{{sum(rows, Qty) / qty | percent}}</Text></ForEach>
            """
        #expect(try text(content, data: "id,Qty\na,1\nb,3") == "25%/75%")
    }

    @Test(arguments: [
        ("--where 'day >= 01.03.2025' --sort-by -day", "c b"), ("--where 'rate < 19%'", "a"),
        ("--where 'rate < 19'", "write the sign"),
        ("--where 'n > 1.000' --locale de_DE", "write 1000, or 1.0000"),
        ("--where 'n > 1000,50'", "write a number with a point"),
    ])
    func aFilterReadsAsItsAuthorMeansOrSaysWhyNot(options: String, expected: String) throws {
        let box = try Sandbox(
            template: "<Card><Text>{{id}}</Text></Card>",
            data: "id;day;rate;n\na;13.02.2025;7%;5\nb;02.03.2025;19%;-   €\nc;01.04.2025;19%;2000\n")
        let result = try box.render(options + " -o a.pdf")
        #expect(
            try result.status == 0 ? box.text(ofPDF: "a.pdf") == expected : result.errors.contains(expected),
            "\(result.errors)")
    }

    @Test func aRowThatOneEmptyCellTakesOutOfASumIsNamed() throws {
        let box = try Sandbox(
            template: "<Card for='all'><Text>{{sum(records, round(n * (1 - off), 2))}}</Text></Card>",
            data: "n,off\n10,5%\n20,\n")
        #expect(
            try box.render("--check").errors.contains(
                "d.csv:3: document d, off: is empty, so its formula has no result"))
    }

    @Test func aWordForNoneIsPassedOver() throws {
        let box = try Sandbox(
            template: "<Card for='all'><Text>{{average(records, n)}}</Text></Card>",
            data: "id,n\na,NA\nb,4\nc,n/a\nd,-\ne,2\n")
        #expect(try box.render("--strict -o a.pdf").status == 0)
        #expect(try box.text(ofPDF: "a.pdf") == "3")
    }

    @Test(arguments: [("0%\n5\n7", "12.00"), ("5\n0%\n7", "12.00"), ("$0\n5%\n7%", "12%"), ("0\n$5\n$7", "$12")])
    func aZeroDoesNotSetTheUnitOfASum(cells: String, sum: String) throws {
        let lines = try TemplateFixture(data: "n\n\(cells)\n").lines(
            "<Card for='all'><Text>{{sum(records, n)}}</Text></Card>")
        #expect(lines == [[sum]])
    }

    @Test(arguments: [4, 60])
    func aDateInDoubtMatchesHoweverManyRowsThereAre(others: Int) throws {
        let data =
            "date\n" + String(repeating: "03/04/2025\n", count: 3) + String(repeating: "25/04/2025\n", count: others)
        let fixture = TemplateFixture(data: data, values: ["day": "3/4/2025"])
        #expect(try fixture.lines("<Card for='all'><Text>{{count(records, date == day)}}</Text></Card>") == [["3"]])
    }
}
