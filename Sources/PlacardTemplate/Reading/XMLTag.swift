import CXML
import Foundation
import PlacardLayout

/// An element as its file has it.
struct XMLTag {
    enum Child {
        case tag(XMLTag)
        case text(String, line: Int)
    }

    static let deepest: Int = 48

    let name: String
    let line: Int
    var attributes: [(name: String, text: String, line: Int)] = []
    var children: [Child] = []

    subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.text }

    static func root(of data: Data, file: String) throws(Diagnostic) -> XMLTag {
        guard data.count <= Limits.recordBytes else {
            throw Diagnostic(.limit, "a template may have \(Limits.recordBytes >> 20) MB at most", file: file)
        }
        let builder = TreeBuilder(source: SourceLines(data))
        data.withUnsafeBytes { bytes in
            pl_xml_parse(
                bytes.bindMemory(to: CChar.self).baseAddress, Int32(bytes.count), TreeBuilder.listener,
                Unmanaged.passUnretained(builder).toOpaque())
        }
        if let root = builder.root, builder.fault == nil { return root }
        var fault =
            builder.fault
            ?? Diagnostic(.template, "the template is empty; it should start with <Card> or <Document>", line: 1)
        fault.file = file
        throw fault
    }
}
