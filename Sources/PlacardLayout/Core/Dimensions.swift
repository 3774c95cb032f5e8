import Foundation

/// A view's answer to a proposal.
struct Dimensions {
    var size: CGSize
    var firstBaseline: CGFloat?
    var lastBaseline: CGFloat?
    /// Those that `alignmentGuide` has set.
    var guides: [Guide: CGFloat]?

    subscript(guide: Guide) -> CGFloat {
        if let value = guides?[guide] { return value }
        switch guide {
        case .across(let fraction): return size.width * fraction
        case .down(let fraction): return size.height * fraction
        case .firstBaseline: return firstBaseline ?? size.height
        case .lastBaseline: return lastBaseline ?? size.height
        case .custom(let custom):
            let value = custom.id?.defaultValue(in: ViewDimensions(dimensions: self)) ?? 0
            return value.isFinite ? value : 0
        }
    }

    mutating func set(_ guide: Guide, to value: CGFloat) {
        if guide == .firstBaseline { firstBaseline = value }
        if guide == .lastBaseline { lastBaseline = value }
        guides = (guides ?? [:]).merging([guide: value]) { $1 }
    }

    /// Takes over the baselines and guides of a child. A stack uses up its children's edges, and passes on the first of
    /// each custom guide.
    mutating func include(_ child: Dimensions, at origin: CGPoint, isSoleChild: Bool = false) {
        if let first = child.firstBaseline { firstBaseline = min(firstBaseline ?? .infinity, first + origin.y) }
        if let last = child.lastBaseline { lastBaseline = max(lastBaseline ?? -.infinity, last + origin.y) }
        guard let inner = child.guides else { return }
        for (guide, value) in inner where guides?[guide] == nil {
            let isCustom = if case .custom = guide { true } else { false }
            if isCustom || isSoleChild { set(guide, to: value + (guide.axis == .horizontal ? origin.x : origin.y)) }
        }
    }
}
