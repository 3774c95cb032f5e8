/// What a colour is printed with on a press.
package final class Ink: Hashable, Sendable {
    /// Cyan, magenta, yellow and black, from 0 to 1. For a spot colour, what stands in for it.
    package let process: [Double]
    /// Set for a colour that has a plate of its own.
    package let spotName: String?

    init(process: [Double], spotName: String? = nil) {
        self.process = process.map { $0 > 0 ? min($0, 1) : 0 }
        self.spotName = spotName
    }

    package static func == (left: Ink, right: Ink) -> Bool {
        left.process == right.process && left.spotName == right.spotName
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(process) }
}

extension RGBA {
    /// The built-in greys have a hint of blue, which a press would make of four inks.
    private static let blackInks: [RGBA: Ink] = Dictionary(
        uniqueKeysWithValues: [
            (Color.primary, 1), (.secondary, 0.7), (.separator, 0.17), (.band, 1), (.neutralStatus, 0.68),
        ].map { color, black in
            (color.rgba(in: EnvironmentValues()).opaque, Ink(process: [0, 0, 0, black]))
        })

    private var opaque: RGBA { RGBA(red, green, blue, 1) }

    /// `nil` if the press is to convert it.
    package var pressInk: Ink? { ink ?? Self.blackInks[opaque] }
}
