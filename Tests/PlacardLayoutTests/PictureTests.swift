import Foundation
import PlacardLayout
import Testing

struct PictureTests {
    @Test(arguments: [(0, "0"), (0.4, "-30"), (1, "-100")] as [(CGFloat, String)])
    func focalPointComesAsNearTheMiddleAsItCan(x: CGFloat, left: String) throws {
        let image = Image("200x100").resizable().focalPoint(UnitPoint(x: x, y: 0))
        let result = try measure { image.scaledToFill().frame(width: 100, height: 100).clipped() }
        #expect(result.pages.flatMap(\.pictures).map(\.brief) == ["\(left),0 200x100"])
    }

    @Test func minimumResolutionStopsEnlargement() throws {
        let image = Image("200x100").resizable().minimumResolution(144).scaledToFit()
        #expect(try measure(width: 400) { image }.size == "100x50")
        #expect(try measure(width: 60) { image }.size == "60x30")
    }

    @Test func missingPictureLeavesAPlaceholderAndAWarning() throws {
        let result = try measure { Image("absent") }
        #expect(result.fills.first?.first == "0,0 120x90")
        #expect(result.warnings == [.missingPicture])
    }

    @Test func codeIsSquareWithAQuietBorder() throws {
        #expect(try measure(width: 100, height: 200) { QRCode("x") }.fills == [["0,0 100x100", "40,40 20x20"]])
        #expect(failure { try measure { QRCode("") } } == .code)
    }
}
