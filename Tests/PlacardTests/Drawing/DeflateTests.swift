import Foundation
import Testing

@_silgen_name("pl_deflate")
private func deflate(
    _ workspace: UnsafeMutableRawPointer, _ bytes: UnsafePointer<UInt8>, _ count: Int, _ isLast: Bool,
    _ output: UnsafeMutablePointer<UInt8>
) -> UnsafeMutablePointer<UInt8>?

@Suite struct DeflateTests {
    /// Left to itself, ISA-L 2.30 gives other bytes at about one address in 10,000.
    @Test func bytesDoNotDependOnWhereTheWorkspaceLies() throws {
        var random = SeededGenerator(state: 1)
        let row: [UInt8] = [4] + (1..<900).map { $0 % 300 < 250 ? 0 : .random(in: 0..<9, using: &random) }
        let (step, count, reach) = (1 << 16, 40_000, 1 << 20)
        let length = step * count + reach
        let region = try #require(
            mmap(nil, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))
        try #require(region != MAP_FAILED)
        let output = UnsafeMutablePointer<UInt8>.allocate(capacity: 4000)
        defer {
            munmap(region, length)
            output.deallocate()
        }
        var results: Set<Data> = []
        for offset in stride(from: 0, to: step * count, by: step) {
            let end = try #require(deflate(region + offset, row, row.count, true, output))
            results.insert(Data(bytes: output, count: end - output))
            madvise(region + offset, step, MADV_DONTNEED)
        }
        #expect(results.count == 1)
    }
}
