import Foundation

/// Collects the display list of one page as its boxes draw themselves.
final class Canvas {
    let session: LayoutSession
    private(set) var items: [DisplayItem] = []
    private(set) var frames: [AnyHashable: CGRect] = [:]
    /// The bounds of the innermost clip, which a picture's focal point is kept inside.
    private(set) var clipBounds: CGRect?
    /// Set while a running header draws, so that a reader meets it once.
    private var isRepeating: Bool = false

    init(session: LayoutSession) { self.session = session }

    func add(_ item: DisplayItem) {
        if isRepeating, case .anchor = item { return }
        items.append(item)
    }

    func group(_ effect: Effect, _ draw: () -> Void) {
        if isRepeating, case .role = effect { return draw() }
        let (outerItems, outerClip) = (items, clipBounds)
        items = []
        if case .clip(let path) = effect { clipBounds = path.boundingRect }
        draw()
        let members = items
        (items, clipBounds) = (consume outerItems, outerClip)
        if !members.isEmpty { items.append(.group(effect, members)) }
    }

    func repeating(_ draw: () -> Void) {
        let outer = isRepeating
        isRepeating = true
        draw()
        isRepeating = outer
    }

    func record(_ frame: CGRect, id: AnyHashable) {
        if frames[id] == nil { frames[id] = frame }
    }
}
