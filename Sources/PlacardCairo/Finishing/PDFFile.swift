import COnDemand
import Foundation
import PlacardCore

/// A PDF that qpdf holds open. It is for one thread.
///
/// qpdf reports a fault by a flag, and then returns nulls, so a caller works on and asks ``check()`` at the end.
final class PDFFile {
    /// Never freed, and never changed.
    private nonisolated(unsafe) static let library: Result<UnsafePointer<pl_qpdf>, CodecFailure> = {
        var complaint = pl_fault()
        return pl_qpdf_load(&complaint).map { .success($0) } ?? .failure(CodecFailure(bytesOf: complaint))
    }()

    let functions: UnsafePointer<pl_qpdf>
    private(set) var handle: qpdf_data?
    /// qpdf reads them as it needs them.
    private var bytes: NSData?
    /// Files that objects were copied from, whose streams are read only on writing.
    var sources: [PDFFile] = []

    private init() throws(CodecFailure) {
        functions = try Self.library.get()
        handle = functions.pointee.call_init()
        functions.pointee.call_silence_errors(handle)
        functions.pointee.call_set_suppress_warnings(handle, 1)
    }

    convenience init(data: Data) throws(CodecFailure) { try self.init(bytes: NSData(data: data)) }

    /// From a file, qpdf makes a system call for each token. So one of moderate size is read first.
    convenience init(path: String) throws(CodecFailure) {
        let size = try? URL(filePath: path).resourceValues(forKeys: [.fileSizeKey]).fileSize
        if let size, size <= 32 << 20, let bytes = NSData(contentsOfFile: path) {
            try self.init(bytes: bytes)
        } else {
            try self.init()
            _ = functions.pointee.call_read(handle, path, nil)
            try check()
        }
    }

    private convenience init(bytes: NSData) throws(CodecFailure) {
        try self.init()
        self.bytes = bytes
        _ = functions.pointee.call_read_memory(
            handle, "PDF", bytes.bytes.assumingMemoryBound(to: CChar.self), UInt64(bytes.length), nil)
        try check()
    }

    deinit { functions.pointee.call_cleanup(&handle) }

    static func checkIsAvailable() throws(CodecFailure) { _ = try library.get() }

    var isEncrypted: Bool { functions.pointee.call_is_encrypted(handle) != 0 }

    /// Whether qpdf had to repair or pass over something.
    var isDamaged: Bool { functions.pointee.call_more_warnings(handle) != 0 }

    var pageCount: Int { Int(max(0, functions.pointee.call_get_num_pages(handle))) }

    var root: PDFObject { object(functions.pointee.call_get_root(handle)) }

    var trailer: PDFObject { object(functions.pointee.call_get_trailer(handle)) }

    func page(_ index: Int) -> PDFObject { object(functions.pointee.call_get_page_n(handle, index)) }

    /// Gives each page the boxes and the resources that it inherits.
    func settlePages() { _ = functions.pointee.call_push_inherited_attributes_to_page(handle) }

    /// An object from its syntax, which must hold no user's text.
    func parse(_ syntax: String) -> PDFObject { object(functions.pointee.call_oh_parse(handle, syntax)) }

    /// The syntax of an array of numbers.
    static func list(_ numbers: [CGFloat]) -> String {
        "[" + numbers.map { String(format: "%.10f", $0.native) }.joined(separator: " ") + "]"
    }

    func text(_ text: String) -> PDFObject {
        object(functions.pointee.call_oh_new_binary_unicode_string(handle, text, text.utf8.count))
    }

    /// Some releases of qpdf, such as 11.3, escape all in a name but the number sign, which starts an escape.
    func name(_ text: String) -> PDFObject {
        let plain: (String) -> PDFObject = {
            self.object(self.functions.pointee.call_oh_new_name(self.handle, "/" + $0))
        }
        guard text.contains("#"), plain("#").syntax == "/#" else { return plain(text) }
        return plain(text.replacing("#", with: "#23"))
    }

    func integer(_ number: Int) -> PDFObject { object(functions.pointee.call_oh_new_integer(handle, Int64(number))) }

    func array(_ items: [PDFObject]) -> PDFObject {
        let array = object(functions.pointee.call_oh_new_array(handle))
        for item in items { array.append(item) }
        return array
    }

    func dictionary(_ syntax: String = "", _ entries: KeyValuePairs<String, PDFObject?> = [:]) -> PDFObject {
        let dictionary =
            syntax.isEmpty ? object(functions.pointee.call_oh_new_dictionary(handle)) : parse("<< \(syntax) >>")
        for (key, value) in entries { dictionary[key] = value }
        return dictionary
    }

    func stream(_ data: some ContiguousBytes, _ entries: KeyValuePairs<String, String> = [:]) -> PDFObject {
        let stream = object(functions.pointee.call_oh_new_stream(handle))
        stream.replaceData(with: data)
        for (key, syntax) in entries { stream[key] = parse(syntax) }
        return stream
    }

    func copy(_ foreign: PDFObject) -> PDFObject {
        object(functions.pointee.call_oh_copy_foreign_object(handle, foreign.file.handle, foreign.indirect.handle))
    }

    func object(_ handle: qpdf_oh) -> PDFObject { PDFObject(handle: handle, file: self) }

    /// Writes it to `path` or, without one, returns its bytes. The same objects give the same bytes.
    func write(to path: String?, version: String, packsObjects: Bool) throws(CodecFailure) -> Data {
        _ =
            path.map { functions.pointee.call_init_write(handle, $0) }
            ?? functions.pointee.call_init_write_memory(handle)
        try check()
        functions.pointee.call_set_deterministic_ID(handle, 1)
        functions.pointee.call_set_decode_level(handle, qpdf_dl_generalized)
        functions.pointee.call_set_newline_before_endstream(handle, 1)
        functions.pointee.call_set_minimum_pdf_version(handle, version)
        functions.pointee.call_set_object_stream_mode(handle, packsObjects ? qpdf_o_generate : qpdf_o_disable)
        _ = functions.pointee.call_write(handle)
        try check()
        guard path == nil, let start = functions.pointee.call_get_buffer(handle) else { return Data() }
        return Data(bytes: start, count: functions.pointee.call_get_buffer_length(handle))
    }

    func check() throws(CodecFailure) {
        guard functions.pointee.call_has_error(handle) != 0 else { return }
        let error = functions.pointee.call_get_error(handle)
        guard functions.pointee.call_get_error_code(handle, error) != qpdf_e_password else { throw .encrypted }
        throw CodecFailure(
            functions.pointee.call_get_error_message_detail(handle, error).map { String(cString: $0) } ?? "")
    }
}

extension CodecFailure {
    static var damagedPDF: CodecFailure { CodecFailure("the PDF is damaged; open it in a viewer, and save it again") }
    static var encrypted: CodecFailure {
        CodecFailure("it is encrypted; save a copy with no password and no restrictions")
    }
}
