import Foundation

/// Turns text into the marks of a code.
package protocol CodeEncoder {
    /// A QR code's rows of dark and light modules, or `nil` if the text is too long for one.
    func modules(for text: String) -> [[Bool]]?

    /// A barcode's dark rectangles, in modules from the corner of the first. Those of a linear code have any height.
    /// A fault's message is to follow the value.
    func marks(for text: String, as symbology: Barcode.Symbology) throws(Diagnostic) -> [CGRect]
}
