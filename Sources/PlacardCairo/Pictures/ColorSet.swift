import Foundation
import PlacardLayout

/// A colour of an asset catalog, with its dark variant.
final class ColorSet: Sendable {
    private struct Contents: Decodable {
        struct Variant: Decodable {
            let appearances: [[String: String]]?
            let color: Value?
        }

        let colors: [Variant]
    }

    private struct Value: Decodable {
        private enum CodingKeys: String, CodingKey {
            case components
            case space = "color-space"
        }

        let components: [String: String]?
        let space: String?

        /// Xcode writes a part as 0.5, as 128 or as 0x80.
        private func part(_ name: String) -> Double? {
            guard let text = components?[name] ?? (name == "alpha" ? "1.0" : components?["white"]) else { return nil }
            return Double(text).map { text.contains(".") || name == "alpha" && $0 <= 1 ? $0 : $0 / 255 }
        }

        var color: Color? {
            guard let red = part("red"), let green = part("green"), let blue = part("blue"), let alpha = part("alpha")
            else { return nil }
            let kind: Color.RGBColorSpace =
                space == "display-p3" ? .displayP3 : space == "extended-linear-srgb" ? .sRGBLinear : .sRGB
            return Color(kind, red: red, green: green, blue: blue, opacity: alpha)
        }
    }

    let color: Color

    init(path: String) throws(Diagnostic) {
        let variants =
            (try? JSONDecoder().decode(Contents.self, from: Data(contentsOf: URL(filePath: path))))?.colors ?? []
        func color(_ appearances: [String]) -> Color? {
            variants.first { ($0.appearances ?? []).compactMap { $0["value"] } == appearances }?.color?.color
        }
        guard let light = color(["light"]) ?? color([]) else {
            throw Diagnostic(
                .layout, "this colour set has no red, green and blue that can be read", file: path)
        }
        self.color = Color(light: light, dark: color(["dark"]) ?? light)
    }
}
