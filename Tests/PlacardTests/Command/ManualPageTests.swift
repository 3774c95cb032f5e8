import Placard
import Testing

@testable import PlacardCLI

@Suite struct ManualPageTests {
    @Test func showsEveryCommandAndOptionWithoutWarnings() throws {
        let result = try Sandbox().run(
            "placard --generate man >placard.1 && LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w -l placard.1")
        #expect(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        // Lines may break anywhere that roff likes.
        let page = result.output.filter { !$0.isWhitespace }
        let phrases =
            Option.all.flatMap { [$0.synopsis, $0.help] } + Command.allCases.flatMap { [$0.summary] + $0.examples }
        for phrase in phrases { #expect(page.contains(phrase.filter { !$0.isWhitespace }), "\(phrase)") }
    }

    @Test func refusesAnUnknownKind() throws {
        let result = try Sandbox().run("placard --generate tcsh")
        #expect(result.status == 2 && result.output.isEmpty)
        #expect(result.errors.contains("expected man or bash or zsh or fish"))
    }
}
