import CXML
import Foundation

/// An XML file that can be changed and written again. Its elements are valid for as long as it lives.
final class XMLTree {
    struct Attribute {
        fileprivate let pointer: OpaquePointer

        var name: String { String(cString: pl_attribute_name(pointer)) }

        var value: String {
            get { String(cString: pl_attribute_value(pointer)) }
            nonmutating set { pl_attribute_set(pointer, newValue) }
        }

        /// These two spare a copy of the value, which may be a whole photo.
        func starts(with prefix: String) -> Bool {
            strncasecmp(pl_attribute_value(pointer), prefix, prefix.utf8.count) == 0
        }
        func contains(_ text: String) -> Bool { strstr(pl_attribute_value(pointer), text) != nil }

        func remove() { pl_attribute_remove(pointer) }
    }

    struct Element {
        fileprivate let pointer: OpaquePointer

        var name: String { String(cString: pl_element_name(pointer)) }
        var namespace: String? { pl_element_namespace(pointer).map { String(cString: $0) } }
        var children: [Element] { list(from: pl_element_first_child(pointer), by: pl_element_next).map(Element.init) }

        var attributes: [Attribute] {
            list(from: pl_element_first_attribute(pointer), by: pl_attribute_next).map(Attribute.init)
        }

        var text: String {
            let text = pl_element_text(pointer)
            defer { free(text) }
            return text.map { String(cString: $0) } ?? ""
        }

        subscript(name: String) -> Attribute? { attributes.first { $0.name == name } }

        func set(_ name: String, to value: String) { pl_element_set(pointer, name, value) }
        func remove() { pl_element_remove(pointer) }

        private func list(from first: OpaquePointer?, by next: @escaping (OpaquePointer?) -> OpaquePointer?)
            -> [OpaquePointer]
        {
            first.map { Array(sequence(first: $0, next: next)) } ?? []
        }
    }

    let root: Element

    init(_ data: Data) throws(CodecFailure) {
        var fault = pl_xml_fault()
        let read = data.withUnsafeBytes {
            pl_tree_read($0.bindMemory(to: CChar.self).baseAddress, Int32(clamping: $0.count), &fault)
        }
        guard let read else { throw CodecFailure(bytesOf: fault) }
        root = Element(pointer: read)
    }

    deinit { pl_tree_free(root.pointer) }

    var namesStylesheet: Bool { pl_tree_names_stylesheet(root.pointer) }

    /// The root alone. Without a declaration it can be pasted into HTML as it is.
    func data() throws(CodecFailure) -> Data {
        var count = 0
        guard let bytes = pl_tree_write(root.pointer, &count) else { throw CodecFailure("there is not enough memory") }
        return Data(bytesNoCopy: bytes, count: count, deallocator: .free)
    }
}
