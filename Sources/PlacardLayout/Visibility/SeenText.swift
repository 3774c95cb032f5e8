import Foundation

/// What a reader sees of one run of glyphs, and what is wrong if that is not all of it.
struct SeenText {
    private struct Cluster {
        let isBlank: Bool
        var isSeen: Bool = false
        var isLegible: Bool = true
        /// The middle of its ink, on the page, if some of that is hidden.
        var hiddenCore: CGRect?
    }

    private let run: GlyphRun
    private let sight: Sight
    private let spans: [(start: CGFloat, end: CGFloat)]
    private let clusters: [Cluster]

    /// `nil` if all of it is seen.
    init?(_ run: GlyphRun, at place: SightWalk.Place) {
        let map = place.transform
        let line = CGRect(
            x: run.origin.x, y: run.origin.y - run.size, width: max(0, run.width), height: 1.25 * run.size)
        let sight = place.sight.narrowed(to: map.bounds(of: line), thinnest: 0.25 * run.size * map.leastScale)
        guard !sight.isClear else { return nil }
        self.run = run
        self.sight = sight
        spans = run.clusterSpans
        clusters = zip(run.clusters, spans).map { index, span in
            let ink = run.ink(ofCluster: index, at: span.start)
            guard !ink.isNull else { return Cluster(isBlank: true) }
            var cluster = Cluster(isBlank: false, isSeen: sight.showsAny(of: map.bounds(of: ink)))
            let core = Self.core(of: ink, in: run, transform: map)
            guard !cluster.isSeen || !sight.showsAll(of: core) else { return cluster }
            cluster.hiddenCore = core
            cluster.isLegible =
                cluster.isSeen && sight.showsAll(of: core.insetBy(dx: 0.1 * core.width, dy: 0.2 * core.height))
            return cluster
        }
        guard clusters.contains(where: { $0.hiddenCore != nil }) else { return nil }
    }

    /// The pieces of the run that show.
    var parts: [GlyphRun] {
        clusters.split { !$0.isSeen && !$0.isBlank }.filter { $0.contains(where: \.isSeen) }.map { piece in
            let ends = [spans[piece.startIndex], spans[piece.endIndex - 1]]
            let first = run.clusters.lowerBound
            return run.part(
                first + piece.startIndex..<first + piece.endIndex, from: min(ends[0].start, ends[1].start),
                to: max(ends[0].end, ends[1].end))
        }
    }

    var fault: Diagnostic? {
        guard !run.isMeantToBeHidden else { return nil }
        let inked = clusters.indices.filter { !clusters[$0].isBlank }
        for (left, right) in zip(inked, inked.dropFirst()) where clusters[left].isLegible != clusters[right].isLegible {
            guard let figure = run.paragraph.figure(around: run.clusters.lowerBound + right) else { continue }
            return Diagnostic(
                .figure, "a part of \(figure.quoted) is hidden, so it would be misread; give it more room")
        }
        let asked = Sight(clips: sight.clips.filter { $0.cause == .askedFor })
        guard let lost = clusters.compactMap(\.hiddenCore).first(where: asked.showsAll) else { return nil }
        let problem =
            switch sight.clips.first(where: { !Sight(clips: [$0]).showsAll(of: lost) })?.cause {
            case .pageEdge: "lies beyond the page; shorten it or use a larger page"
            case .shape, .askedFor:
                "is cut by the outline around it; give it more room, or ask for the cut with clipped"
            case nil: "lies under another view; give it more room"
            }
        return Diagnostic(.overflow, "text \(run.text.quoted) \(problem)")
    }

    /// What must show of a letter: not its tail or its accent, nor its very edge.
    private static func core(of ink: CGRect, in run: GlyphRun, transform: Transform) -> CGRect {
        let body = ink.intersection(
            CGRect(x: ink.minX, y: run.inkFrame.minY, width: ink.width, height: run.inkFrame.height))
        let box = transform.bounds(of: body.isEmpty ? ink : body)
        // The box around a slanted letter is much larger than the letter.
        let share: CGFloat = transform.keepsAxes ? 0.06 : 0.3
        func inset(_ side: CGFloat) -> CGFloat { min(0.3 * side, max(0.6, share * side)) }
        return box.insetBy(dx: inset(box.width), dy: inset(box.height))
    }
}

extension ArraySlice where Element == DisplayItem {
    /// Whether they are painted over every letter of some items that have text.
    func hidesAllText(of lower: ArraySlice<DisplayItem>) -> Bool {
        guard let first = lower.firstRunFrame, Array(self).inkBounds.touches(first) else { return false }
        var walk = SightWalk()
        _ = walk.walk(self, at: SightWalk.Place()) { _, _ in nil }
        var isAllHidden = true
        _ = walk.walk(lower, at: SightWalk.Place()) { item, place in
            guard isAllHidden, case .glyphs(let run) = item, !run.text.allSatisfy(\.isWhitespace) else { return nil }
            isAllHidden = SeenText(run, at: place)?.isIllegible == true
            return nil
        }
        return isAllHidden
    }

    private var firstRunFrame: CGRect? {
        for item in self {
            switch item {
            case .glyphs(let run): return run.inkFrame
            case .group(let effect, let members):
                guard let frame = members[...].firstRunFrame else { continue }
                if case .transform(let map) = effect { return map.bounds(of: frame) }
                return frame
            default: continue
            }
        }
        return nil
    }
}

extension SeenText {
    fileprivate var isIllegible: Bool { clusters.allSatisfy { $0.isBlank || !$0.isLegible } }
}
