import Foundation

/// An XML Schema of the vocabulary, with which editors complete and check a template.
///
/// A part may have any name, so an element that is not known passes where a view may stand. An element that takes
/// different attributes in different places has them all.
package enum TemplateSchema {
    package static var text: String {
        let kinds = ElementKind.all + ElementKind.inline + ElementKind.roots.flatMap(\.slots)
        let byName = Dictionary(grouping: kinds, by: \.name)
        let elements = kinds.map(\.name).distinct.flatMap { declaration(of: byName[$0] ?? []) }
        let types = kinds.flatMap(attributes).filter { !$0.values.words.isEmpty }
        let lines =
            [#"<?xml version="1.0" encoding="UTF-8"?>"#, #"<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">"#]
            + elements
            + Dictionary(grouping: types, by: typeName).sorted { $0.key < $1.key }.map {
                declaration(ofTypeOf: $0.value[0])
            } + [
                #"  <xs:simpleType name="withFields"><xs:restriction base="xs:string"><xs:pattern value="[\s\S]*\{\{[\s\S]*"/></xs:restriction></xs:simpleType>"#,
                "</xs:schema>",
            ]
        return lines.joined(separator: "\n") + "\n"
    }

    private static func attributes(of kind: ElementKind) -> [any AnyAttribute] {
        kind.attributes + kind.modifiers.flatMap(\.attributes).filter { !kind.claims($0.name) }
    }

    private static func declaration(of kinds: [ElementKind]) -> [String] {
        let all = kinds.flatMap(attributes)
        let lines = all.map(\.name).distinct.map { name in
            let own = all.filter { $0.name == name }
            let isRequired = kinds.allSatisfy { $0.required.contains(name) }
            let type =
                own[0].values.words.isEmpty || Set(own.map(typeName)).count > 1 ? "xs:string" : typeName(of: own[0])
            return #"      <xs:attribute name="\#(name)" type="\#(type)"\#(isRequired ? #" use="required""# : "")>"#
                + "<xs:annotation><xs:documentation>\(escaped(own[0].values.expected))</xs:documentation></xs:annotation></xs:attribute>"
        }
        let isMixed = kinds.contains {
            $0.content == .text || $0.content == .source || $0.name == ElementKind.condition.name
                || $0.name == ElementKind.otherwise.name
        }
        return [
            #"  <xs:element name="\#(kinds[0].name)">"#, #"    <xs:complexType\#(isMixed ? #" mixed="true""# : "")>"#,
            "      " + children(of: kinds[0]),
        ]
            + lines + ["    </xs:complexType>", "  </xs:element>"]
    }

    private static func children(of kind: ElementKind) -> String {
        let layers = kind.modifiers.compactMap(\.slot)
        let names: [String]
        switch kind.content {
        case .views:
            return #"<xs:sequence><xs:any processContents="lax" minOccurs="0" maxOccurs="unbounded"/></xs:sequence>"#
        case .nothing, .source: names = layers
        case .text: names = layers + (ElementKind.inline + [.otherwise]).map(\.name)
        case .columns: names = layers + (ElementKind.tableParts + [.otherwise]).map(\.name)
        case .marks: names = layers + (MarkElement.kinds.map(\.element) + [.definition, .requirement]).map(\.name)
        }
        // An empty choice would forbid white space too.
        guard !names.isEmpty else {
            return #"<xs:sequence><xs:element ref="Part" minOccurs="0" maxOccurs="0"/></xs:sequence>"#
        }
        return #"<xs:choice minOccurs="0" maxOccurs="unbounded">"#
            + names.map { #"<xs:element ref="\#($0)"/>"# }.joined() + "</xs:choice>"
    }

    /// Attributes that take the same words share a type.
    private static func typeName(of attribute: any AnyAttribute) -> String {
        let words = attribute.values.words
        return ([attribute.values.isClosed ? "oneOf" : "suchAs"] + words.prefix(3) + ["\(words.count)"]).joined(
            separator: "-")
    }

    private static func declaration(ofTypeOf attribute: any AnyAttribute) -> String {
        let words = attribute.values.words.map { #"<xs:enumeration value="\#(escaped($0))"/>"# }.joined()
        return
            #"  <xs:simpleType name="\#(typeName(of: attribute))"><xs:union memberTypes="\#(attribute.values.isClosed ? "withFields" : "xs:string")">"#
            + #"<xs:simpleType><xs:restriction base="xs:token">\#(words)</xs:restriction></xs:simpleType></xs:union></xs:simpleType>"#
    }

    private static func escaped(_ text: String) -> String {
        text.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
    }
}
