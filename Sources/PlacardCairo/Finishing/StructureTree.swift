import Foundation
import PlacardLayout

/// A file's tags as they are painted. The finishing pass finds out where their content lies.
final class StructureTree {
    final class Element {
        enum Kid {
            case element(Element)
            /// What follows the marker of that number on that page.
            case content(page: Int, number: Int)
            /// By its place among the tree's links.
            case link(Int)
        }

        let tag: Tag
        var kids: [Kid] = []

        init(_ tag: Tag) { self.tag = tag }
    }

    struct Link {
        let page: Int
        let frame: CGRect
        let target: LinkTarget
        let text: String
    }

    let document: Element = Element(Tag("Document"))
    private(set) var links: [Link] = []
    private var open: [Element]
    private var setAside: [[Element]] = []
    private var page: Int = -1
    private var markerCount: Int = 0
    /// Where what is to be read first on this page goes, among the document's kids.
    private var pageStart: Int = 0
    /// The marker in force, with the element that it feeds.
    private var current: (marker: Marker, element: Element?)?

    init() { open = [document] }

    func beginPage() {
        page += 1
        markerCount = 0
        pageStart = document.kids.count
        current = (.artifact, nil)
    }

    func begin(_ tag: Tag) {
        let element = Element(tag)
        open.last?.kids.append(.element(element))
        open.append(element)
    }

    func end() { open.removeLast() }

    /// What is tagged inside is read before the rest of the page, and leaves an open table or list whole.
    func beginAside() {
        setAside.append(open)
        open = [Element(Tag("Div"))]
    }

    func endAside() {
        document.kids.insert(contentsOf: open[0].kids, at: pageStart)
        pageStart += open[0].kids.count
        open = setAside.popLast() ?? [document]
    }

    /// The marker to send before something is drawn; `nil` if the one in force will do.
    func marker(forContent isContent: Bool) -> Marker? {
        guard isContent, let element = open.last else {
            defer { current = (.artifact, nil) }
            return current?.marker == .artifact ? nil : .artifact
        }
        if current?.element === element, case .content(page, markerCount - 1)? = element.kids.last { return nil }
        element.kids.append(.content(page: page, number: markerCount))
        current = (.content(markerCount), element)
        markerCount += 1
        return current?.marker
    }

    /// Where a clip or a group may have kept a marker from taking effect.
    func forgetMarker() { current = nil }

    /// One that has no tag open, such as a footer's, gets a tag of its own.
    func addLink(to target: LinkTarget, frame: CGRect, text: String, isInOwnTag: Bool) {
        links.append(Link(page: page, frame: frame, target: target, text: text))
        guard !isInOwnTag else { return open.last?.kids.append(.link(links.count - 1)) ?? () }
        let element = Element(Tag("Link"))
        element.kids = [.link(links.count - 1)]
        document.kids.append(.element(element))
    }
}

/// One of PDF's structure types, with its attributes.
struct Tag {
    let name: String
    var description: String?
    var spokenText: String?
    var language: String?
    var columnSpan: Int = 1

    init(_ name: String) { self.name = name }
}
