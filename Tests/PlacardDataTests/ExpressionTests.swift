import PlacardData
import Testing

struct ExpressionTests {
    private let row: Row

    init() throws {
        row = try Row(
            """
            name,price,count,rate,day,note,km/h
            Ada,0.10,3,12%,2025-03-09,,40
            Bo,0.20,4,5%,2025-11-30,late,55
            """)
    }

    @Test(arguments: [
        ("1 + 2 * 3", "7"), ("(1 + 2) * 3", "9"), ("10 - 4 - 3", "3"), ("12 / 4 / 3", "1"), ("200 * rate", "24.00"),
        ("price * count | number 2", "0.30"), ("sum(records, count)", "7"),
        ("sum(records, price * count) | number 2", "1.10"),
        ("note | default 'none'", "none"), ("km/h", "40"), ("['km/h'] * 2", "80"), ("day | date 'y-MM'", "2025-03"),
    ])
    func hasItsValue(expression: String, value: String) throws { #expect(try row.text(expression) == value) }

    @Test(arguments: [
        ("count == 3.0", true), ("count > 20", false), ("0.1 + 0.2 == 0.3", true), ("rate < 13%", true),
        ("day < '2025-10-01'", true), ("not note", true), ("count == 3 or count == 4 and name == 'Bo'", true),
        ("(count == 3 or count == 4) and name == 'Bo'", false),
    ])
    func holdsOrNot(test: String, verdict: Bool) throws { #expect(try row.holds(test) == verdict) }

    @Test(arguments: [("count / 0", "divides by zero"), ("name * 2", "Ada"), ("cuont", "cuont")])
    func namesItsFault(expression: String, words: String) {
        let message = fault { try row.text(expression) }
        #expect(message.contains(words))
        #expect(!message.hasPrefix("no fault"))
    }

    @Test func aPercentageIsNotComparedWithAHundredTimesItself() {
        #expect(fault { try row.holds("rate > 10") }.contains("write the sign"))
    }
}
