import Foundation

/// Goes through a display list from the front to the back, and so meets each item knowing what hides it.
struct SightWalk {
    /// Where an item stands.
    struct Place {
        var transform: Transform = .identity
        var sight: Sight = Sight()
        var opacity: Double = 1
        /// Set under a blur, a blend or a change of colours.
        var isFiltered: Bool = false
        /// Set under a blur, where all becomes pixels that nobody can read.
        var isBlurred: Bool = false
    }

    /// Gets each run of glyphs, picture and code. It returns what is to stand in its place, or `nil` for no change.
    typealias Visit = (DisplayItem, Place) -> [DisplayItem]?

    /// Only a code minds what is translucent, or is text.
    private let notesAllCovers: Bool
    private var covers: [Sight.Cover] = []

    init(notesAllCovers: Bool = false) { self.notesAllCovers = notesAllCovers }

    /// The items with their changes; `nil` if there are none.
    mutating func walk(_ items: ArraySlice<DisplayItem>, at place: Place, visit: Visit) -> [DisplayItem]? {
        var changes: [Int: [DisplayItem]] = [:]
        for index in items.indices.reversed() {
            if let change = walk(items[index], at: place, visit: visit) { changes[index] = change }
        }
        return changes.isEmpty ? nil : items.indices.flatMap { changes[$0] ?? [items[$0]] }
    }

    private mutating func walk(_ item: DisplayItem, at place: Place, visit: Visit) -> [DisplayItem]? {
        switch item {
        case .fill(let path, let style, _, let isEvenOdd):
            addCover(opacity: style.opacity, at: place) {
                Region(filling: path, isEvenOdd: isEvenOdd, transform: place.transform)
            }
            return nil
        case .stroke(let path, let style, _, let line):
            let hides = line.dash.isEmpty && line.lineWidth >= 3
            addCover(opacity: hides ? style.opacity : 0...style.opacity.upperBound, at: place) {
                Region(stroking: path, width: line.lineWidth, transform: place.transform)
            }
            return nil
        case .glyphs(let run):
            defer {
                addCover(opacity: 0...run.style.opacity.upperBound, at: place) {
                    Region(filling: Path(run.inkFrame), transform: place.transform)
                }
            }
            return visit(item, covered(place))
        case .picture(let picture, let frame):
            defer { addCover(opacity: 1...1, at: place) { Region(picture, in: frame, transform: place.transform) } }
            return visit(item, covered(place))
        case .group(let effect, let members):
            if case .modules = effect { _ = visit(item, covered(place)) }
            return walk(members, under: effect, at: place, visit: visit).map { $0.isEmpty ? [] : [.group(effect, $0)] }
        case .link, .anchor, .fault: return nil
        }
    }

    private mutating func walk(_ members: [DisplayItem], under effect: Effect, at place: Place, visit: Visit)
        -> [DisplayItem]?
    {
        var inner = place
        var isSeenThrough = false
        switch effect {
        case .transform(let map): inner.transform = map.then(place.transform)
        case .clip(let path, let mayCutText):
            let region = Region(filling: path, transform: place.transform)
            inner.sight.clips.append(Sight.Clip(region: region, cause: mayCutText ? .askedFor : .shape))
        case .opacity(let factor):
            inner.opacity *= factor
            isSeenThrough = factor < Opacity.solid
        case .blur, .blend:
            inner.isFiltered = true
            if case .blur = effect { inner.isBlurred = true }
            isSeenThrough = true
        case .recolor: inner.isFiltered = true
        case .mask: return walk(masked: members, at: place, visit: visit)
        case .role, .shadow, .modules: break
        }
        let count = covers.count
        defer { if isSeenThrough { weakenCovers(from: count) } }
        return walk(members[...], at: inner, visit: visit)
    }

    private mutating func walk(masked members: [DisplayItem], at place: Place, visit: Visit) -> [DisplayItem]? {
        let (mask, content) = (members.prefix(1), members.dropFirst())
        var inner = place
        inner.sight.clips.append(
            Sight.Clip(region: Self.region(of: mask, transform: place.transform), cause: .askedFor))
        let count = covers.count
        let newMask = walk(mask, at: place, visit: visit)
        covers.removeSubrange(count...)
        let newContent = walk(content, at: inner, visit: visit)
        if !Self.isSolid(mask) { weakenCovers(from: count) }
        guard newMask != nil || newContent != nil else { return nil }
        // The mask keeps its place, though nothing may be left of it.
        return [.group(.opacity(1), newMask ?? Array(mask))] + (newContent ?? Array(content))
    }

    private func covered(_ place: Place) -> Place {
        var place = place
        place.sight.covers = covers
        return place
    }

    private mutating func addCover(opacity: ClosedRange<Double>, at place: Place, region: () -> Region) {
        let isOpaque = opacity.lowerBound >= Opacity.solid
        guard isOpaque || notesAllCovers && opacity.upperBound * place.opacity >= Opacity.faint else { return }
        guard place.opacity >= Opacity.faint else { return }
        covers.append(Sight.Cover(region: region(), clips: place.sight.clips, isOpaque: isOpaque))
    }

    /// What is opaque inside a translucent group hides nothing outside it.
    private mutating func weakenCovers(from start: Int) {
        covers[start...] =
            covers[start...].map { Sight.Cover(region: $0.region, clips: $0.clips, isOpaque: false) }[...]
    }

    /// All that a mask may let through.
    private static func region(of mask: ArraySlice<DisplayItem>, transform: Transform) -> Region {
        var parts: [Region] = []
        Page(size: .zero, items: Array(mask)).forEachLeaf { item, inner, _ in
            let map = inner.then(transform)
            switch item {
            case .fill(let path, let style, _, let isEvenOdd) where !mask.isBlurred:
                guard style.opacity.upperBound >= Opacity.unseen else { return }
                parts.append(Region(filling: path, isEvenOdd: isEvenOdd, transform: map))
            default:
                let ink =
                    mask.isBlurred ? transform.bounds(of: Array(mask).inkBounds) : map.bounds(of: [item].inkBounds)
                if ink.width.isFinite, ink.minX.isFinite { parts.append(Region(ink)) }
            }
        }
        return Region(unionOf: parts)
    }

    /// Whether a mask is made of opaque fills alone.
    private static func isSolid(_ mask: ArraySlice<DisplayItem>) -> Bool {
        mask.allSatisfy { item in
            switch item {
            case .fill(_, let style, _, _): style.opacity.lowerBound >= Opacity.solid
            case .group(.opacity(let factor), let members): factor >= Opacity.solid && isSolid(members[...])
            case .group(.role, let members), .group(.transform, let members): isSolid(members[...])
            default: false
            }
        }
    }
}

extension ArraySlice where Element == DisplayItem {
    fileprivate var isBlurred: Bool {
        contains { item in
            guard case .group(let effect, let members) = item else { return false }
            if case .blur = effect { return true }
            if case .shadow = effect { return true }
            return members[...].isBlurred
        }
    }
}

extension ResolvedStyle {
    /// From its faintest part to its strongest. A material counts as solid, since nothing can be read through it.
    var opacity: ClosedRange<Double> {
        switch paint {
        case .solid(let color): return isFrosted ? 1...1 : color.alpha...color.alpha
        case .gradient(let stops, _):
            let alphas = stops.map(\.color.alpha)
            return (alphas.min() ?? 0)...(alphas.max() ?? 0)
        }
    }
}
