/// A picture's name, and where it came from. What a cell names is looked for with more care than what an author does.
package struct PictureName: Sendable {
    /// The names that a column gives, whose pictures are expected to lie together.
    package struct Column: Sendable {
        /// Tells it from other columns.
        package let id: String
        package let names: @Sendable () -> [String]

        package init(id: String, names: @escaping @Sendable () -> [String]) {
            self.id = id
            self.names = names
        }
    }

    package let text: String
    package var isFromData: Bool
    package var column: Column?
    /// Whether it is fine that no picture has this name.
    package var isOptional: Bool
    /// Why it is not to be looked for at all.
    package var refusal: String?

    package init(_ text: String, isFromData: Bool = false, column: Column? = nil, isOptional: Bool = false) {
        self.text = text.trimmed
        self.isFromData = isFromData
        self.column = column
        self.isOptional = isOptional
    }
}
