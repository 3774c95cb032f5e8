import CXML
import Foundation

/// Gathers a cell's text from its runs, without the readings that Japanese text carries beside it.
struct RichText {
    private var bytes: [UInt8] = []
    private var isInText: Bool = false
    private var isInReading: Bool = false

    mutating func open(_ name: String) {
        if name == "rPh" { isInReading = true }
        isInText = name == "t" && !isInReading
    }

    mutating func close(_ name: String) {
        if name == "rPh" { isInReading = false }
        isInText = false
    }

    mutating func add(_ more: UnsafeBufferPointer<UInt8>) { if isInText { bytes += more } }

    mutating func take() -> String {
        defer { bytes.removeAll(keepingCapacity: true) }
        return String(escapedBytes: bytes)
    }
}

/// The table of texts to which cells refer by number.
final class SharedTexts: PartListener {
    private var current: RichText = RichText()
    private(set) var texts: [String] = []

    func open(_ name: String, _ attributes: pl_xml_attributes) { current.open(name) }

    func close(_ name: String) {
        current.close(name)
        if name == "si" { texts.append(current.take()) }
    }

    func text(_ bytes: UnsafeBufferPointer<UInt8>) { current.add(bytes) }
}

extension String {
    /// A workbook writes what XML cannot hold as `_x000D_`.
    init(escapedBytes bytes: [UInt8]) {
        self.init(decoding: bytes, as: UTF8.self)
        guard bytes.contains(UInt8(ascii: "_")), contains("_x") else { return }
        var units: [UInt16] = []
        var rest = Array(utf16)[...]
        while let first = rest.first {
            let start = first == UInt8(ascii: "_") ? String(decoding: rest.prefix(7), as: UTF16.self) : ""
            let digits =
                start.count == 7 && start.hasPrefix("_x") && start.hasSuffix("_") ? start.dropFirst(2).dropLast() : ""
            let escaped = digits.allSatisfy(\.isHexDigit) ? UInt16(digits, radix: 16) : nil
            units.append(escaped == 0 ? 0xFFFD : escaped ?? first)
            rest = rest.dropFirst(escaped == nil ? 1 : 7)
        }
        self.init(decoding: units, as: UTF16.self)
    }
}
