import Foundation
import Testing

/// Seeded data, against SQLite and Python.
struct RandomCalculationTests {
    private func ledger(seed: UInt64, count: Int) throws -> Sandbox {
        var random = SeededGenerator(state: seed)
        let rows = (0..<count).map { _ in
            let cents = Int.random(in: -90_000...200_000, using: &random)
            let amount = Int.random(in: 0..<12, using: &random) == 0 ? "" : String(format: "%.2f", Double(cents) / 100)
            return "g\(Int.random(in: 1...9, using: &random)),k\(Int.random(in: 1...6, using: &random)),\(amount)\n"
        }
        return try Sandbox(template: "", data: "g,k,amount\n" + rows.joined())
    }

    /// The cents in each line that starts with a group or with the total. A dash is none.
    private func cents(in box: Sandbox) throws -> [[Int]] {
        let text = try box.output(
            of: #"pdftotext -layout a.pdf - | tr -d '\f,.' | awk 'NF > 1 && $1 ~ /^(g[0-9]|Total)$/'"#)
        return text.split(separator: "\n").map { line in line.split(separator: " ").dropFirst().map { Int($0) ?? 0 } }
    }

    private func sqlite(_ query: String, in box: Sandbox) throws -> [[Int]] {
        try box.output(
            of:
                "sqlite3 :memory: '.import --csv d.csv t' 'create view c as select rowid r, g, k, cast(round(amount * 100) as int) c from t' \"\(query)\""
        )
        .split(separator: "\n").map { $0.split(separator: "|").compactMap { Int($0) } }
    }

    @Test(arguments: [(1, 40), (2, 300), (3, 1500)] as [(UInt64, Int)]) func aCrossTabAddsUpBothWays(
        seed: UInt64, count: Int
    ) throws {
        let box = try ledger(seed: seed, count: count)
        let sums = (1...6).map { "sum(c * (k = 'k\($0)'))" }.joined(separator: ", ") + ", sum(c)"
        let expected = try sqlite("select \(sums) from c group by g; select \(sums) from c", in: box)
        try box.write(
            """
            <Document for='all' font='8'><Let name='all' value='records' groupBy='g'/><Table in='all'><Column value='key'/>
            <Column across='k' value='sum(rows, amount)' format='number 2' total='sum'/><Column value='sum(rows, amount)' format='number 2' total='sum'/></Table></Document>
            """, to: "t.xml")
        for command in ["render t.xml d.csv", "table d.csv --group-by g --pivot k --sum amount"] {
            try box.output(of: "placard \(command) --strict -o a.pdf")
            let lines = try cents(in: box)
            #expect(lines == expected)
            #expect(lines.map { $0.dropLast().reduce(0, +) } == lines.map(\.last))
            #expect((0...6).map { column in lines.dropLast().reduce(0) { $0 + $1[column] } } == lines.last)
        }
    }

    /// The long one sets its figures by copying.
    @Test(arguments: [(4, 60), (5, 2100)] as [(UInt64, Int)]) func runningSumsAreSQLitesWindows(
        seed: UInt64, count: Int
    ) throws {
        let box = try ledger(seed: seed, count: count)
        try box.write(
            """
            <Document for='all' font='8'><Table in='records' groupBy='k'><Column value='g'/><Column value='running(amount)' format='number 2'/>
            <Column value='previous(amount)' format="default 0 | number 2"/></Table></Document>
            """, to: "t.xml")
        try box.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        #expect(
            try cents(in: box)
                == sqlite(
                    "select sum(c) over w, coalesce(lag(c) over w, 0) from c window w as (partition by k order by r) order by k, r",
                    in: box))
    }

    @Test func dateArithmeticIsPythons() throws {
        let box = try Sandbox(
            template: """
                <Document for='all' font='7'><ForEach in='records' as='r'><Text>{{r.a + r.n}} {{r.b - r.a}} {{addMonths(r.a, r.m)}}
                {{startOfWeek(r.a)}} {{startOfMonth(r.a)}} {{startOfQuarter(r.a)}} {{startOfYear(r.a)}}</Text></ForEach></Document>
                """)
        let expected = try box.python(
            """
            import calendar, random
            from datetime import date, timedelta
            random.seed(6)
            with open("d.csv", "w") as file:
                print("a,b,n,m", file=file)
                for _ in range(400):
                    a, b = (date(random.randint(1890, 2110), random.randint(1, 12), 1) - timedelta(random.choice([0, 1, 2, 3, 17])) for _ in "ab")
                    n, m = random.randint(-4000, 4000), random.randint(-50, 50)
                    print(f"{a:%d.%m.%Y},{b},{n},{m}", file=file)
                    year, month = divmod(a.year * 12 + a.month - 1 + m, 12)
                    moved = date(year, month + 1, min(a.day, calendar.monthrange(year, month + 1)[1]))
                    quarter = date(a.year, (a.month - 1) // 3 * 3 + 1, 1)
                    print(a + timedelta(n), (b - a).days, moved, a - timedelta(a.weekday()), a.replace(day=1), quarter, date(a.year, 1, 1))
            """)
        try box.output(of: "placard render t.xml d.csv --locale en_GB --strict -o a.pdf")
        let (printed, wanted) = (
            try box.text(ofPDF: "a.pdf").split(separator: " "), expected.split(whereSeparator: \.isWhitespace)
        )
        #expect(printed.count == wanted.count)
        #expect(zip(printed, wanted).filter(!=).prefix(5).map { "\($0) for \($1)" } == [])
    }
}
