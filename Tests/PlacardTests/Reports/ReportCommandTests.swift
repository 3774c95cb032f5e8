import Placard
import Testing

@Suite struct ReportCommandTests {
    private static let lines = """
        order,customer,Price (EUR),qty
        10,Ada Inc.,2.50,4
        9,Bo,1000,1
        10,Ada Inc.,0.25,2
        11,Bo,5,
        """

    private func sandbox(_ template: String = "<Card><Text>{{order}}</Text></Card>", data: String = lines) throws
        -> Sandbox
    {
        try Sandbox(template: template, data: data)
    }

    @Test func aTableHasItsFiguresGroupsAndTotals() throws {
        let box = try sandbox()
        try box.output(
            of:
                "placard table d.csv --group-by customer --sum 'Price (EUR)' --average qty --title Lines --strict -o a.pdf"
        )
        #expect(
            try box.text(ofPDF: "a.pdf") == """
                Lines ROWS TOTAL PRICE (EUR) AVERAGE QTY 4 1,007.75 2.33 ORDER PRICE (EUR) QTY \
                Ada Inc. 2 rows 10 2.50 4 10 0.25 2 Subtotal 2.75 avg. 3.00 \
                Bo 2 rows 9 1,000.00 1 11 5.00 Subtotal 1,005.00 avg. 1.00 Total 1,007.75 avg. 2.33 Lines 1 of 1
                """)
    }

    @Test func totalsAgreeWithSQLite() throws {
        let box = try Sandbox()
        try box.output(
            of: "placard new . --from report && placard table sales.csv --group-by shop --sum units --strict -o a.pdf")
        let printed = try box.output(
            of: #"pdftotext -layout a.pdf - | awk '/^ *(Subtotal|Total) /{gsub(",", ""); print $2}'"#)
        let expected = try box.output(
            of:
                "sqlite3 :memory: '.import --csv sales.csv s' 'select sum(units) from s group by shop' 'select sum(units) from s'"
        )
        #expect(printed == expected && printed.split(separator: "\n").count == 14)
    }

    @Test func manyColumnsTurnThePageAndMoreGoOnUnderTheirRow() throws {
        func table(columns: Int) throws -> (result: Sandbox.Result, size: String) {
            let row = { (prefix: String) in (0..<columns).map { "\(prefix)\($0)" }.joined(separator: ",") }
            let box = try sandbox(data: row("c") + "\n" + row("1000000"))
            return (
                try box.run("placard table d.csv -o a.pdf"),
                try box.output(of: "pdfinfo a.pdf | awk '/Page size/{print int($3)}'")
            )
        }
        #expect(try table(columns: 5).size == "595\n")
        let turned = try table(columns: 14)
        #expect(turned.size == "841\n" && !turned.result.errors.contains("warning"))
        let row = { (prefix: String) in (10..<50).map { "\(prefix)\($0)" } }
        let box = try sandbox(data: row("c").joined(separator: ",") + "\n" + row("value").joined(separator: ","))
        try box.output(of: "placard table d.csv --strict -o a.pdf")
        #expect(try row("value").allSatisfy(box.text(ofPDF: "a.pdf").contains))
    }

    @Test func splitByMakesADocumentOfEachGroup() throws {
        let box = try sandbox(
            """
            <Document splitBy="order"><Text>{{customer}} {{key}} {{count(records)}} {{sum(records, ['Price (EUR)'] * (qty | default 0))}}</Text>
            <Footer><Text>{{page.number}}/{{page.count}}</Text></Footer></Document>
            """)
        try box.output(of: "placard render t.xml d.csv --strict --proof -o all")
        #expect(box.list("all").filter { $0.hasSuffix(".pdf") } == ["10.pdf", "11.pdf", "9.pdf"])
        #expect(try box.text(ofPDF: "all/10.pdf") == "Ada Inc. 10 2 10.50 1/1")
        try box.output(
            of: "placard render t.xml d.csv --shard 1/2 -o shard && placard render t.xml d.csv --only 11 -o only")
        #expect(box.list("shard") == ["10.pdf"] && box.list("only") == ["11.pdf"])
        try box.output(
            of: "placard render t.xml d.csv -o book.pdf && placard render t.xml d.csv --page-numbers record -o own.pdf")
        #expect(try box.text(ofPDF: "book.pdf") == "Bo 9 1 1000 1/3 Ada Inc. 10 2 10.50 2/3 Bo 11 1 0 3/3")
        #expect(try box.text(ofPDF: "own.pdf").ranges(of: "1/1").count == 3)
    }

    @Test func aTemplateForEachRecordIsFilteredSortedAndSplit() throws {
        let box = try sandbox()
        try box.output(of: "placard render t.xml d.csv --where 'Price (EUR) > 1' --where 'order != 9' -o some")
        #expect(box.list("some") == ["record-1.pdf", "record-4.pdf"])
        try box.output(of: "placard render t.xml d.csv --sort-by 'order desc' --split-by customer -o split")
        #expect(box.list("split") == ["Ada Inc.pdf", "Bo.pdf"])
        #expect(try box.text(ofPDF: "split/Bo.pdf") == "11 9")
        try box.output(of: "placard render t.xml d.csv --where 'qty > average(records, qty)' -o above.pdf")
        #expect(try box.text(ofPDF: "above.pdf") == "10")
    }

    @Test func theBuiltInPagesChooseRowsToo() throws {
        let box = try Sandbox()
        try box.output(
            of: """
                placard resorts "$ASSETS/resorts.csv" --split-by country --only japan --page a6 -o resorts &&
                placard timeline "$ASSETS/departures.csv" --where "status != 'On time'" --split-by status --page-numbers none -o board
                """)
        #expect(box.list("resorts") == ["Japan.pdf"] && box.list("board").contains("Delayed.pdf"))
        let delayed = try box.text(ofPDF: "board/Delayed.pdf")
        #expect(delayed.hasPrefix("Departures: Delayed") && !delayed.contains("On time") && !delayed.contains("1 of"))
    }

    @Test(arguments: [
        ("table d.csv --sum qyt", 2, #"there is no column "qyt"; did you mean "qty"?"#),
        ("table d.csv --where 'customer == Ada'", 2, "put text in single quotes"),
        ("table d.csv --where 'qty >'", 2, "at its end"),
        ("table d.csv --sum customer", 1, #"d.csv:2: document d, customer: "Ada Inc." is not"#),
        ("render t.xml d.csv --where 'qty > 9'", 1, "no record passes the filter"),
        ("render t.xml d.csv --where 'customer > 9'", 1, #""Ada Inc." is not a number"#),
        ("table d.csv --where 'qty > 9'", 0, "warning: d.csv: no record passes the filter"),
    ])
    func saysWhatIsWrong(command: String, status: Int32, message: String) throws {
        let result = try sandbox().run("placard \(command) -o a.pdf")
        #expect(result.status == status && result.errors.contains(message), "\(result.errors)")
    }

    @Test func theDataMayBeWrittenInAnotherLocale() throws {
        let box = try sandbox("<Card><Text>{{p | number}}</Text></Card>", data: "id;p\na;1.234\n")
        #expect(try box.render("-o a.pdf").errors.contains("--data-locale"))
        for (options, expected) in [
            ("--data-locale de_DE", "1,234"), ("--data-locale en_US --locale de_DE", "1,234"),
            ("--data-locale en_US", "1.234"),
        ] {
            try box.output(of: "placard render t.xml d.csv \(options) --page a7 -o a.pdf")
            #expect(try box.text(ofPDF: "a.pdf") == expected)
        }
    }

    @Test func setChangesATablesWordsUnlessTheTemplateHasSuchAValue() throws {
        let table = "<Table in='records' limit='1'><Column value='order'/><Column value='qty' total='sum'/></Table>"
        for (own, expected) in [
            ("", "ORDER QTY 10 4 Summe 4"), ("<Text>{{total}}</Text>", "Summe ORDER QTY 10 4 Total 4"),
        ] {
            let box = try sandbox("<Document for='all'>\(own)\(table)</Document>")
            try box.output(of: "placard render t.xml d.csv --set total=Summe -o a.pdf")
            #expect(try box.text(ofPDF: "a.pdf") == expected)
        }
    }

    @Test func aWordCanBeSetBesideAFieldOfItsName() throws {
        let xml =
            "<Document splitBy='id'><Text>{{total}}</Text><Table in='records'><Column value='id'/><Column value='total' total='sum'/></Table></Document>"
        let box = try sandbox(xml, data: "id,total\na,10\n")
        try box.output(of: "placard render t.xml d.csv --set words.total=Summe -o a.pdf")
        #expect(try box.text(ofPDF: "a.pdf") == "10 ID TOTAL a 10 Summe 10")
    }

    @Test func aColumnTakesViewsFormatsAndTheTablesOwnValues() throws {
        let xml = """
            <Document for="all"><Table in="records" index="n" where="qty" sortBy="qty" titleCase="none">
              <Let name="amount" value="['Price (EUR)'] * qty"/>
              <Column value="n" title="No."/>
              <Column title="Who"><If test="amount > 100"><StatusCapsule value="{{customer}}"/></If></Column>
              <Column title="Amount" value="amount | currency 'EUR'" total="sum, max" weight="bold"/>
            </Table></Document>
            """
        let box = try sandbox(xml)
        try box.output(of: "placard render t.xml d.csv --strict -f pdf,png,svg -o out")
        #expect(
            try box.text(ofPDF: "out/d.pdf")
                == "No. Who Amount 1 Bo €1,000.00 2 €0.50 3 €10.00 Total €1,010.50 max. €1,000.00")
    }

    @Test func eachCurrencyThatAFieldGivesHasItsTotal() throws {
        let xml =
            "<Document for='all'><Table in='records'><Column value='n' format='currency code' total='sum'/></Table></Document>"
        let lines = try TemplateFixture(data: "n,code\n1,EUR\n2,USD\n4,EUR").lines(xml)[0].joined(separator: " ")
        #expect(lines.hasSuffix("€5.00 $2.00"), "\(lines)")
    }

    @Test func contentsLeadToTheirSectionsInABookToo() throws {
        let box = try sandbox(
            """
            <Document splitBy="customer" size="a6" font="9"><Cover><Text>Cover</Text></Cover><Contents/>
            <ForEach in="records" index="n"><PageBreak/><Text navigationTitle="Line {{n}}">x</Text></ForEach></Document>
            """)
        try box.output(of: "placard render t.xml d.csv --contents --title All --strict -o a.pdf")
        #expect(
            try box.text(ofPDF: "a.pdf", options: "-layout -l 1")
                == "All Contents Ada Inc. 2 Line 1 4 Line 2 5 Bo 6 Line 1 8 Line 2 9 Contents 1 of 9")
        #expect(try box.text(ofPDF: "a.pdf", options: "-layout -f 7 -l 7") == "Line 1 8 Line 2 9")
        let targets = try box.output(of: #"pdftohtml -xml -stdout -i -f 7 -l 7 a.pdf | grep -o '#[0-9]*">Line'"#)
        #expect(targets == "#8\">Line\n#9\">Line\n")
    }

    @Test(arguments: [("report", "report.xml sales.csv"), ("invoice", "invoice.xml lines.csv")])
    func theStartersRenderWithNoWarning(kind: String, files: String) throws {
        let box = try Sandbox()
        try box.output(of: "placard new . --from \(kind) && placard render \(files) --strict -o a.pdf")
        let expected = kind == "report" ? "Total 6,607 5,212 7,800 7,938 9,260 9,233 46,049" : "Brought forward"
        #expect(try box.text(ofPDF: "a.pdf").contains(expected))
    }

    @Test func theManualsTemplatesRenderTheStartersData() throws {
        let box = try Sandbox()
        try box.output(of: "placard new . --from report && placard new . --from invoice")
        let examples = try ["reports", "charts"].flatMap { try DocsPage.named("docs/\($0).md").examples(in: "xml") }
        try #require(examples.count >= 2)
        for example in examples {
            try box.write(example.code, to: "t.xml")
            try box.output(
                of: "placard render t.xml \(example.code.contains("splitBy") ? "lines" : "sales").csv --strict --check")
        }
    }

    @Test func aProgramCanDoWhatTheCommandDoes() throws {
        let records = try DataFixture(Self.lines).records()
        let groups = try RecordQuery(where: "qty", sortBy: "qty", splitBy: "customer").groups(from: records)
        #expect(groups.map { "\($0.key) \($0.records.map(\.line))" } == ["Ada Inc. [4, 2]", "Bo [3]"])
        #expect(try Template(xml: "<Card splitBy='order'/>").items(for: records).map(\.name) == ["9", "10", "11"])
        let box = try Sandbox()
        try box.write(
            Renderer().pdf(TableReport(title: "T", columns: ["order"], sums: ["qty"]).document(for: records)).data,
            to: "a.pdf")
        #expect(try box.text(ofPDF: "a.pdf").hasSuffix("ORDER QTY 10 4 9 1 10 2 11 Total 7 T 1 of 1"))
    }
}
