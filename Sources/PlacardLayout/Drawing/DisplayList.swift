import Foundation

/// One thing to draw or to mark on a page. Coordinates are points from the page's upper left corner.
package enum DisplayItem: Sendable {
    /// `box` is the view's frame, across which a gradient runs.
    case fill(Path, ResolvedStyle, box: CGRect, isEvenOdd: Bool)
    case stroke(Path, ResolvedStyle, box: CGRect, StrokeStyle)
    case glyphs(GlyphRun)
    case picture(any Picture, CGRect)
    case group(Effect, [DisplayItem])
    case link(CGRect, LinkTarget)
    /// Where a titled section starts: a bookmark, and a place that links can lead to.
    case anchor(Anchor, CGPoint)
    /// What went wrong as the page was drawn. A finished page has none: they are reported as it is checked.
    case fault(Diagnostic)
}

/// What a group does to its items.
package enum Effect: Sendable {
    /// If it `mayCutText`, the author has asked for that.
    case clip(Path, mayCutText: Bool = false)
    case opacity(Double)
    case transform(Transform)
    case role(Role)
    /// The radius is the standard deviation of a Gaussian.
    case shadow(RGBA, radius: CGFloat, offset: CGSize)
    case blur(radius: CGFloat)
    /// Its first item is the mask of the others.
    case mask
    /// For pictures and coloured glyphs. All else has its colours changed in the list.
    case recolor(ColorMatrix)
    case blend(BlendMode)
    /// Its first item is a fill, whose box is the code's frame.
    case modules(ModuleGrid)
}

package enum LinkTarget: Hashable, Sendable {
    case web(URL)
    case section(title: String)
    /// By its place among all the file's anchors, which tells equal titles apart.
    case anchor(index: Int)
}

extension DisplayItem {
    static func fill(_ rect: CGRect, with style: ResolvedStyle) -> DisplayItem {
        .fill(Path(rect), style, box: rect, isEvenOdd: false)
    }
}

extension Array where Element == DisplayItem {
    func changingRuns(_ change: (inout GlyphRun) -> Void) -> [DisplayItem] {
        map { item in
            switch item {
            case .glyphs(var run):
                change(&run)
                return .glyphs(run)
            case .group(let effect, let members): return .group(effect, members.changingRuns(change))
            default: return item
            }
        }
    }

    /// A rectangle that holds all that they draw, perhaps with room to spare.
    package var inkBounds: CGRect {
        reduce(.null) { bounds, item in
            switch item {
            case .fill(let path, _, _, _): return bounds.union(path.boundingRect)
            case .stroke(let path, _, _, let line): return bounds.union(path.boundingRect.grown(by: 2 * line.lineWidth))
            case .glyphs(let run): return bounds.union(run.inkFrame.grown(by: run.size))
            case .picture(_, let frame): return bounds.union(frame)
            case .link, .anchor, .fault: return bounds
            case .group(let effect, let members):
                let inner = members.inkBounds
                guard !inner.isNull else { return bounds }
                switch effect {
                case .clip(let path, _): return bounds.union(inner.intersection(path.boundingRect))
                case .transform(let map): return bounds.union(map.bounds(of: inner))
                case .blur(let radius): return bounds.union(inner.grown(by: 3 * radius))
                case .shadow(_, let radius, let offset):
                    return bounds.union(inner.grown(by: 3 * radius + hypot(offset.width, offset.height)))
                default: return bounds.union(inner)
                }
            }
        }
    }
}
