import CGraphics
import Foundation
import PlacardLayout

/// Encodes QR codes with libqrencode, at the medium level of error correction, and barcodes with Zint.
struct Codes: CodeEncoder {
    /// The extended channel that stands for UTF-8. Without it, scanners guess.
    private static let utf8Channel: UInt32 = 26

    func modules(for text: String) -> [[Bool]]? {
        let bytes = Array(text.utf8)
        guard let input = QRinput_new2(0, QR_ECLEVEL_M) else { return nil }
        defer { QRinput_free(input) }
        guard bytes.allSatisfy(UTF8.isASCII) || QRinput_appendECIheader(input, Self.utf8Channel) == 0,
            QRinput_append(input, QR_MODE_8, Int32(clamping: bytes.count), bytes) == 0,
            let code = QRcode_encodeInput(input)
        else { return nil }
        defer { QRcode_free(code) }
        let side = Int(code.pointee.width)
        return (0..<side).map { row in (0..<side).map { code.pointee.data[row * side + $0] & 1 == 1 } }
    }

    func marks(for text: String, as symbology: Barcode.Symbology) throws(Diagnostic) -> [CGRect] {
        guard let symbol = ZBarcode_Create() else { throw Diagnostic(.limit, "there is not enough memory") }
        defer { ZBarcode_Delete(symbol) }
        let bytes = Array(text.utf8)
        symbol.pointee.symbology = symbology.zintNumber
        symbol.pointee.input_mode = UNICODE_MODE
        symbol.pointee.show_hrt = 0
        // At this scale a module is one unit.
        symbol.pointee.scale = 0.5
        if !symbology.isLinear, !bytes.allSatisfy(UTF8.isASCII) { symbol.pointee.eci = Int32(Self.utf8Channel) }
        if symbology == .datamatrix { symbol.pointee.option_3 = DM_SQUARE }
        guard ZBarcode_Encode_and_Buffer_Vector(symbol, bytes, Int32(clamping: bytes.count), 0) < ZINT_ERROR,
            let first = symbol.pointee.vector?.pointee.rectangles
        else {
            // Its messages start with a number and a colon.
            let message = CodecFailure(bytesOf: symbol.pointee.errtxt).text.drop { $0 != ":" }.dropFirst().trimmed
            throw Diagnostic(.code, "cannot be made: " + message.prefix(1).lowercased() + message.dropFirst())
        }
        let marks = sequence(first: first) { $0.pointee.next }.map(\.pointee).map {
            CGRect(x: CGFloat($0.x), y: CGFloat($0.y), width: CGFloat($0.width), height: CGFloat($0.height))
        }
        let corner = marks.reduce(CGRect.null) { $0.union($1) }.origin
        return marks.map { $0.offsetBy(dx: -corner.x, dy: -corner.y) }
    }
}

extension Barcode.Symbology {
    fileprivate var zintNumber: Int32 {
        switch self {
        case .ean13, .ean8: BARCODE_EANX_CHK
        case .upca: BARCODE_UPCA_CHK
        case .code128: BARCODE_CODE128
        case .code39: BARCODE_CODE39
        // The same bars, without the box that Zint would put around them.
        case .itf14: BARCODE_C25INTER
        case .datamatrix: BARCODE_DATAMATRIX
        case .pdf417: BARCODE_PDF417
        case .aztec: BARCODE_AZTEC
        }
    }
}
