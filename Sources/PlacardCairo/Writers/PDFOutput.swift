import Foundation
import PlacardCore

/// Where a PDF goes as it is written.
package protocol PDFOutput: AnyObject {
    /// Whether what is written is thrown away, so that the file need not be finished.
    var isDryRun: Bool { get }

    func write(_ data: Data) throws(Diagnostic)
    /// Hands back all that was written, and starts anew.
    func takeBack(_ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic)
}

/// Keeps a PDF in memory.
package final class HeldOutput: PDFOutput {
    package let isDryRun: Bool = false
    package private(set) var data: Data = Data()

    package init() {}

    package func write(_ more: Data) {
        if data.isEmpty { data = more } else { data += more }
    }

    package func takeBack(_ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic) {
        try take(data)
        data = Data()
    }
}
