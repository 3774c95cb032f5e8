import CGraphics
import PlacardLayout

/// Encodes UTF-8 with libqrencode, at the medium level of error correction.
struct QREncoder: QRCodeEncoder {
    func modules(for text: String) -> [[Bool]]? {
        let bytes = Array(text.utf8)
        guard let code = QRcode_encodeData(Int32(clamping: bytes.count), bytes, 0, QR_ECLEVEL_M) else { return nil }
        defer { QRcode_free(code) }
        let side = Int(code.pointee.width)
        return (0..<side).map { row in (0..<side).map { code.pointee.data[row * side + $0] & 1 == 1 } }
    }
}
