import Foundation

/// A line through a view, by which it is aligned. It is measured from the top, or from the leading edge.
enum Guide: Hashable, Sendable {
    /// A guide of a program's or a template's own.
    final class Custom: Hashable, Sendable {
        let axis: Axis
        let name: String
        /// `nil` for a template's, which lies at a view's start unless the view says otherwise.
        let id: (any AlignmentID.Type)?

        init(axis: Axis, name: String = "", id: (any AlignmentID.Type)? = nil) {
            self.axis = axis
            self.name = name
            self.id = id
        }

        static func == (left: Custom, right: Custom) -> Bool {
            left.axis == right.axis && left.name == right.name
                && left.id.map(ObjectIdentifier.init) == right.id.map(ObjectIdentifier.init)
        }

        func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }

    case across(CGFloat)
    case down(CGFloat)
    case firstBaseline
    case lastBaseline
    case custom(Custom)

    var axis: Axis {
        switch self {
        case .across: .horizontal
        case .down, .firstBaseline, .lastBaseline: .vertical
        case .custom(let custom): custom.axis
        }
    }

    /// The length of views aligned with one another, and where in it their shared guide lies.
    func span(of members: [Dimensions]) -> (length: CGFloat, guide: CGFloat) {
        let axis = axis
        let longest = members.reduce(0) { max($0, $1.size[axis]) }
        guard longest.isFinite, !members.isEmpty else { return (longest, longest * fraction) }
        let isPlain = members.allSatisfy { $0.guides == nil }
        switch self {
        case .across where isPlain, .down where isPlain: return (longest, longest * fraction)
        default:
            let least: CGFloat = isPlain && (self == .firstBaseline || self == .lastBaseline) ? 0 : -.infinity
            let before = members.reduce(least) { max($0, $1[self]) }
            return (before + members.reduce(least) { max($0, $1.size[axis] - $1[self]) }, before)
        }
    }

    /// Where a view starts inside a frame, or over another view.
    func offset(of inner: Dimensions, in outer: Dimensions) -> CGFloat {
        switch self {
        case .across where inner.guides?[self] != nil || outer.guides?[self] != nil,
            .down where inner.guides?[self] != nil || outer.guides?[self] != nil:
            outer[self] - inner[self]
        case .custom(let custom) where custom.id != nil: outer[self] - inner[self]
        default: (outer.size[axis] - inner.size[axis]) * fraction
        }
    }

    /// In a frame a baseline has no partner, and this stands in for it.
    var fraction: CGFloat {
        switch self {
        case .across(let fraction), .down(let fraction): fraction
        case .lastBaseline: 1
        case .firstBaseline, .custom: 0
        }
    }
}
