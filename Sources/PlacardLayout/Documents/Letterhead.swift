import Foundation

/// A page of somebody's stationery, behind one of a document's. It is as large as fits, from the top.
struct Letterhead {
    /// Between its artwork and the body.
    static let gap: CGFloat = 16

    private let picture: any Picture
    private let page: CGSize
    private let frame: CGRect

    init(_ picture: any Picture, on page: CGSize) {
        self.picture = picture
        self.page = page
        let own = picture.pixelSize
        let scale = min(page.width / own.width, page.height / own.height)
        let fitted = CGSize(width: own.width * scale, height: own.height * scale)
        let isSameShape = page.width - fitted.width < 2 && page.height - fitted.height < 2
        frame =
            isSameShape
            ? CGRect(origin: .zero, size: page)
            : CGRect(origin: Alignment.top.origin(of: fitted, in: page), size: fitted)
    }

    var items: [DisplayItem] {
        guard frame.size != page else { return [.picture(picture, frame)] }
        let own = picture.pixelSize
        let sizes =
            "the letterhead is \(own.width.brief) x \(own.height.brief) pt and the page \(page.width.brief) x \(page.height.brief)"
        return [
            .picture(picture, frame),
            .fault(Diagnostic(.look, "\(sizes), so it does not cover it; use a page of its shape")),
        ]
    }

    /// How far a band or a column of its artwork reaches from each side, at the height of the page's middle.
    func sideInsets() throws(Diagnostic) -> (left: CGFloat, right: CGFloat) {
        let marks = try picture.artwork().map(Transform(unitSquareTo: frame).bounds(of:))
            .filter { $0.maxY > 0.36 * page.height && $0.minY < 0.75 * page.height }
        let left = marks.map(\.maxX).filter { $0 < 0.3 * page.width }.max() ?? 0
        let right = marks.map(\.minX).filter { $0 > 0.7 * page.width }.min() ?? page.width
        // What has marks in its middle too is a form, or has a watermark of many pieces.
        return marks.contains { $0.minX > 0.3 * page.width && $0.maxX < 0.7 * page.width }
            ? (0, 0) : (left, page.width - right)
    }

    /// How far its artwork reaches from the top and from the foot, between the side margins. What lies further in, such as a
    /// watermark, is meant to be written on.
    func artworkInsets(between margins: EdgeInsets) throws(Diagnostic) -> EdgeInsets {
        let marks = try picture.artwork().map(Transform(unitSquareTo: frame).bounds(of:))
            .filter { $0.maxX > margins.leading && $0.minX < page.width - margins.trailing }
        // Marks that adjoin are one piece, which counts only if all of it lies near an edge.
        var pieces: [(top: CGFloat, bottom: CGFloat)] = []
        for mark in marks.filter({ $0.height < 0.36 * page.height }).sorted(by: { $0.minY < $1.minY }) {
            if let last = pieces.last, mark.minY <= last.bottom + 1 {
                pieces[pieces.count - 1].bottom = max(last.bottom, mark.maxY)
            } else {
                pieces.append((mark.minY, mark.maxY))
            }
        }
        let top = pieces.map(\.bottom).filter { $0 < 0.36 * page.height }.max() ?? 0
        let foot = pieces.map(\.top).filter { $0 > 0.75 * page.height }.min() ?? page.height
        return EdgeInsets(top: top, leading: 0, bottom: page.height - foot, trailing: 0)
    }
}
