import Foundation
import Testing

@testable import PlacardTemplate

/// Holds the reference page to the vocabulary.
@Suite struct TemplateReferenceTests {
    /// For each row of the table under a heading, the names in each of its cells.
    func rows(under heading: String) throws -> [[[String]]] {
        let page = try String(
            contentsOf: Sandbox.project.appending(path: "docs/template-reference.md"), encoding: .utf8)
        let section = try #require(page.components(separatedBy: "\n## ").first { $0.hasPrefix(heading) })
        return section.split(separator: "\n").filter { $0.hasPrefix("| `") }.map { row in
            row.split(separator: "|").map { $0.matches(of: /(\*\*)?`(\w+)`/).map { ($0.1 == nil ? "" : "*") + $0.2 } }
        }
    }

    @Test func listsEveryElementWithItsOwnAttributes() throws {
        let listed = Dictionary(uniqueKeysWithValues: try rows(under: "Elements").map { ($0[0][0], Set($0[1])) })
        let actual = ElementKind.all.map { kind in
            (kind.name, Set(kind.attributes.map { (kind.required.contains($0.name) ? "*" : "") + $0.name }))
        }
        #expect(listed == Dictionary(uniqueKeysWithValues: actual))
    }

    @Test func listsTheCommonAttributesInTheirOrder() throws {
        #expect(
            try rows(under: "Common attributes").flatMap { $0[0] } == Modifier.all.flatMap(\.attributes).map(\.name))
    }

    @Test func theGuidesTemplatesAreValid() throws {
        let guide = try String(contentsOf: Sandbox.project.appending(path: "docs/templates.md"), encoding: .utf8)
        let templates = guide.components(separatedBy: "```xml\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
        let fixture = TemplateFixture(
            data: "name,country,photo,facilities,website,elevation,price,closed\nA,B,zermatt,x;y,w,3000,2,")
        #expect(!templates.isEmpty)
        for template in templates { #expect(fixture.fault(template) == nil) }
    }
}
