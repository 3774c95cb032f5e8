import Foundation
import Testing

/// One random table, saved in many ways, must give the totals, groups and order that Python's `decimal` gives.
@Suite struct SpellingTests {
    private static let template = """
        <Document for="all" font="6">
          <Text>sum {{sum(records, amount) | number 2}} mass {{sum(records, mass) | number 3}} tax {{sum(records, amount * rate) | number 4}}</Text>
          <ForEach in="records" groupBy="town"><Text>town {{count(rows)}} {{sum(rows, amount) | number 2}}</Text></ForEach>
          <ForEach in="records" groupBy="size"><Text>size {{count(rows)}} {{count(records, size == item.key)}}</Text></ForEach>
          <ForEach in="records" groupBy="day | date 'y-MM'"><Text>month {{key}} {{count(rows)}}</Text></ForEach>
          <Text>by amount</Text><ForEach in="records" sortBy="amount desc"><Text>{{item.name}}</Text></ForEach>
          <Text>by day</Text><ForEach in="records" sortBy="day" where="mass > 1.5"><Text>{{item.name}}</Text></ForEach>
        </Document>
        """

    /// Files whose names start with `odd` may be refused.
    private static let writer = #"""
        import csv, datetime, json, random, sys, xlsxwriter
        from collections import Counter
        from decimal import Decimal as D
        random.seed(int(sys.argv[1]))
        pick = random.randint
        rows = [dict(name=f"n{i}", town=random.choice(["Ely", "Rye", "Wye"]), size=pick(1, 4), amount=D(pick(-300000, 900000)).scaleb(-2),
                     mass=D(pick(1000, 9999)).scaleb(-3), rate=D(pick(1, 30)).scaleb(-2),
                     day=datetime.date(2024, 11, 13) + datetime.timedelta(pick(0, 120) if i else 0)) for i in range(pick(3, 24))]
        total = lambda some, value=lambda r: r["amount"]: sum(map(value, some))
        lines = [f"sum {total(rows):,.2f} mass {total(rows, lambda r: r['mass']):,.3f} tax {total(rows, lambda r: r['amount'] * r['rate']):,.4f}"]
        for town, count in sorted(Counter(r["town"] for r in rows).items()):
            lines.append(f"town {count} {total(r for r in rows if r['town'] == town):,.2f}")
        lines += [f"size {n} {n}" for _, n in sorted(Counter(r["size"] for r in rows).items())]
        lines += [f"month {m} {n}" for m, n in sorted(Counter(f"{r['day']:%Y-%m}" for r in rows).items())]
        lines += ["by amount"] + [r["name"] for r in sorted(rows, key=lambda r: -r["amount"])]
        lines += ["by day"] + [r["name"] for r in sorted(rows, key=lambda r: r["day"]) if r["mass"] > D("1.5")]
        print(" ".join(lines))

        def table(path, delimiter=",", marks=",.", money="{}", loss="-{}", day="%Y-%m-%d", percent=False, closing=False, end="\n"):
            local = lambda text: text.translate(str.maketrans({",": marks[:-1], ".": marks[-1]}))
            amount = lambda v: (loss if v < 0 else "{}").format(money.format(local(f"{abs(v):,.2f}")))
            with open("in/" + path, "w", newline="", encoding="utf-8-sig" if end == "\r\n" else "utf-8") as file:
                out = csv.writer(file, delimiter=delimiter, lineterminator=end)
                out.writerow(rows[0])
                for r in rows:
                    out.writerow([r["name"], random.choice([str, str.upper])(r["town"]), local(random.choice(["{}", "{}.0"]).format(r["size"])),
                                  amount(r["amount"]), local(str(r["mass"])), f"{r['rate']:.0%}" if percent else local(str(r["rate"])), r["day"].strftime(day)])
                if closing: out.writerow(["Total", "", "", amount(total(rows)), "", "", ""])

        table("plain.csv", marks=".")
        table("us.csv", money="${}", loss="({})", day="%m/%d/%Y", percent=True, closing=True, end="\r\n")
        table("german.csv", ";", ".,", "{} €", day="%d.%m.%Y", percent=True, end="\r\n")
        table("french.tsv", "\t", "\u202f,", day="%d/%m/%y", closing=True)
        table("swiss.csv", ";", "'.", "CHF {}", day="%d-%b-%Y")
        table("ledger.csv", loss="{}-")
        table("odd-dash.csv", loss="–{}")
        table("odd-credit.csv", loss="{} DR")
        texts = [{key: str(value) for key, value in r.items()} for r in rows]
        json.dump(texts, open("in/strings.json", "w"))
        with open("in/numbers.jsonl", "w") as file:
            for r, text in zip(rows, texts): print(json.dumps(text | {key: float(r[key]) for key in ["size", "amount", "mass", "rate"]}), file=file)
        for index, (amount, mass, rate, day) in enumerate([
                ("General", "General", "General", "yyyy-mm-dd"), ("0;[Red]0", '0.0 "kg"', "0%", "mmm-yy"),
                ('#,##0.00 [$€-407];(#,##0.00 [$€-407])', "0.0 km", '0.00"%"', "[$-411]ggge/m/d"), ('#,##0,"k"', "0.00E+00", "# ?/?", "d/m/yy h:mm")]):
            with xlsxwriter.Workbook(f"in/book{index}.xlsx", {"date_1904": index == 3}) as book:
                sheet = book.add_worksheet()
                sheet.write_row(0, 0, rows[0])
                formats = [book.add_format({"num_format": code}) for code in ["General", "General", "0.0", amount, mass, rate, day]]
                for line, r in enumerate(rows, 1):
                    for column, value in enumerate(r.values()): sheet.write(line, column, value, formats[column])
        """#

    @Test(arguments: 0..<6)
    func everySpellingGivesTheSameFigures(seed: Int) throws {
        let box = try Sandbox(template: Self.template)
        try box.output(of: "mkdir in")
        let expected = try box.python(Self.writer, "\(seed)").trimmingCharacters(in: .newlines)
        try #require(box.list("in").count == 14)
        for file in box.list("in") {
            let result = try box.run("placard render t.xml in/\(file) --strict -q -o a.pdf")
            if file.hasPrefix("odd"), result.status == 1 {
                #expect(
                    result.errors.contains(/in\/odd-\w+\.csv:\d+: .*amount: .* is not a number/), "\(result.errors)")
            } else {
                #expect(result.status == 0, "\(file): \(result.errors)")
                #expect(try box.text(ofPDF: "a.pdf") == expected, "\(file)")
            }
        }
    }
}
