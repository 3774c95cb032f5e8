extension Schema {
    /// A template checks its own fields; their names only help to find a table's header.
    package init(optional: [String]) { self.init(required: [], usual: [], optional: optional) }
}
