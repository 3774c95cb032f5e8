import COnDemand
import Foundation
import PlacardLayout

/// An SVG picture, made safe for librsvg and Cairo, and the same on every machine.
struct SVGPicture: Sendable {
    private static let includeNamespace: String = "http://www.w3.org/2001/XInclude"

    /// In CSS pixels.
    private(set) var size: CGSize = .zero
    /// The first file or address that it needs for its look. None is ever loaded.
    private(set) var outsideFile: String?
    /// Whether it uses `currentColor`, and does not say itself what that is.
    private(set) var takesTint: Bool = false
    private var data: Data = Data()
    private let language: String

    var byteCount: Int { data.count }

    /// `language`, such as `de-CH`, settles `systemLanguage`, which librsvg would take from the machine.
    init(_ file: Data, language: String) throws(CodecFailure) {
        guard file.count <= Limits.svgBytes else {
            throw CodecFailure("an SVG may have \(Limits.svgBytes >> 20) MB at most; save it as PNG or JPEG")
        }
        self.language = language.lowercased()
        let tree = try XMLTree(file)
        if tree.namesStylesheet { outsideFile = "xml-stylesheet" }
        clean(tree.root)
        data = try tree.data()
        size = try measured()
        takesTint =
            tree.root["color"] == nil
            && ["currentColor", "currentcolor"].contains { data.range(of: Data($0.utf8)) != nil }
    }

    func tinted(_ color: RGBA) throws(CodecFailure) -> SVGPicture {
        let tree = try XMLTree(data)
        let channels = [color.red, color.green, color.blue].map { "\(Int(($0 * 255).rounded()))" }
        tree.root.set("color", to: "rgba(\(channels.joined(separator: ",")),\(color.alpha))")
        var picture = self
        picture.data = try tree.data()
        return picture
    }

    /// Draws it at its own size.
    func draw(in context: Context) throws(CodecFailure) {
        var complaint = pl_fault()
        let target = UnsafeMutableRawPointer(context.cairo)
        guard data.withBytes({ pl_svg_draw($0, $1, target, size.width.native, size.height.native, &complaint) }) else {
            throw CodecFailure(bytesOf: complaint)
        }
    }

    private func measured() throws(CodecFailure) -> CGSize {
        var width = 0.0
        var height = 0.0
        var complaint = pl_fault()
        guard data.withBytes({ pl_svg_size($0, $1, &width, &height, &complaint) }) else {
            throw CodecFailure(bytesOf: complaint)
        }
        guard width > 0, height > 0, (width * height).isFinite else { throw CodecFailure("its size is zero") }
        return CGSize(width: width, height: height)
    }

    private mutating func clean(_ element: XMLTree.Element) {
        let name = element.name
        if name == "style" { noteAddresses(inStyle: element.text) }
        for attribute in element.attributes {
            switch attribute.name {
            case "href": clean(reference: attribute, of: name)
            case "systemLanguage": attribute.remove()
            default: if attribute.contains("url(") { noteAddresses(inStyle: attribute.value) }
            }
        }
        for child in element.children {
            let isInclusion = child.namespace == Self.includeNamespace
            if isInclusion { note(child["href"]?.value ?? child.name) }
            if isInclusion || !isInLanguage(child) { child.remove() } else { clean(child) }
        }
    }

    /// librsvg makes a tag of each link, and Cairo 1.16 crashes when it replays one. So no link may stay, nor a
    /// document inside this one whose links would be drawn.
    private mutating func clean(reference: XMLTree.Attribute, of element: String) {
        guard element != "a" else { return reference.remove() }
        let isPicture = element == "image" || element == "feImage"
        guard !(isPicture && reference.starts(with: "data:")) else { return }
        let address = reference.value.trimmed
        guard !address.isEmpty, !address.hasPrefix("#"), !(isPicture && address.hasPrefix("data:")) else { return }
        if element != "script" { note(address) }
        reference.remove()
    }

    private mutating func noteAddresses(inStyle style: String) {
        for match in style.matches(of: /(?:url\(|@import\s*["'])\s*["']?\s*([^"')\s]{1,200})/) {
            let address = String(match.1)
            if !address.hasPrefix("#"), !address.hasPrefix("data:") { note(address) }
        }
    }

    private mutating func note(_ address: String) { outsideFile = outsideFile ?? address }

    private func isInLanguage(_ element: XMLTree.Element) -> Bool {
        guard let tags = element["systemLanguage"]?.value else { return true }
        return tags.lowercased().split(separator: ",").map(\.trimmed).contains {
            "\(language)-".hasPrefix("\($0)-") || $0.hasPrefix("\(language)-")
        }
    }
}
