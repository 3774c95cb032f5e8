import Foundation

extension Barcode {
    /// A kind of barcode.
    @nonexhaustive public enum Symbology: String, CaseIterable, Sendable {
        /// 13 digits, on goods and books.
        case ean13
        /// 8 digits, on small goods.
        case ean8
        /// 12 digits, on goods in North America.
        case upca
        /// Any Latin-1 text, for shipping and stock.
        case code128
        /// Capitals, digits and a few signs, for older scanners.
        case code39
        /// 14 digits, on cartons.
        case itf14
        /// Any text in a small square.
        case datamatrix
        /// Any text in stacked rows.
        case pdf417
        /// Any text in a square, as on tickets.
        case aztec
    }
}

/// What each standard asks. Widths are in modules, the width of the thinnest bar.
extension Barcode.Symbology {
    /// Some of a retail code's digits, and the stretch of modules under which they are centred.
    typealias DigitGroup = (count: Int, start: CGFloat, end: CGFloat)

    package var isLinear: Bool { ![.datamatrix, .pdf417, .aztec].contains(self) }

    /// With the check digit; `nil` if it holds text.
    var digitCount: Int? { [.ean13: 13, .ean8: 8, .upca: 12, .itf14: 14][self] }

    var quietZone: (left: CGFloat, right: CGFloat) {
        switch self {
        case .ean13: (11, 7)
        case .ean8: (7, 7)
        case .upca: (9, 9)
        case .code128, .code39, .itf14: (10, 10)
        case .datamatrix, .pdf417: (2, 2)
        case .aztec: (1, 1)
        }
    }

    /// In points. GS1 sets it for the retail codes; for the others it is what common scanners resolve.
    var leastModule: CGFloat {
        let millimeters: CGFloat =
            switch self {
            case .ean13, .ean8, .upca: 0.264
            case .itf14, .datamatrix, .aztec: 0.25
            case .code128, .code39, .pdf417: 0.19
            }
        return millimeters * 72 / 25.4
    }

    /// In points. Each is a whole number of pixels at the default resolution.
    var idealModule: CGFloat { self == .datamatrix || self == .aztec ? 2 : 1 }

    /// The height of a linear code that is given none, with its digits.
    var idealHeight: CGFloat { digitGroups.isEmpty ? 52 : self == .ean8 ? 66 : 80 }

    var digitGroups: [DigitGroup] {
        switch self {
        case .ean13: [(1, -9, -1), (6, 3, 46), (6, 49, 92)]
        case .ean8: [(4, 3, 32), (4, 35, 64)]
        case .upca: [(1, -9, 0), (5, 10, 46), (5, 49, 85), (1, 95, 104)]
        default: []
        }
    }
}
