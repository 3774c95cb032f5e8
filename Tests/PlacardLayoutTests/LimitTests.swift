import Foundation
import PlacardLayout
import Testing

struct LimitTests {
    private struct Endless: View {
        var body: some View {
            VStack {
                Endless()
                Endless()
            }
        }
    }

    private struct EndlessReader: View {
        var body: some View { GeometryReader { _ in EndlessReader() } }
    }

    private func endlessList() -> AnyView { AnyView(ForEach(0..<1) { _ in endlessList() }) }

    @Test func measurementsDoNotGrowExponentiallyWithDepth() throws {
        func count(depth: Int) throws -> Int {
            var count = 0
            let counted = leaf { proposal in
                count += 1
                return proposal.replacingUnspecifiedDimensions()
            }
            let tree = (0..<depth).reduce(AnyView(counted)) { inner, level in
                level.isMultiple(of: 2)
                    ? AnyView(
                        HStack {
                            inner
                            counted
                        })
                    : AnyView(
                        VStack {
                            inner
                            counted
                        })
            }
            _ = try measure(width: 5000, height: 5000) { tree }
            return count
        }
        // With no cache, depth 8 takes some 20,000.
        #expect(try count(depth: 8) <= 300)
        #expect(try count(depth: 16) <= 2000)
    }

    @Test func textIsShapedOnce() throws {
        let result = try measure(width: 60, height: 60) {
            HStack {
                VStack {
                    paragraph("a", 3)
                    Spacer()
                }
                Color.red
            }
        }
        #expect(result.shaper.shapedSpans.count(where: { $0.utf8 != Array("…".utf8) }) == 1)
    }

    @Test func viewThatContainsItselfIsAnError() {
        #expect(failure { try measure { Endless() } } == .limit)
        #expect(failure { try measure { EndlessReader() } } == .limit)
        #expect(failure { try measure { endlessList() } } == .limit)
    }

    @Test func deepNestingWithinTheLimitWorks() throws {
        let tree = (0..<80).reduce(AnyView(paragraph("a", 7))) { inner, _ in AnyView(VStack { inner }.padding(0)) }
        #expect(try flow { tree }.outline == "a1 a2 a3 a4 a5 | a6 a7")
    }

    @Test func oneTextIsLimitedInBytesAndLines() {
        #expect(failure { try measure { Text(String(repeating: "a", count: Limits.textBytes + 1)) } } == .limit)
        #expect(failure { try measure { Text(String(repeating: "\n", count: Limits.textLineEnds + 1)) } } == .limit)
    }

    @Test func pagesAreLimitedInNumberAndSize() {
        #expect(failure { try flow { ForEach(0..<Limits.pagesPerRecord + 1) { _ in block(1, 50) } } } == .limit)
        #expect(failure { try measure { block(1, Limits.pageSide + 1) } } == .limit)
    }
}
