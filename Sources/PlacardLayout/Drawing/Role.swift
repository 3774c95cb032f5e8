/// What a group means to a reader. What lies in no group that takes it is decoration.
///
/// Items that follow one another are one list, and rows one table, also over a page break.
package enum Role: Hashable, Sendable {
    case heading(level: Int)
    case paragraph
    /// All that it holds is one picture. Messages call it `name`.
    case figure(description: String?, name: String)
    case listItem
    /// An item of a list that holds a `label` and an `itemBody`.
    case labelledItem
    case label
    case itemBody
    case quote
    case code
    case row(columns: Int, isTitles: Bool)
    case cell(columns: Range<Int>)
    /// A table's row that is read as one text.
    case line(columns: Int)
    /// Its last item is the link.
    case link
    /// All that it holds is read as this text.
    case spoken(String)
    /// The language of the text inside, such as `fr`.
    case language(String)
    /// It is read before the rest of its page.
    case aside
    /// It is not read: a running head, a repeat, or what is hidden from readers.
    case artifact
}

extension Array where Element == DisplayItem {
    /// Its one group, if that is a paragraph or a heading.
    var soleText: (role: Role, members: [DisplayItem])? {
        guard count == 1, case .group(.role(let role), let members) = self[0] else { return nil }
        switch role {
        case .paragraph, .heading: return (role, members)
        default: return nil
        }
    }

    /// The items as a reader should meet them under a label.
    ///
    /// A text is read as the label. One picture among texts gets it as its description, and anything else becomes one
    /// picture.
    func labelled(_ label: String) -> [DisplayItem] {
        if let (role, members) = soleText { return [.group(.role(role), [.group(.role(.spoken(label)), members)])] }
        var figureCount = 0
        func describing(_ items: [DisplayItem]) -> [DisplayItem] {
            items.map { item in
                guard case .group(let effect, let members) = item else { return item }
                guard case .role(.figure(_, let name)) = effect else { return .group(effect, describing(members)) }
                figureCount += 1
                return .group(.role(.figure(description: label, name: name)), members)
            }
        }
        let described = describing(self)
        return figureCount == 1 || isEmpty ? described : [.group(.role(.figure(description: label, name: "")), self)]
    }
}

extension Page {
    /// The names of the pictures that a reader would meet, and that have no description.
    package var undescribedFigures: [String] {
        func names(in items: [DisplayItem]) -> [String] {
            items.flatMap { item -> [String] in
                switch item {
                case .group(.role(.figure(let description, let name)), _): description == nil ? [name] : []
                case .group(.role(.artifact), _), .group(.role(.spoken), _): []
                case .group(_, let members): names(in: members)
                default: []
                }
            }
        }
        return names(in: items)
    }
}
