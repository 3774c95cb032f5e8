import Foundation

/// Which of a PDF's layers show when it is opened and printed.
struct Layers {
    private let shown: Set<Int>
    private let hidden: Set<Int>
    private let startsHidden: Bool

    init(of file: PDFFile) {
        let settings = file.root["OCProperties"]?["D"]
        shown = Set(settings?["ON"]?.items.map(\.id) ?? [])
        hidden = Set(settings?["OFF"]?.items.map(\.id) ?? [])
        startsHidden = settings?["BaseState"]?.name == "OFF"
    }

    /// `owner` is a layer, or a rule about several.
    func shows(_ owner: PDFObject?) -> Bool {
        guard let owner else { return true }
        guard owner["Type"]?.name == "OCMD" else { return shows(layer: owner) }
        if let expression = owner["VE"] { return holds(expression, depth: 0) }
        let layers = owner["OCGs"].map { $0["Type"] == nil ? $0.items : [$0] } ?? []
        let states = layers.map(shows(layer:))
        switch owner["P"]?.name {
        case _ where states.isEmpty: return true
        case "AllOn": return !states.contains(false)
        case "AnyOff": return states.contains(false)
        case "AllOff": return !states.contains(true)
        default: return states.contains(true)
        }
    }

    private func shows(layer: PDFObject) -> Bool {
        !hidden.contains(layer.id) && (!startsHidden || shown.contains(layer.id))
            && layer["Usage"]?["Print"]?["PrintState"]?.name != "OFF"
    }

    private func holds(_ expression: PDFObject, depth: Int) -> Bool {
        let parts = expression.items
        guard let operation = parts.first?.name, depth < 6 else { return shows(layer: expression) }
        let values = parts.dropFirst().prefix(12).map { holds($0, depth: depth + 1) }
        if operation == "Not" { return !values.contains(true) }
        return operation == "And" ? !values.contains(false) : values.contains(true)
    }
}
