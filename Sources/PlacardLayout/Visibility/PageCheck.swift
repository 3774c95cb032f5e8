import Foundation

/// Takes off a page the glyphs that nobody can see, and finds what is lost that should not be.
struct PageCheck {
    private(set) var page: Page

    private(set) var faults: [Diagnostic] = []

    init(_ page: Page) {
        self.page = page
        var hasCodes = false
        page.forEachLeaf { item, _, _ in if case .group(.modules, _) = item { hasCodes = true } }
        var overprint = OverprintCheck()
        var place = SightWalk.Place()
        place.sight.clips = [Sight.Clip(region: Region(page.bounds), cause: .pageEdge)]
        var walk = SightWalk(notesAllCovers: hasCodes)
        var found: [Diagnostic?] = []
        let items = walk.walk(page.items[...], at: place) { item, place in
            switch item {
            case .glyphs(let run) where !place.isBlurred:
                guard run.style.opacity.upperBound * place.opacity >= Opacity.unseen else { return [] }
                overprint.add(run, at: place)
                guard let seen = SeenText(run, at: place) else { return nil }
                found.append(seen.fault)
                return run.isMeantToBeHidden ? [] : seen.parts.map(DisplayItem.glyphs)
            case .picture(let picture, let frame) where !place.isBlurred:
                found.append(overprint.fault(on: picture, in: frame, at: place))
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
        if let fault = overprint.faultAmongTexts() { faults.append(fault) }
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
