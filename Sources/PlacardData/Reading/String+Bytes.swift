extension String {
    /// UTF-8 from a C parser, which may pass null for no bytes.
    init(bytes: UnsafeRawPointer?, count: Int) {
        self.init(decoding: UnsafeRawBufferPointer(start: bytes, count: bytes == nil ? 0 : count), as: UTF8.self)
    }
}
