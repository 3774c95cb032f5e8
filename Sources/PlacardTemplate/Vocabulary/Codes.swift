import PlacardData
import PlacardLayout

extension ElementKind {
    private static let codeValue: Attribute<String> = Attribute("value", .text)
    private static let symbology: Attribute<Barcode.Symbology> = Attribute(
        "type", .named(Barcode.Symbology.allCases.map { ($0.rawValue, $0) }))
    private static let showsText: Attribute<Bool> = Attribute("showsText", .flag)
    private static let addsCheckDigit: Attribute<Bool> = Attribute("checkDigit", .oneOf(["add": true]))

    static let qrCode: ElementKind = ElementKind(
        name: "QRCode", attributes: [codeValue], required: [codeValue.name],
        build: { QRCode(try text(ofCodeAt: $0)) })

    static let barcode: ElementKind = ElementKind(
        name: "Barcode", attributes: [symbology, codeValue, showsText, addsCheckDigit],
        required: [symbology.name, codeValue.name], build: barcode(at:))

    /// Nobody sees that a code lacks a part until it is scanned.
    private static func text(ofCodeAt bound: BoundElement) throws -> String {
        let reading = try bound.reading(of: codeValue)
        guard let text = try reading?.text.trimmed ?? bound[codeValue], !text.isEmpty else {
            throw Diagnostic(
                .code, #"the code's value is empty; put it inside an <If test="...">, or leave the record out"#)
        }
        guard let field = reading?.emptyField else { return text }
        throw Diagnostic(
            .code,
            "the field \(field.quoted) is empty in the code \(text.quoted); if that is fine, write | default '' after it"
        )
    }

    /// Where it is given no size, it has its ideal one, or less if that does not fit.
    private static func barcode(at bound: BoundElement) throws -> any View {
        guard let type = try bound[symbology] else { throw Diagnostic(.code, "the barcode's type is empty") }
        var code = Barcode(
            try text(ofCodeAt: bound), type: type, showsText: try bound[showsText] ?? true,
            addsCheckDigit: try bound[addsCheckDigit] ?? false)
        code.growsAcross = ["width", "maxWidth"].contains { bound.element.settings[$0] != nil }
        code.growsDown = ["height", "maxHeight"].contains { bound.element.settings[$0] != nil }
        return code
    }
}
