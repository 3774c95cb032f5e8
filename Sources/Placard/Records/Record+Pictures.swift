extension Record {
    /// An empty cell says that there may be no picture. A file with no such column names each by its id.
    var hasEmptyPictureCell: Bool { has("image") && self["image"] == nil }
}

extension PictureName.Column {
    /// The pictures of a built-in page's records. `name` gives that of a record with no `image`.
    package init(of sample: [Record], noun: String, name: @escaping @Sendable (Record) -> String? = \.id) {
        self.init(id: noun) { sample.compactMap { $0["image"] ?? name($0) } }
    }
}
