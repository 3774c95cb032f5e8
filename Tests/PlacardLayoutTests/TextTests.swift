import Foundation
import PlacardLayout
import Testing

struct TextTests {
    private let words = Text("aaa bbb ccc ddd")

    @Test func wrapsAtSpacesAndTakesItsWidestLine() throws {
        let result = try measure(width: 45) { words }
        #expect(result.texts == ["aaa bbb", "ccc ddd"])
        #expect(result.size == "35x20")
        #expect(try measure(width: 35) { words.lineSpacing(4) }.size == "35x24")
    }

    @Test func aLiteralMayHoldTextsAndFormats() throws {
        let result = try measure { Text("a\(1234) \(Text("b").font(.system(size: 20)))\(1234, format: .number)") }
        #expect(result.texts == ["a1234 ", "b", "1,234"])
        #expect(result.runs.map { $0.size == 20 } == [false, true, false])
    }

    @Test func anIntervalIsInTheEnvironmentsZone() throws {
        let start = Date(timeIntervalSince1970: 1_800_000_000)
        let text = Text(start..<start + 7200, format: .interval.hour().minute())
            .environment(\.timeZone, try #require(TimeZone(secondsFromGMT: 9 * 3600)))
            .environment(\.locale, Locale(identifier: "de_DE"))
        #expect(try measure { text }.texts.joined().filter(\.isNumber) == "17001900")
    }

    @Test func longWordBreaksBetweenCharacters() throws {
        #expect(try measure(width: 20) { Text("a bcdefghij k") }.texts == ["a", "bcde", "fghi", "j k"])
        #expect(try measure(width: 2) { Text("ab") }.texts == ["a", "b"])
    }

    @Test func lineLimitCutsWithAMark() throws {
        let result = try measure(width: 35) { words.lineLimit(1).lineLimit(5) }
        #expect(result.texts == ["aaa bb", "…"])
        #expect(result.warnings.isEmpty)
        #expect(try measure(width: 35) { words.lineLimit(2) }.warnings.isEmpty)
    }

    @Test(arguments: [(1, "10"), (29.9, "20"), (30, "30"), (500, "40")] as [(CGFloat, String)])
    func finiteHeightKeepsWholeLines(offer: CGFloat, height: String) throws {
        #expect(try measure(width: 20, height: offer) { words }.pagination.contentSize.height.brief == height)
    }

    @Test func shrinksNoMoreThanItMustBeforeItIsCut() throws {
        let shrunk = try measure(width: 60) { words.lineLimit(1).minimumScaleFactor(0.5) }
        #expect((7.9...8.01).contains(try #require(shrunk.runs.first).size))
        #expect(shrunk.warnings.isEmpty)
        let cut = try measure(width: 20) { words.lineLimit(1).minimumScaleFactor(0.5) }
        #expect(cut.runs.map(\.size) == [5, 5])
        #expect(cut.warnings == [.textCut])
        #expect(try measure(width: 30) { Text("abcdefgh").minimumScaleFactor(0.5) }.texts == ["abcdefgh"])
    }

    @Test(arguments: [(TextAlignment.leading, "0,18"), (.center, "5,18"), (.trailing, "10,18")])
    func alignsLinesInItsOwnBox(alignment: TextAlignment, origin: String) throws {
        #expect(try measure(width: 90) { Text("aaa\nb").multilineTextAlignment(alignment) }.origins == ["0,8", origin])
    }

    @Test func joinedTextsWrapAsOneAndKeepTheirLooks() throws {
        let joined = Text("aa ").foregroundColor(.red) + Text("b c").font(.system(size: 20))
        let result = try measure(width: 30) { joined.foregroundColor(.blue) }
        #expect(result.origins == ["0,16", "15,16", "0,36"])
        #expect(result.runs.map(\.style.color) == [Color.red.light, Color.blue.light, Color.blue.light])
    }

    @Test func boldIsSemiboldInTheBodyStyle() throws {
        let result = try measure {
            Group {
                Text("a").bold()
                Text("b").fontWeight(.bold)
                Text("c")
            }.font(.body)
        }
        #expect(result.shaper.shapedSpans.map(\.font.weight) == [600, 700, 400])
    }

    @Test func paragraphSpacingStandsForBlankLines() throws {
        let text = Text("a\n\n\nb\nc")
        #expect(try measure { text }.origins == ["0,8", "0,38", "0,48"])
        #expect(try measure { text.paragraphSpacing(4) }.origins == ["0,8", "0,22", "0,32"])
    }

    @Test func lineEndsAndControlCharactersAreCleaned() throws {
        #expect(try measure { Text("a\r\nb\u{2028}c\td\u{7}") }.texts == ["a", "b", "c d"])
        #expect(try measure { Text("") }.size == "0x10")
    }

    @Test func rightToLeftTextRunsFromTheRight() throws {
        let mixed = try measure { Text("אב cd גד") }
        #expect(mixed.texts == ["אב ", "cd", " גד"] && mixed.runs.map(\.origin.x) == [25, 15, 0])
        #expect(try measure { Text("ab גד ef") }.runs.map(\.isRightToLeft) == [false, true, false])
        #expect(try measure(width: 20) { Text("אבג ד") }.origins == ["0,8", "10,18"])
        let cut = try measure(width: 20) { Text("אבגדהו").lineLimit(1) }
        #expect(cut.texts == ["אבג", "…"] && cut.runs.map(\.origin.x) == [5, 0])
    }

    @Test func formatsFollowTheLocale() throws {
        let number = Text(1234.5, format: .number)
        #expect(
            try measure {
                number
                number.environment(\.locale, Locale(identifier: "de_DE"))
            }.texts == ["1,234.5", "1.234,5"])
    }

    @Test func datesFollowTheTimeZoneUnlessTheFormatHasOne() throws {
        let date = Date(timeIntervalSince1970: 1800)
        let west = try #require(TimeZone(secondsFromGMT: -3600))
        let dates = Group {
            Text(date, style: .date)
            Text(date, format: Date.FormatStyle(date: .long, timeZone: .gmt))
        }
        #expect(try measure { dates }.texts == ["January 1, 1970", "January 1, 1970"])
        #expect(try measure { dates.environment(\.timeZone, west) }.texts == ["December 31, 1969", "January 1, 1970"])
        let time = Text(date, style: .time).environment(\.locale, Locale(identifier: "de_DE"))
        #expect(try measure { time.environment(\.timeZone, west) }.texts == ["23:30"])
    }

    @Test func missingFontsAndCharactersWarnOnce() throws {
        #expect(try measure { Text("☃☃").font(.custom("Absent", size: 10)) }.warnings == [.font, .missingCharacter])
    }
}
