import Foundation
import PlacardCore

/// Takes off a page the glyphs that nobody can see, and finds what is lost that should not be.
struct PageCheck {
    private(set) var page: Page
    
    private(set) var faults: [Diagnostic] = []

    init(_ page: Page) {
        self.page = page
        var hasCodes = false
        var hasSpills = false
        page.forEachLeaf { item, _, _ in
            if case .group(.modules, _) = item { hasCodes = true }
            if case .glyphs(let run) = item, run.isOutsideItsFrame { hasSpills = true }
        }
        var place = SightWalk.Place()
        place.sight.clips = [Sight.Clip(region: Region(page.bounds), cause: .pageEdge)]
        var walk = SightWalk(notesAllCovers: hasCodes)
        var found: [Diagnostic?] = []
        let items = walk.walk(page.items[...], at: place) { item, place in
            switch item {
            case .glyphs(let run) where !place.isBlurred:
                guard run.style.opacity.upperBound * place.opacity >= Opacity.unseen else { return [] }
                guard let seen = SeenText(run, at: place) else { return nil }
                found.append(seen.fault)
                return run.isMeantToBeHidden ? [] : seen.parts.map(DisplayItem.glyphs)
            case .picture(let picture, let frame) where !place.isBlurred:
                found.append(
                    Self.fault(
                        of: picture, in: place.transform.bounds(of: frame), sight: place.sight, page: page.bounds))
            case .group(.modules(let grid), let members): found.append(grid.fault(drawnAs: members, at: place))
            default: break
            }
            return nil
        }
        self.page.items = items ?? page.items
        // A code that is cut has its digits cut too, and is the better thing to name.
let all = found.reversed().compactMap { $0 }
faults = all.filter { $0.kind == .code } + all.filter { $0.kind != .code }
        if hasSpills, let fault = self.page.overprinting() { faults.append(fault) }
    }

    private static func fault(of picture: any Picture, in frame: CGRect, sight: Sight, page: CGRect) -> Diagnostic? {
        let shown = Sight(clips: sight.clips.filter { $0.cause != .pageEdge }).window(on: frame)
        guard !shown.isNull, !shown.holds(page, slack: 1), !page.holds(shown, slack: 1) else { return nil }
        guard page.intersects(shown) else {
            return Diagnostic(
                .overflow, "picture \(picture.name.quoted) lies wholly beyond the page; use a larger page")
        }
        return Diagnostic(
            .look, "picture \(picture.name.quoted) reaches beyond the page; make it resizable, or clip it")
    }
}

extension Page {
    /// An error for the first text that has left its frame, and lies on another of about its size.
    fileprivate func overprinting() -> Diagnostic? {
        var runs: [(run: GlyphRun, frame: CGRect)] = []
        forEachLeaf { item, transform, _ in
            guard case .glyphs(let run) = item, transform.keepsAxes, run.style.opacity.upperBound > 0.5 else { return }
            runs.append((run, transform.bounds(of: run.inkFrame)))
        }
        for (run, frame) in runs where run.isOutsideItsFrame {
            let under = runs.first { other in
                guard other.frame.touches(frame), other.run.box != run.box, other.run.text != run.text else {
                    return false
                }
                let shared = other.frame.intersection(frame)
                let (least, most) = (min(frame.height, other.frame.height), max(frame.height, other.frame.height))
                return most < 3 * least && shared.height > 0.3 * least && shared.width > 0.5 * least
            }
            guard let under else { continue }
            return Diagnostic(
                .overflow,
                "text \(run.text.quoted) leaves its frame, and prints over \(under.run.text.quoted); give it more room")
        }
        return nil
    }
}
