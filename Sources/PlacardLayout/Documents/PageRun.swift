/// A document's pages. Those of a long one are drawn as they are taken, and until then are sketches, which have a page's
/// size, pictures, links and anchors.
package struct PageRun {
    package typealias Take = (Page) throws -> Void

    /// The finished pages, then the sketches.
    package var outline: [Page]
    package private(set) var finishedCount: Int
    private var drawRest: ((Take) throws -> Void)?

    init(_ pages: [Page], sketches: [Page], drawRest: @escaping (Take) throws -> Void) {
        outline = pages + sketches
        finishedCount = pages.count
        self.drawRest = sketches.isEmpty ? nil : drawRest
    }

    /// Whether it still needs the session that laid it out.
    package var hasSketches: Bool { drawRest != nil }

    /// Changes the finished pages now, and the others as they are drawn.
    package mutating func change(by change: @escaping (Page) throws -> Page) throws {
        for index in 0..<finishedCount { outline[index] = try change(outline[index]) }
        drawRest = drawRest.map { draw in { take in try draw { try take(change($0)) } } }
    }

    /// Hands over each page, finished.
    package func handOver(to take: Take) throws {
        try outline.prefix(finishedCount).forEach(take)
        try drawRest?(take)
    }
}
