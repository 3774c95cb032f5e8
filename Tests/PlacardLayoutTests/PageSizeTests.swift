import Foundation
import PlacardLayout
import Testing

struct PageSizeTests {
    @Test(arguments: [
        ("A5", PageSize.a5), ("letter", .letter), ("4x6in", .inches(4, 6)), ("4in × 6", .inches(4, 6)),
        ("1inx36pt", .inches(1, 0.5)), ("1200x630px", .pixels(1200, 630)), ("1200pxx630px", .pixels(1200, 630)),
        ("420xauto", PageSize(width: 420, height: nil)), ("800pxxauto", .pixels(800, nil)),
    ])
    func reads(text: String, size: PageSize) { #expect(PageSize(text) == size) }

    @Test func readsMetricUnits() {
        #expect(["105x148mm", "10.5x14.8cm"].map { PageSize($0)?.width.brief } == ["297.6", "297.6"])
    }

    @Test(arguments: [
        "", "a9", "4", "4x", "4x6x8", "0x6", "4x-6", "4x6ft", "autox4", "nanxinf", "4xx6", "x4x6", "4inxautomatic",
    ])
    func refuses(text: String) { #expect(PageSize(text) == nil) }

    @Test func landscapePutsTheLongSideAcross() {
        #expect(PageSize.letter.landscape.landscape == .inches(11, 8.5))
    }
}
