import Foundation
import PlacardCore

/// The metadata by which a PDF says which standards it meets.
struct XMP {
    private struct Schema {
        let prefix: String
        let address: String
        /// The property that PDF/A must be told of, since it does not know it, and its type.
        var unknown: (name: String, type: String)?
    }

    private static let schemas: [Schema] = [
        Schema(prefix: "dc", address: "http://purl.org/dc/elements/1.1/"),
        Schema(prefix: "xmp", address: "http://ns.adobe.com/xap/1.0/"),
        Schema(prefix: "xmpMM", address: "http://ns.adobe.com/xap/1.0/mm/"),
        Schema(prefix: "pdfaid", address: "http://www.aiim.org/pdfa/ns/id/"),
        Schema(prefix: "pdf", address: "http://ns.adobe.com/pdf/1.3/", unknown: ("Trapped", "Text")),
        Schema(prefix: "pdfuaid", address: "http://www.aiim.org/pdfua/ns/id/", unknown: ("part", "Integer")),
        Schema(prefix: "pdfxid", address: "http://www.npes.org/pdfx/ns/id/", unknown: ("GTS_PDFXVersion", "Text")),
        Schema(prefix: "pdfaExtension", address: "http://www.aiim.org/pdfa/ns/extension/"),
        Schema(prefix: "pdfaSchema", address: "http://www.aiim.org/pdfa/ns/schema#"),
        Schema(prefix: "pdfaProperty", address: "http://www.aiim.org/pdfa/ns/property#"),
    ]

    let options: PDFOptions
    /// With no control characters.
    let title: String?
    let date: String
    /// Hexadecimal digits that differ between documents, 32 at least.
    let digest: String

    var text: String {
        let properties = properties
        let namespaces = Self.schemas.map { " xmlns:\($0.prefix)=\"\($0.address)\"" }.joined()
        let declared = Self.schemas.filter { schema in
            properties.contains { $0.name == "\(schema.prefix):\(schema.unknown?.name ?? "")" }
        }
        let extensions =
            options.isArchival && !declared.isEmpty
            ? [Self.element("pdfaExtension:schemas", Self.element("rdf:Bag", declared.map(Self.declaration).joined()))]
            : []
        return """
            <?xpacket begin="\u{FEFF}" id="W5M0MpCehiHzreSzNTczkc9d"?>
            <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description rdf:about=""\(namespaces)>
            \((properties.map(Self.element) + extensions).joined(separator: "\n"))
            </rdf:Description></rdf:RDF></x:xmpmeta>
            <?xpacket end="w"?>
            """
    }

    private var properties: [(name: String, value: String)] {
        var properties = [
            ("xmp:CreatorTool", OwnOutput.name), ("pdf:Producer", OwnOutput.name), ("xmp:CreateDate", date),
            ("xmp:ModifyDate", date), ("xmp:MetadataDate", date),
        ]
        if let title {
            let escaped = title.unicodeScalars.map { "<>&".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }
                .joined()
            properties.append(
                ("dc:title", Self.element("rdf:Alt", "<rdf:li xml:lang=\"x-default\">\(escaped)</rdf:li>")))
        }
        if options.isArchival {
            properties += [("pdfaid:part", options.standards.contains(.a2b) ? "2" : "3"), ("pdfaid:conformance", "B")]
        }
        if options.standards.contains(.ua1) { properties.append(("pdfuaid:part", "1")) }
        guard options.isForPress else { return properties }
        let id =
            "uuid:"
            + [(0, 8), (8, 4), (12, 4), (16, 4), (20, 12)].map { digest.dropFirst($0).prefix($1) }.joined(
                separator: "-")
        return properties + [
            ("pdfxid:GTS_PDFXVersion", "PDF/X-4"), ("pdf:Trapped", "False"), ("xmpMM:DocumentID", id),
            ("xmpMM:InstanceID", id),
            ("xmpMM:VersionID", "1"), ("xmpMM:RenditionClass", "default"),
        ]
    }

    private static func element(_ name: String, _ content: String) -> String { "<\(name)>\(content)</\(name)>" }

    private static func declaration(of schema: Schema) -> String {
        let item: ([(String, String)]) -> String = {
            "<rdf:li rdf:parseType=\"Resource\">\($0.map(element).joined())</rdf:li>"
        }
        let property = schema.unknown.map { name, type in
            item([
                ("pdfaProperty:name", name), ("pdfaProperty:valueType", type), ("pdfaProperty:category", "internal"),
                ("pdfaProperty:description", name),
            ])
        }
        return item([
            ("pdfaSchema:schema", schema.prefix), ("pdfaSchema:namespaceURI", schema.address),
            ("pdfaSchema:prefix", schema.prefix),
            ("pdfaSchema:property", element("rdf:Seq", property ?? "")),
        ])
    }
}
