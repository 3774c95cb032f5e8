import Foundation

/// Tells, from the widths of pairs of letters, which of a long column's texts are too narrow to matter to its width. Shaping
/// each would take as long again as drawing the table.
final class WidthGuess {
    /// For ligatures, and for whatever else a pair does not show.
    private static let margin: CGFloat = 1.04
    private static let letters: Int = 128

    private let measure: (String) -> (width: CGFloat, extent: CellExtent)
    private lazy var bars: (width: CGFloat, extent: CellExtent) = measure("||")
    /// How much a letter adds after another, or after none. It is infinite for one that changes the line's height.
    private var steps: [CGFloat?] = Array(repeating: nil, count: letters * letters)

    init(measure: @escaping (String) -> (width: CGFloat, extent: CellExtent)) { self.measure = measure }

    /// Whether the text is plain ASCII of this extent, and it and its words are surely within these widths.
    func isWithin(_ text: String, width: CGFloat, wordWidth: CGFloat, extent: CellExtent) -> Bool {
        guard extent == bars.extent else { return false }
        var (whole, word, before): (CGFloat, CGFloat, UInt8) = (0, 0, 0)
        for letter in text.utf8 {
            guard (0x20..<0x7F).contains(letter) else { return false }
            let step = step(from: before, to: letter) * Self.margin
            (whole, word, before) = (whole + step, letter == 0x20 ? 0 : word + step, letter)
            guard whole <= width, word <= wordWidth else { return false }
        }
        return true
    }

    private func step(from before: UInt8, to letter: UInt8) -> CGFloat {
        let place = Int(before) * Self.letters + Int(letter)
        if let known = steps[place] { return known }
        // Between bars, so that a space counts.
        let pair = measure(String(decoding: [0x7C, before, letter, 0x7C].filter { $0 != 0 }, as: UTF8.self))
        let step =
            pair.extent == bars.extent
            ? pair.width - bars.width - (before == 0 ? 0 : step(from: 0, to: before)) : .infinity
        steps[place] = step
        return step
    }
}
