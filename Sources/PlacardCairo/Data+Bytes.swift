import CGraphics
import CPictures
import Foundation

extension Data {
    /// Takes over the bytes that a C codec makes.
    init(encoding encode: (inout pl_bytes, inout pl_fault) -> Bool) throws(CodecFailure) {
        let made = try madeBytes(by: encode)
        self.init(bytesNoCopy: made.start, count: made.count, deallocator: .free)
    }

    func withBytes<Result>(_ body: (UnsafePointer<UInt8>?, Int) -> Result) -> Result {
        withUnsafeBytes { body($0.bindMemory(to: UInt8.self).baseAddress, $0.count) }
    }

    /// SHA-256, in hexadecimal.
    package var digest: String {
        let text = withBytes { g_compute_checksum_for_data(G_CHECKSUM_SHA256, $0, gsize($1)) }
        defer { g_free(text) }
        return text.map { String(cString: $0) } ?? ""
    }

    /// HMAC with SHA-256, in hexadecimal. Without the key, no guess at the bytes can be tested against it.
    package func digest(key: Data) -> String {
        let text = key.withBytes { secret, length in
            withBytes { g_compute_hmac_for_data(G_CHECKSUM_SHA256, secret, gsize(length), $0, gsize($1)) }
        }
        defer { g_free(text) }
        return text.map { String(cString: $0) } ?? ""
    }
}
