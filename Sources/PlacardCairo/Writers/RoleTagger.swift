import PlacardLayout

/// Turns the roles of display lists into tags that nest as PDF wants: items in lists, full rows in tables, and headings
/// that skip no level.
struct RoleTagger {
    enum Step {
        case begin(Tag)
        case end
    }

    /// A list or a table that its first member opened.
    private enum Wrapper: Equatable {
        case list
        case table(columns: Int, hasBody: Bool)
    }

    private struct Frame {
        var role: Role?
        var tagCount: Int = 0
        var wrapper: Wrapper?
        var nextColumn: Int = 0
    }

    private var frames: [Frame] = [Frame()]
    /// The levels of the headings that the next may stand under.
    private var headings: [Int] = []
    private var languages: [String] = []
    /// The role that hides those inside it, and how many frames lie around it.
    private var cover: (role: Role, depth: Int)?

    /// Whether roles make no tags here.
    var isCovered: Bool { cover != nil }

    /// Whether what is drawn here is read. Outside a picture, only text is.
    func takes(text isText: Bool) -> Bool {
        switch cover?.role {
        case nil, .line: isText
        default: cover?.role != .artifact
        }
    }

    mutating func begin(_ role: Role) -> [Step] {
        var frame = Frame()
        defer { frames.append(frame) }
        guard cover == nil else { return [] }
        frame.role = role
        var steps: [Step] = []
        var tags: [Tag] = []
        switch role {
        case .artifact, .aside: break
        case .language(let language): languages.append(language)
        case .listItem, .labelledItem:
            steps = wrapping(in: .list, continues: holder.wrapper == .list)
            tags = role == .listItem ? [Tag("LI"), Tag("LBody")] : [Tag("LI")]
        case .row(let columns, let isTitles):
            let continues =
                holder.wrapper == .table(columns: columns, hasBody: false)
                || !isTitles && holder.wrapper == .table(columns: columns, hasBody: true)
            steps = wrapping(in: .table(columns: columns, hasBody: !isTitles), continues: continues)
            tags = [Tag("TR")]
        case .line(let columns):
            let continues = [false, true].contains { holder.wrapper == .table(columns: columns, hasBody: $0) }
            steps = wrapping(in: .table(columns: columns, hasBody: true), continues: continues)
            tags = [Tag("TR")]
        case .cell(let columns):
            guard case .row(_, let isTitles)? = holder.role else { return [] }
            steps = emptyCells(upTo: columns.lowerBound)
            holder.nextColumn = columns.upperBound
            tags = [Tag(isTitles ? "TH" : "TD")]
            tags[0].columnSpan = columns.count
        case .paragraph, .heading, .figure, .link, .spoken, .label, .itemBody, .quote, .code:
            steps = closeWrapper()
            tags = [tag(for: role)]
        }
        switch role {
        case .artifact, .figure, .spoken, .line: cover = (role, frames.count)
        default: break
        }
        frame.tagCount = tags.count
        return steps
            + tags.map { tag in
                var tag = tag
                tag.language = languages.last
                return .begin(tag)
            }
    }

    mutating func end() -> [Step] {
        guard frames.count > 1, let frame = frames.last else { return [] }
        var steps: [Step] = frame.wrapper == nil ? [] : [.end]
        if case .row(let columns, _)? = frame.role { steps += emptyCells(upTo: columns) }
        if case .language? = frame.role { languages.removeLast() }
        frames.removeLast()
        if cover?.depth == frames.count { cover = nil }
        return steps + repeatElement(.end, count: frame.tagCount)
    }

    /// Ends the list or the table that is open here, if one is.
    mutating func closeWrapper() -> [Step] { holder.wrapper.take() == nil ? [] : [.end] }

    /// The innermost frame, but for those that only say a language.
    private var holder: Frame {
        get { frames[holderIndex] }
        set { frames[holderIndex] = newValue }
    }

    private var holderIndex: Int { frames.lastIndex { if case .language? = $0.role { false } else { true } } ?? 0 }

    private mutating func wrapping(in wrapper: Wrapper, continues: Bool) -> [Step] {
        let steps = continues ? [] : closeWrapper() + [.begin(Tag(wrapper == .list ? "L" : "Table"))]
        holder.wrapper = wrapper
        return steps
    }

    private mutating func emptyCells(upTo column: Int) -> [Step] {
        let count = max(0, column - holder.nextColumn)
        return (0..<count).flatMap { _ in [.begin(Tag("TD")), .end] }
    }

    private mutating func tag(for role: Role) -> Tag {
        switch role {
        case .heading(let level):
            while headings.last ?? 0 >= level { headings.removeLast() }
            headings.append(level)
            return Tag("H\(headings.count)")
        case .figure(let description, _):
            var tag = Tag("Figure")
            tag.description = description
            return tag
        case .spoken(let text):
            var tag = Tag("Span")
            tag.spokenText = text
            return tag
        case .link: return Tag("Link")
        case .label: return Tag("Lbl")
        case .itemBody: return Tag("LBody")
        case .quote: return Tag("BlockQuote")
        case .code: return Tag("Code")
        default: return Tag("P")
        }
    }
}
