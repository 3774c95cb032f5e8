import Foundation
import PlacardLayout
import Testing

struct LineBreakingTests {
    private func lines(_ result: Rendered) -> [String] {
        Dictionary(grouping: result.runs, by: \.origin.y).sorted { $0.key < $1.key }.map {
            $0.value.map(\.text).joined()
        }
    }

    @Test(arguments: [
        (100, ["Donaudampfer"]), (50, ["Donau-", "dampfer"]), (30, ["Donau-", "damp-", "fer"]),
        (25, ["Do-", "nau-", "damp-", "fer"]),
    ])
    func aSoftHyphenShowsOnlyWhereItBreaks(width: Int, expected: [String]) throws {
        let text = width == 50 ? "Do\u{AD}nau\u{AD}dampfer" : "Do\u{AD}nau\u{AD}damp\u{AD}fer"
        #expect(lines(try measure(width: CGFloat(width)) { Text(text) }) == expected)
    }

    @Test func patternsDivideWordsOnlyWhenAsked() throws {
        #expect(lines(try measure(width: 50) { Text("ab cdefghijk") }) == ["ab", "cdefghijk"])
        #expect(lines(try measure(width: 50) { Text("a bcdefghijkl m").hyphens(.auto) }) == ["a bcdefg-", "hijkl m"])
    }

    @Test(arguments: [
        "example.org", "me@example", "docs/chapter", "abcdefgh12", "ABCDEFGHIJ", "camelCaseName", "snake_cased",
    ])
    func addressesAndCodesStayWhole(word: String) throws {
        #expect(lines(try measure(width: 65) { Text("aaaa \(word)").hyphens(.auto) }) == ["aaaa", word])
    }

    @Test func justifiedLinesFillTheWidthButForTheLast() throws {
        let result = try measure(width: 62) { Text("aa bb cc dd ee ff gg hh ii jj").multilineTextAlignment(.justified) }
        #expect(result.runs.map { CGSize(width: $0.width, height: 0).brief } == ["62x0", "62x0", "25x0"])
    }

    @Test func breaksAreChosenTogether() throws {
        // Filling the first line would leave the second with one wide gap.
        let text = Text("aa bb cc dd eee fff ggggggggggg hh")
        #expect(lines(try measure(width: 56) { text }).prefix(2) == ["aa bb cc dd", "eee fff"])
        #expect(
            lines(try measure(width: 56) { text.multilineTextAlignment(.justified) }).prefix(2) == [
                "aa bb cc", "dd eee fff",
            ])
    }

    @Test func aLaterAlignmentEndsJustification() throws {
        let result = try measure(width: 62) {
            Text("aa bb cc dd ee").multilineTextAlignment(.leading).multilineTextAlignment(.justified)
        }
        #expect(result.runs.map(\.width) == [55, 10])
    }

    @Test func aBalancedHeadingHasEqualLines() throws {
        #expect(
            lines(try measure(width: 75) { Text("aa bb cc dd ee ff").balancedLines() }) == ["aa bb cc", "dd ee ff"])
    }

    @Test(arguments: 0..<3)
    func noLetterIsLostAndNoLineIsTooWide(mode: Int) throws {
        var random = SeededGenerator(state: UInt64(mode))
        for _ in 0..<150 {
            let text = String((0..<120).compactMap { _ in "abcdefghi  \u{AD}".randomElement(using: &random) })
            let width = CGFloat.random(in: 11...150, using: &random)
            let view = Text(text).hyphens(.auto).balancedLines(mode == 2)
            let result = try measure(width: width) {
                mode == 0 ? AnyView(view.multilineTextAlignment(.justified)) : AnyView(view)
            }
            #expect(result.texts.joined().filter(\.isLetter) == text.filter(\.isLetter))
            #expect(
                result.runs.allSatisfy { $0.origin.x + $0.width <= width + 0.05 || $0.text.hasPrefix(" ") },
                "\(width) \(text)")
        }
    }

    @Test func aPictureStandsOnTheBaseline() throws {
        let result = try measure { Text("a\(Image("40x20"))b") }
        #expect(result.pages[0].pictures.map(\.brief) == ["5.5,0 16x8"])
        #expect(result.texts == ["a", "b"] && result.origins == ["0,8", "22,8"])
    }

    @Test func aRaisedSpanMakesRoomForItself() throws {
        let result = try measure { Text("m") + Text("2").baselineOffset(3) }
        #expect(result.origins == ["0,11", "5,8"] && result.size == "10x13")
    }

    @Test func smallCapitalsAreMadeUpAndKeepTheirText() throws {
        let result = try measure { Text("Ab").smallCaps() }
        #expect(result.texts == ["A", "b"] && result.runs.map(\.size) == [10, 8])
        #expect(result.shaper.shapedSpans.flatMap(\.utf8) == Array("AB".utf8))
    }

    @Test(arguments: [("zero", false), ("-liga", false), ("ss01", true), ("no such", true), ("", true)])
    func aFeatureThatCannotActIsAWarning(feature: String, warns: Bool) throws {
        #expect(try measure { Text("0").fontFeatures([feature]) }.warnings == (warns ? [.font] : []))
    }
}
