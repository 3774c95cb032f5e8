import Foundation

/// A barcode, drawn as vectors: black on white, with its quiet zones.
///
/// A linear code fills the space that it is offered, and any other is the largest that fits. With `fixedSize()` it has a
/// size that scans well. A value that it cannot hold is an error, and so is a code that would not scan.
public struct Barcode: View, Sendable {
    private let value: String
    private let symbology: Symbology
    private let showsText: Bool
    private let addsCheckDigit: Bool
    /// Whether it may be wider than its ideal size.
    package var growsAcross: Bool = true
    package var growsDown: Bool = true

    /// Encodes a value. Digits must end in their check digit, unless it `addsCheckDigit`.
    ///
    /// `showsText` says whether a linear code has its value printed under it.
    public init(_ value: String, type: Symbology, showsText: Bool = true, addsCheckDigit: Bool = false) {
        self.addsCheckDigit = addsCheckDigit
        self.value = value
        symbology = type
        self.showsText = showsText
    }

    public var body: some View {
        Primitive { context, nodes in
            context.pass.findings.pictureCount += 1
            let name = "the \(symbology.rawValue) barcode \(value.quoted)"

            do throws(Diagnostic) {
                let content = try BarcodeText(value, for: symbology, addsCheckDigit: addsCheckDigit)
                let marks = try context.session.codes.marks(for: content.text, as: symbology)
                let symbol = BarcodeSymbol(
                    symbology, marks: marks, text: content.text, showsText: showsText, name: name)
                Drawing {
                    symbol.size(for: $0, growsAcross: growsAcross, growsDown: growsDown)
                } draw: {
                    symbol.draw(in: $0, with: $1)
                }
                ._resolve(in: context, into: &nodes)
            } catch {
                context.session.report(context.environment.placing(Diagnostic(.code, "\(name) \(error.message)")))
            }
        }
    }
}
