import Foundation
import Placard
import Testing

@testable import PlacardCLI

/// Holds the command line's page to the tables of commands and options.
@Suite struct CommandReferenceTests {
    /// The code that opens each row of the tables under a heading.
    func terms(under heading: String) throws -> [String] {
        let sections = try DocsPage.named("docs/command-line.md").text.components(separatedBy: "\n## ")
        let section = try #require(sections.first { $0.hasPrefix(heading + "\n") })
        return section.matches(of: /\n\| `([^`]+)`/).map { $0.1.replacing("\\|", with: "|") }.map(String.init)
    }

    @Test func listsEveryCommandWithItsOperands() throws {
        let commands = Command.allCases.map { ([$0.rawValue] + $0.operands).joined(separator: " ") }
        #expect(try terms(under: "Commands") == commands)
    }

    @Test func listsEveryOptionInTheOrderOfTheHelp() throws {
        #expect(try terms(under: "Options") == Option.all.map(\.synopsis))
    }
}
