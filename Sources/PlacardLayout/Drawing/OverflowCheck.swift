import Foundation

extension Page {
    /// A warning for the first text, picture or barcode that the page's edge, or a clip, hides part of.
    func overflowWarning() -> Diagnostic? {
        // Line boxes are a little larger than the ink in them.
        let slack: CGFloat = 1
        var message: String?
        forEachLeaf { item, transform, clip in
            guard message == nil else { return }
            switch item {
            case .glyphs(let run):
                let frame = transform.bounds(of: run.inkFrame)
                if !bounds.holds(frame, slack: slack) {
                    message = "text \(run.text.quoted) lies beyond the page; shorten it or use a larger page"
                } else if let clip, !clip.holds(frame, slack: slack) {
                    message = "text \(run.text.quoted) is hidden by a clip; shorten it or give it more room"
                }
            case .picture(let picture, let rect):
                let placed = transform.bounds(of: rect)
                let frame = clip?.intersection(placed) ?? placed
                let fillsPage = frame.holds(bounds, slack: slack)
                if !frame.isNull, !fillsPage, !bounds.holds(frame, slack: slack) {
                    message = "picture \(picture.name.quoted) lies beyond the page; make it resizable, or clip it"
                }
            case .group(.modules(let grid), let members):
                guard case .fill(_, _, let box, _)? = members.first,
                    !bounds.intersection(clip ?? bounds).holds(transform.bounds(of: box), slack: slack)
                else { break }
                message = "\(grid.name) is cut by the page's edge or a clip, and may not scan; give it more room"
            case .fill, .stroke, .group, .link, .anchor: break
            }
        }
        return message.map { .warning(.overflow, $0) }
    }
}
