import Foundation
import PlacardCore

/// Where a file goes as it is written.
package protocol FileOutput: AnyObject {
    /// Whether what is written is thrown away, so that the file need not be finished.
    var isDryRun: Bool { get }

    func write(_ data: Data) throws(Diagnostic)
    /// Hands back all that was written, and starts anew.
    func takeBack(_ take: (Data) throws(Diagnostic) -> Void) throws(Diagnostic)
}

/// Keeps a file in memory.
package final class HeldOutput: FileOutput {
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

package final class DiscardedOutput: FileOutput {
    package let isDryRun: Bool = true

    package init() {}

    package func write(_ data: Data) {}

    package func takeBack(_ take: (Data) throws(Diagnostic) -> Void) {}
}
