import Foundation
import PlacardLayout

/// Turns the painter's markers of blend modes into styles, which Cairo cannot write.
enum SVGBlends {
    static func apply(in root: XMLTree.Element) {
        var modes: [String: BlendMode] = [:]
        collect(from: root, group: nil, into: &modes)
        if !modes.isEmpty { style(root, by: modes) }
    }

    /// Removes each marker, and notes the id of the group that held it.
    private static func collect(from element: XMLTree.Element, group: String?, into modes: inout [String: BlendMode]) {
        for child in element.children {
            if let group, let mode = mode(markedBy: child) {
                modes["#\(group)"] = mode
                child.remove()
            } else {
                collect(from: child, group: child["id"]?.value ?? group, into: &modes)
            }
        }
    }

    private static func style(_ element: XMLTree.Element, by modes: [String: BlendMode]) {
        if element.name == "use", let mode = element["href"].flatMap({ modes[$0.value] }) {
            let name = mode.rawValue.flatMap { $0.isUppercase ? "-" + $0.lowercased() : String($0) }
            element.set("style", to: "mix-blend-mode:\(String(name));" + (element["style"]?.value ?? ""))
        }
        for child in element.children { style(child, by: modes) }
    }

    /// Cairo 1.16 writes a colour into the style, and 1.18 into an attribute.
    private static func mode(markedBy element: XMLTree.Element) -> BlendMode? {
        guard let paint = element["fill"] ?? element["style"], paint.contains("rgb(64.54") else { return nil }
        let channels = paint.value.drop { $0 != "(" }.dropFirst().prefix { $0 != ")" }.split { ",% ".contains($0) }
        guard case .blend(let number)? = Marker(color: channels.compactMap { Double($0) }.map { $0 / 100 }) else {
            return nil
        }
        return BlendMode.allCases.dropFirst(number).first
    }
}
