import Foundation

/// What the engine knows of a view's surroundings. It has no members to use.
public struct _ResolveContext {
    var environment: EnvironmentValues
    let session: LayoutSession
    let pass: LayoutPass
    /// The direction of the nearest stack, which spacers and dividers follow.
    var stackAxis: Axis?
    /// Set inside a horizontal scroll view, until its `HStack` is reached.
    var wrapsRows: Bool = false
    /// Whether no container lies between the page and this view.
    var isRoot: Bool = true
    /// Whether the content flows over pages, rather than filling one card.
    var flows: Bool = false
    /// Whether a frame around this view has a height, or a most height, that its author set.
    var hasBoundedHeight: Bool = false
    /// The titles of the sections around this view, from the outermost.
    var sections: [String] = []
    /// Whether this view is of a document's own content, and not of its header, a table's cell or the like.
    var isBody: Bool = false
    /// Whether the nearest container wants to know its members' sections and tags.
    var marksSections: Bool = false
    /// Whether this view is only tried, and may not be shown.
    private(set) var isTentative: Bool = false
    /// How many `Columns` lie around this view.
    var columnDepth: Int = 0
    var tableDepth: Int = 0
    /// That of all the views around this one together.
    var opacity: Double = 1
    private var depth: Int = 0

    init(environment: EnvironmentValues, session: LayoutSession, pass: LayoutPass = LayoutPass()) {
        self.pass = pass
        self.environment = environment
        self.session = session
        self.environment.session = session
    }

    /// The context one level down, or `nil` past the nesting limit.
    func descending() -> _ResolveContext? {
        guard depth < Limits.viewNesting, !session.isTooDeep else {
            session.isTooDeep = true
            return nil
        }
        var inner = self
        inner.depth += 1
        return inner
    }

    var tentative: _ResolveContext {
        var inner = self
        inner.isTentative = true
        return inner
    }

    /// The context for a container's children.
    func inside(_ axis: Axis?) -> _ResolveContext {
        var inner = self
        inner.stackAxis = axis
        inner.wrapsRows = false
        inner.marksSections = false
        inner.isRoot = false
        inner.depth += 1
        return inner
    }

    /// `value`, unless it is infinite or not a number, which is an error.
    func finite(_ value: CGFloat?, _ name: String) -> CGFloat? {
        guard let value, !value.isFinite else { return value }
        session.report(Diagnostic(.layout, "a \(name) cannot be \(value); it must be a finite number"))
        return nil
    }
}
