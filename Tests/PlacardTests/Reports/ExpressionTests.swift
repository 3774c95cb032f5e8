import Placard
import Testing

@Suite struct ExpressionTests {
    private let row = TemplateFixture(
        data: """
            price,qty,rate,blank,cost,loss,word,day,code
            12.50,3,19%,,"$1,250.50","(1,200.00)",high,2025-03-09 14:05,JPY
            """)

    private func value(_ expression: String, in fixture: TemplateFixture? = nil) throws -> String {
        try (fixture ?? row).text("<Text>[{{\(expression)}}]</Text>").dropFirst().dropLast().replacing(
            "\u{A0}", with: " "
        )
        .description
    }

    private func fault(_ expression: String, in fixture: TemplateFixture? = nil) -> String {
        (fixture ?? row).fault("<Card>\n<Text>{{\(expression)}}</Text></Card>")?.description ?? "none"
    }

    @Test(arguments: [
        ("price * qty", "37.50"), ("0.1 + 0.2", "0.3"), ("2 + qty * 4 - 1", "13"), ("(2 + qty) * 4", "20"),
        ("10 - qty - 2", "5"), ("qty*2-1", "5"), ("-price", "-12.50"), ("2 * -qty", "-6"), ("1 / qty", "0.333333"),
        ("1 / qty * qty", "1"), ("price / 4", "3.125"), ("price * rate", "2.3750"), ("100 * 19%", "19.00"),
        ("rate + 1%", "20%"), ("cost * 2", "$2501.00"), ("-cost", "-$1250.50"), ("loss + 1", "-1199.00"),
        ("blank * 2", ""), ("(blank | default 0) + 1", "1"), ("round(2.345, 2)", "2.35"), ("round(-price)", "-13"),
        ("round(1250, -2)", "1300"), ("abs(loss)", "1200.00"), ("max(qty, 5)", "5"), ("min(qty, 5)", "3"),
        ("9223372036854775807 + qty", "9223372036854775810"), ("qty - 3.001 | number 2", "0.00"),
        ("-cost | currency 'USD'", "-$1,250.50"), ("price | currency EUR 0", "€13"), ("price | currency code", "¥13"),
        ("-0.001 | currency 'EUR'", "€0.00"), ("rate | percent 1", "19.0%"), ("0.125 | percent", "12.5%"),
        ("(cost | number) * 2 | currency 'EUR'", "€2,501.00"), ("day | date 'd MMM y, HH:mm'", "9 Mar 2025, 14:05"),
    ])
    func computes(expression: String, expected: String) throws { #expect(try value(expression) == expected) }

    @Test(arguments: [
        ("1250.5 | currency 'EUR'", "1.250,50 €"), ("rate | percent 1", "19,0 %"), ("price * 100", "1250,00"),
        ("day | date 'd. MMMM'", "9. März"),
    ])
    func writesInTheLocale(expression: String, expected: String) throws {
        var german = row
        german.locale = "de_DE"
        #expect(try value(expression, in: german) == expected)
    }

    @Test(arguments: [
        ("12,50 kr", "25.00 kr"), ("R$ 1.234,50", "R$ 2469.00"), ("($5.00)", "-$10.00"), ("CHF 7", "CHF 14"),
    ])
    func readsMoney(cell: String, doubled: String) throws {
        #expect(try value("x * 2", in: TemplateFixture(data: "n,x\n1,\"\(cell)\"")) == doubled)
    }

    @Test(arguments: [
        ("word * 2", #"data:2: word: "high" is not a number (for card.xml:2)"#),
        ("price / (qty - 3)", "data:2: qty: this divides by zero"),
        ("(price * qty", #"card.xml:2: in "(price * qty", at its end: a ) is missing"#),
        ("price * * qty", "at character 9: a field's name is missing"), ("price *", "at its end: a field's name"),
        ("1 + avg(price)", #"at character 5: there is no function "avg"; did you mean "average"?"#),
        ("price * qyt", #"there is no field "qyt"; did you mean "qty"?"#),
        ("sum(price)", "sum takes a list and then a field"), ("cost | currency 'EUR'", #""$" cannot be shown as EUR"#),
        ("price | currency 'EURO'", "no currency's code"), ("day | date 'YYYY-MM'", "the year is y"),
        ("day | date 'yyyy-mm-dd'", "the month is M"), ("day | date 'lnog'", #"did you mean "long"?"#),
        (String(repeating: "(", count: 40) + "1" + String(repeating: ")", count: 40), "more than 32 steps"),
        ("(" + String(repeating: "1 + ", count: 300) + "1)", "more than 256 steps"),
    ])
    func namesTheMistake(expression: String, message: String) {
        #expect(fault(expression).contains(message), "\(fault(expression))")
    }

    @Test func aNumberCannotGrowWithoutBound() {
        let squarings = String(repeating: #"<Let name="x" value="x * x"/>"#, count: 30)
        #expect(TemplateFixture(data: "n,x\n1,12").fault("<Card>\(squarings)</Card>")?.kind == .limit)
    }

    @Test(arguments: [
        "km/h", "Price - EUR", "C++", "Name, first", "a-b", "-b", "sum", "10%", "2024-01", "net-weight", "a * b",
        "Note *",
    ])
    func aFieldWinsOverAFormula(name: String) throws {
        let header = name == "net-weight" ? "net_weight" : name
        let fixture = TemplateFixture(data: "km,h,Price,EUR,a,b,unit,\"\(header)\"\n1,2,3,4,5,6,7,own")
        #expect(try value(name, in: fixture) == "own")
        #expect(try fixture.text("<If test=\"\(name)\"><Text>{{\(name) | default 0}}</Text></If>") == "own")
    }

    @Test func aNameThatOnlyLooksAlikeDoesNot() throws {
        #expect(try value("price * 2", in: TemplateFixture(data: "price,price2\n4,own")) == "8")
        #expect(fault("km/h * 2", in: TemplateFixture(data: "km/h,n\n4,1")).contains("needs brackets: ['km/h']"))
        #expect(try value("['km/h'] * 2", in: TemplateFixture(data: "km/h,n\n4,1")) == "8")
        #expect(try value("a/b", in: TemplateFixture(data: "a,b,ab\n8,2,own")) == "4")
        #expect(
            fault("['Price $']", in: TemplateFixture(data: "id,Price €\na,1")).contains(#"did you mean "Price €"?"#))
    }

    @Test(arguments: [
        ("(qty > 5 or price > 5) and not blank", true), ("not (qty == 3 and price > 5)", false),
        ("(price + 0.5) * qty == 39", true), ("day > 2025-03-08", true), ("day == 2025-03-10", false),
        ("rate > 18%", true),
    ])
    func tests(test: String, holds: Bool) throws {
        #expect(
            try row.text("<If test='\(test)'><Text>y</Text></If><Else><Text>n</Text></Else>") == (holds ? "y" : "n"))
    }

    @Test func aDayIsComparedAsItIsShown() throws {
        let box = try Sandbox(
            template:
                #"<Card><If test="w == '2025-03-31'"><Text>{{w | date}}</Text></If><Else><Text>not {{w | date}}</Text></Else></Card>"#,
            data: "id,w\na,2025-03-30T23:30:00-08:00\nb,13:00+02:00\n")
        let result = try box.render("--time-zone Europe/Oslo -o out")
        #expect(try box.text(ofPDF: "out/a.pdf") == "March 31, 2025")
        #expect(result.errors.contains("not known whether summer time holds"))
    }

    @Test func aLetIsSeenByWhatFollowsItInItsParent() throws {
        let text = """
            <Text>{{qty}}</Text><VStack><Let name="qty" value="qty * 2"/><Text>{{qty}}<Let name="n" value="qty + 1"/> {{n}}</Text></VStack>
            <Text>{{qty}}</Text>
            """
        #expect(try row.text(text) == "3/6 7/3")
        let footed =
            #"<Document><Let name="n" value="qty + 1"/><Text>a</Text><Footer><Text>{{n}}</Text></Footer></Document>"#
        #expect(try row.lines(footed) == [["a", "4"]])
    }

    @Test(arguments: ["Table", "Column", "Let", "Cover", "Contents", "Pinned"])
    func aPartWinsOverALaterElement(name: String) throws {
        let xml =
            "<Document><Part name='\(name)' parameters='name'><Text>own {{name}}</Text></Part><\(name) name='x'/></Document>"
        #expect(try row.lines(xml) == [["own x"]])
    }

    @Test func arithmeticAgreesWithPython() throws {
        var random = SeededGenerator(state: 12)
        func number() -> String {
            let digits = (0..<Int.random(in: 1...22, using: &random)).map { _ in
                "\(Int.random(in: 1...9, using: &random))"
            }
            return (Bool.random(using: &random) ? "-" : "") + digits.joined() + ["", ".5", ".25", ".0001", ".99"]
                .randomElement(using: &random)!
        }
        let rows = (0..<60).map { _ in [number(), number(), number()].joined(separator: ",") }
        let data = "a,b,c\n" + rows.joined(separator: "\n")
        let lines = try TemplateFixture(data: data).lines(
            """
            <Document for="all" size="3000x3000" font="9">
              <ForEach in="records" as="r"><Text>{{r.a * r.b - r.c}} {{round((r.a + r.b) / r.c, 4)}}</Text></ForEach>
              <Text>{{sum(records, a * b)}} {{round(average(records, a / c), 6)}} {{max(records, b)}}</Text>
            </Document>
            """)
        let box = try Sandbox()
        try box.write(data, to: "d.csv")
        let expected = try box.python(
            """
            import csv
            from decimal import *
            setcontext(Context(prec=200, rounding=ROUND_HALF_UP))
            rows = [[Decimal(x) for x in row] for row in list(csv.reader(open('d.csv')))[1:]]
            def rounded(x, places): return format(round(x.quantize(Decimal(1).scaleb(-places)), places) + 0, 'f')
            for a, b, c in rows: print(format(a * b - c, 'f'), rounded((a + b) / c, 4))
            print(format(sum(a * b for a, b, c in rows), 'f'), rounded(sum(a / c for a, b, c in rows) / len(rows), 6),
                  max(b for a, b, c in rows))
            """)
        #expect(lines.joined().joined(separator: "\n") + "\n" == expected)
    }
}
