import Foundation
import Testing

/// Runs the commands and compiles the Swift that the manual shows.
@Suite struct ManualExampleTests {
    private static let release = ProcessInfo.processInfo.environment["PLACARD_RELEASE"]
    /// Runs a page's `sh` blocks as one script, beside a copy of the samples.
    func runCommands(of page: DocsPage) throws -> Sandbox.Result {
        let sandbox = try Sandbox()
        try sandbox.write(page.examples(in: "sh").map(\.code).joined(separator: "\n") + "\n", to: ".examples.sh")
        return try sandbox.run(#"cp -R "$ASSETS" Assets && timeout -s KILL 600 bash -ex .examples.sh"#)
    }

    /// Type-checks each `swift` block as the body of a function, against the modules that were built with the tests.
    func compileSwift(of pages: [DocsPage]) throws -> Sandbox.Result {
        let examples = pages.flatMap { page in page.examples(in: "swift").map { (path: page.path, example: $0) } }
        let functions = examples.enumerated().map { number, entry in
            """
            func example\(number)() throws {
            #sourceLocation(file: "\(entry.path)", line: \(entry.example.line))
            \(entry.example.code)
            #sourceLocation()
            }

            """
        }
        let sandbox = try Sandbox()
        try sandbox.write("import Placard\n" + functions.joined(), to: "Examples.swift")
        // A C target's module map lies with its sources, unless SwiftPM wrote one.
        return try sandbox.run(
            """
            products='\(Sandbox.products.path)' flags=()
            for target in '\(Sandbox.project.path)'/Sources/C/*; do
                for map in "$target"/{,include/}module.modulemap "$products/${target##*/}.build/module.modulemap"; do
                    if [ -f "$map" ]; then flags+=(-Xcc "-fmodule-map-file=$map"); break; fi
                done
                flags+=(-Xcc "-I$target/include")
            done
            timeout -s KILL 600 swiftc -typecheck -swift-version 6 -suppress-warnings -diagnostic-style llvm \
                -I "$products/Modules" -module-cache-path "$products/ManualModuleCache" "${flags[@]}" \
                $(pkg-config --cflags-only-I pangocairo libxml-2.0) Examples.swift
            """)
    }

    @Test(arguments: try DocsPage.all().filter { !$0.examples(in: "sh").isEmpty })
    func theCommandsSucceed(page: DocsPage) throws {
        let result = try runCommands(of: page)
        #expect(result.status == 0, "\(result.errors.suffix(2000))")
    }

    @Test func theSwiftCompiles() throws {
        let pages = try DocsPage.all()
        try #require(pages.contains { $0.path == "docs/library.md" && !$0.examples(in: "swift").isEmpty })
        let result = try compileSwift(of: pages)
        #expect(result.status == 0, "\(result.errors)")
    }

    @Test(.enabled(if: release != nil))
    func theLastReleasesExamplesStillWork() throws {
        let pages = try DocsPage.all(at: try #require(Self.release))
        let compiled = try compileSwift(of: pages)
        #expect(pages.count > 10 && compiled.status == 0, "\(compiled.errors)")
        for page in pages where !page.examples(in: "sh").isEmpty {
            let result = try runCommands(of: page)
            #expect(result.status == 0, "\(page): \(result.errors.suffix(2000))")
        }
    }

    @Test func aBrokenCommandFailsItsPageThoughLaterOnesWork() throws {
        let page = DocsPage(path: "broken.md", text: "```sh\nplacard --no-such-option\n```\n```sh\ntrue\n```\n")
        #expect(try runCommands(of: page).status == 2)
    }

    @Test func brokenSwiftIsReportedAtItsLineOfThePage() throws {
        let page = DocsPage(path: "broken.md", text: "# Title\n```swift\nlet text = Text(\"A\")\ntext.glow()\n```\n")
        let result = try compileSwift(of: [page])
        #expect(result.status != 0)
        #expect(result.errors.contains("broken.md:4:6: error: value of type 'Text' has no member 'glow'"))
    }

    @Test func examplesAreFoundInListsAndByLanguage() {
        let page = DocsPage(path: "list.md", text: "```console\n$ a\n```\n- Item\n  ```sh\n  b\n  ```\n")
        #expect(page.examples(in: "sh") == [DocsPage.Example(line: 6, code: "  b")])
    }
}
