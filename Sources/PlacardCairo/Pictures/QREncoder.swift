import CGraphics
import PlacardLayout

/// Encodes UTF-8 with libqrencode, at the medium level of error correction.
struct QREncoder: QRCodeEncoder {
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
}
