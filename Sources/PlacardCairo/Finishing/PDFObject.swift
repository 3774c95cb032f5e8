import COnDemand
import Foundation

/// An object of a ``PDFFile``. Keys and names are written without their slash.
final class PDFObject {
    let handle: qpdf_oh
    let file: PDFFile

    init(handle: qpdf_oh, file: PDFFile) {
        self.handle = handle
        self.file = file
    }

    deinit { functions.pointee.call_oh_release(file.handle, handle) }

    private var functions: UnsafePointer<pl_qpdf> { file.functions }

    var isStream: Bool { functions.pointee.call_oh_is_stream(file.handle, handle) != 0 }

    /// 0 unless it is indirect.
    var id: Int { Int(functions.pointee.call_oh_get_object_id(file.handle, handle)) }

    var indirect: PDFObject {
        id != 0 ? self : file.object(functions.pointee.call_make_indirect_object(file.handle, handle))
    }

    var name: String? {
        guard functions.pointee.call_oh_is_name(file.handle, handle) != 0 else { return nil }
        return functions.pointee.call_oh_get_name(file.handle, handle).map { String(cString: $0 + 1) }
    }

    /// As it would be written.
    var syntax: String? { functions.pointee.call_oh_unparse(file.handle, handle).map { String(cString: $0) } }

    var number: Double? {
        var value = 0.0
        return functions.pointee.call_oh_get_value_as_number(file.handle, handle, &value) != 0 && value.isFinite
            ? value : nil
    }

    /// None, unless it is an array.
    var items: [PDFObject] {
        guard functions.pointee.call_oh_is_array(file.handle, handle) != 0 else { return [] }
        return (0..<functions.pointee.call_oh_get_array_n_items(file.handle, handle)).map {
            file.object(functions.pointee.call_oh_get_array_item(file.handle, handle, $0))
        }
    }

    /// Those of a dictionary, or of a stream's.
    var values: [PDFObject] {
        guard let dictionary else { return [] }
        var keys: [[CChar]] = []
        functions.pointee.call_oh_begin_dict_key_iter(file.handle, dictionary.handle)
        while functions.pointee.call_oh_dict_more_keys(file.handle) != 0,
            let key = functions.pointee.call_oh_dict_next_key(file.handle)
        {
            keys.append(Array(UnsafeBufferPointer(start: key, count: strlen(key) + 1)))
        }
        return keys.map { file.object(functions.pointee.call_oh_get_key_if_dict(file.handle, dictionary.handle, $0)) }
    }

    subscript(key: String) -> PDFObject? {
        get {
            guard let dictionary else { return nil }
            let value = file.object(
                functions.pointee.call_oh_get_key_if_dict(file.handle, dictionary.handle, "/" + key))
            return functions.pointee.call_oh_is_null(file.handle, value.handle) != 0 ? nil : value
        }
        set {
            guard let dictionary else { return }
            guard let newValue else {
                return functions.pointee.call_oh_remove_key(file.handle, dictionary.handle, "/" + key)
            }
            functions.pointee.call_oh_replace_key(file.handle, dictionary.handle, "/" + key, newValue.handle)
        }
    }

    /// The dictionary under a key, which is made if there is none.
    func opening(_ key: String) -> PDFObject {
        if self[key]?.dictionary == nil { self[key] = file.dictionary() }
        return self[key] ?? file.dictionary()
    }

    func append(_ item: PDFObject) { functions.pointee.call_oh_append_item(file.handle, handle, item.handle) }

    func replaceItem(at index: Int, with item: PDFObject) {
        functions.pointee.call_oh_set_array_item(file.handle, handle, Int32(index), item.handle)
    }

    var numbers: [CGFloat] { items.compactMap(\.number).map { CGFloat($0) } }

    /// What a page or a form draws, uncompressed; `nil` if qpdf cannot decode it.
    var content: [UInt8]? {
        guard !isStream else { return data(isDecoded: true) }
        return bytes { _ = functions.pointee.call_oh_get_page_content_data(file.handle, handle, &$0, &$1) }
    }

    /// A stream's bytes; `nil` if they are to be decoded, and cannot be without loss.
    func data(isDecoded: Bool) -> [UInt8]? {
        var wasDecoded: QPDF_BOOL = 0
        let data = bytes {
            _ = functions.pointee.call_oh_get_stream_data(
                file.handle, handle, isDecoded ? qpdf_dl_specialized : qpdf_dl_none, &wasDecoded, &$0, &$1)
        }
        return isDecoded && wasDecoded == 0 && !data.isEmpty ? nil : data
    }

    private func bytes(from get: (inout UnsafeMutablePointer<UInt8>?, inout Int) -> Void) -> [UInt8] {
        var start: UnsafeMutablePointer<UInt8>?
        var count = 0
        get(&start, &count)
        defer { free(start) }
        return Array(UnsafeBufferPointer(start: start, count: start == nil ? 0 : count))
    }

    func replaceContent(with content: [UInt8]) {
        if isStream { replaceData(with: content) } else { self["Contents"] = file.stream(content) }
    }

    func replaceData(with data: some ContiguousBytes) {
        let none = file.parse("null")
        data.withUnsafeBytes { bytes in
            functions.pointee.call_oh_replace_stream_data(
                file.handle, handle, bytes.bindMemory(to: UInt8.self).baseAddress, bytes.count, none.handle, none.handle
            )
        }
    }

    private var dictionary: PDFObject? {
        if functions.pointee.call_oh_is_dictionary(file.handle, handle) != 0 { return self }
        return isStream ? file.object(functions.pointee.call_oh_get_dict(file.handle, handle)) : nil
    }
}
