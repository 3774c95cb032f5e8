import Foundation
import PlacardLayout

/// Follows the text operations of somebody's PDF, and takes out the glyphs that cannot be seen.
struct TextFilter {
    /// What is saved and restored with the graphics state.
    struct State {
        var font: FontWidths?
        var size: CGFloat = 0
        var characterSpacing: CGFloat = 0
        var wordSpacing: CGFloat = 0
        var stretch: CGFloat = 1
        var leading: CGFloat = 0
        var rise: CGFloat = 0
        var mode: CGFloat = 0
    }

    static let showing: Set<String> = ["Tj", "TJ", "'", "\""]
    private static let invisibleMode: CGFloat = 3
    /// The least that a glyph of unknown width is taken to advance, in ems.
    private static let leastWidth: CGFloat = 0.1

    private var line: Transform = .identity
    private var pen: Transform = .identity

    mutating func follow(_ name: String, _ numbers: [CGFloat], in state: inout State) {
        let last = numbers.last ?? 0
        switch name {
        case "BT": start(.identity)
        case "Tm": Transform(numbers).map { start($0) }
        case "Td", "TD":
            if name == "TD" { state.leading = -last }
            start(Transform(x0: numbers.first ?? 0, y0: last).then(line))
        case "T*": start(Transform(y0: -state.leading).then(line))
        case "Tf": state.size = last
        case "Tc": state.characterSpacing = last
        case "Tw": state.wordSpacing = last
        case "Tz": state.stretch = last / 100
        case "TL": state.leading = last
        case "Ts": state.rise = last
        case "Tr": state.mode = last
        default: break
        }
    }

    /// What takes the place of an operation that shows text, or `nil` if it stays, and the bounds of what is left of it
    /// and of each of its letters.
    /// `window` is null where nothing shows.
    mutating func filter(
        _ operation: ContentScanner.Operation, in state: inout State, transform: Transform, window: CGRect
    )
        -> (replacement: String?, ink: CGRect, letters: [CGRect])
    {
        var operands = operation.operands[...]
        var opening = ""
        if operation.name == "\"", operation.numbers.count == 2 {
            (state.wordSpacing, state.characterSpacing) = (operation.numbers[0], operation.numbers[1])
            opening = "\(Self.number(state.wordSpacing)) Tw \(Self.number(state.characterSpacing)) Tc "
            operands = operands.dropFirst(2)
        }
        if !operation.name.hasPrefix("T") {
            follow("T*", [], in: &state)
            opening += "T* "
        }
        // Higher modes add the glyphs to the clip.
        guard state.mode <= Self.invisibleMode else { return (nil, .null, []) }
        let window = state.mode == Self.invisibleMode ? .null : window
        guard let font = state.font, font.isHorizontal, state.size != 0 else {
            return (window.isNull ? opening : nil, .null, [])
        }
        var kept: [String] = []
        var ink = CGRect.null
        var hasDropped = false
        var letters: [CGRect] = []
        var previous: ArraySlice<UInt8> = []
        for operand in operands {
            if case .number(let shift) = operand {
                advance(by: -shift / 1000 * state.size * state.stretch)
                kept.append(Self.number(shift))
            }
            guard case .string(let bytes) = operand else { continue }
            for start in stride(from: 0, through: bytes.count - font.codeLength, by: font.codeLength) {
                let code = bytes[start..<start + font.codeLength]
                let width = font.areKnown ? font.width(of: code.reduce(0) { $0 << 8 | Int($1) }) : Self.leastWidth
                let map = Transform(xx: state.size * state.stretch, yy: state.size, y0: state.rise).then(pen).then(
                    transform)
                let box = CGRect(
                    x: -0.1, y: font.heights.lowerBound, width: width + 0.2,
                    height: font.heights.upperBound - font.heights.lowerBound)
                let reach = font.areKnown ? box : box.union(box.offsetBy(dx: 10_000, dy: 0))
                let step =
                    width * state.size + state.characterSpacing + (code.elementsEqual([0x20]) ? state.wordSpacing : 0)
                advance(by: step * state.stretch)
                if window.intersects(map.bounds(of: reach)) {
                    kept.append("<\(code.map { String($0 >> 4, radix: 16) + String($0 & 15, radix: 16) }.joined())>")
                    ink = ink.union(map.bounds(of: box))
                    // A repeated glyph is most likely a line to write on.
                    if code != previous, code != [0x20] {
                        // Where the font gives no widths, a letter is taken to be half an em wide.
                        let (x, extent) = font.areKnown ? (0, width) : (CGFloat(start) * (0.5 - width), 0.5)
                        letters.append(map.bounds(of: CGRect(x: x, y: 0, width: extent, height: 0.7)))
                    }
                    previous = code
                } else {
                    kept.append(Self.number(-1000 * step / state.size))
                    hasDropped = true
                }
            }
        }
        return (hasDropped ? "\(opening)[\(Self.joined(kept))] TJ" : nil, ink, letters)
    }

    private mutating func start(_ matrix: Transform) { (line, pen) = (matrix, matrix) }

    private mutating func advance(by distance: CGFloat) { pen = Transform(x0: distance).then(pen) }

    /// Shifts in a row are added up, since the widths of single glyphs would spell the text.
    private static func joined(_ operands: [String]) -> String {
        var joined: [String] = []
        for operand in operands {
            if let shift = Double(operand), let earlier = joined.last.flatMap(Double.init) {
                joined[joined.count - 1] = number(earlier + shift)
            } else {
                joined.append(operand)
            }
        }
        return joined.joined(separator: " ")
    }

    private static func number(_ value: CGFloat) -> String { PDFStructure.number(value) }
}

extension Transform {
    /// From PDF's six numbers.
    init?(_ numbers: [CGFloat]) {
        guard numbers.count == 6 else { return nil }
        self.init(xx: numbers[0], yx: numbers[1], xy: numbers[2], yy: numbers[3], x0: numbers[4], y0: numbers[5])
    }
}

extension CGRect {
    /// From two corners.
    init?(pdf numbers: [CGFloat]?) {
        guard let numbers, numbers.count == 4 else { return nil }
        self =
            CGRect(x: numbers[0], y: numbers[1], width: numbers[2] - numbers[0], height: numbers[3] - numbers[1])
            .standardized
    }
}
