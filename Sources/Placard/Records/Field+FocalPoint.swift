extension Field {
    /// A point of a picture. A column of this name may be the user's own, so one that cannot be read is
    /// an error only if it looks like an attempt, and is otherwise passed over like any unknown column.
    func focalPoint() throws(Diagnostic) -> UnitPoint? {
        let parts = try? (memberNames == nil ? list() : [member("x"), member("y")]).compactMap { try $0.text() }
        guard let text = (try? significantText()) ?? parts?.joined(separator: " "), !text.isEmpty else { return nil }
        if let point = UnitPoint(typed: text) { return point }
        if text.contains(where: \.isNumber) || text.nearest(in: UnitPoint.named.map(\.key)) != nil {
            throw fault("\(text.quoted) is not a point such as 0.5 0.3, 50% 30%, top or bottomLeading")
        }
        return nil
    }
}
