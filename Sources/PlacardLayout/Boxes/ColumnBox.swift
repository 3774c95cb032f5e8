import Foundation

/// Boxes from top to bottom. It breaks between or inside them, and repeats a section's header after a break.
///
/// Pagination ends because a split at the top of a page always consumes something: its tail starts at a later entry,
/// or with a lower piece of the same one. Repeated headers do not count, and are left out where no row fits under them.
final class ColumnBox: Box {
    struct Entry {
        var box: Box
        let x: CGFloat
        /// The space above, which a break swallows.
        var gap: CGFloat
        var section: SectionMembership?
        var zIndex: Double = 0

        var isHeader: Bool { section?.isHeader == true }
        var keepsWithNext: Bool { isHeader || box.traits.contains(.keepsWithNext) }
        var isDroppedAtBreak: Bool { !box.traits.isDisjoint(with: [.isDroppedAtBreak, .isBreak]) }
    }

    /// The entries as laid out, shared by every remainder so that none is copied page after page.
    private final class Storage {
        let entries: [Entry]
        /// The height from each entry's gap to the end of the column.
        private(set) var remainingHeights: [CGFloat]
        private(set) var headers: [ObjectIdentifier: [Entry]] = [:]
        let lastBreak: Int
        let hasLayers: Bool

        init(_ entries: [Entry]) {
            self.entries = entries
            hasLayers = entries.contains { $0.zIndex != 0 }
            lastBreak = entries.lastIndex { $0.box.traits.contains(.containsBreak) } ?? -1
            remainingHeights = Array(repeating: 0, count: entries.count + 1)
            for index in entries.indices.reversed() {
                remainingHeights[index] =
                    remainingHeights[index + 1] + entries[index].gap + entries[index].box.size.height
            }
            for entry in entries where entry.isHeader {
                if let section = entry.section { headers[section.id, default: []].append(entry) }
            }
        }
    }

    private let storage: Storage
    /// What comes before `storage.entries[start]`: repeated headers, then the entry that the page opens with.
    private let opening: [Entry]
    private let repeatedCount: Int
    private let start: Int

    convenience init(size: CGSize, entries: [Entry]) {
        self.init(width: size.width, height: size.height, storage: Storage(entries), opening: [], start: 0)
    }

    convenience init(stacking boxes: [Box], width: CGFloat, gap: CGFloat = 0) {
        self.init(
            width: width, storage: Storage(boxes.enumerated().map { Entry(box: $1, x: 0, gap: $0 == 0 ? 0 : gap) }),
            opening: [], start: 0)
    }

    private init(width: CGFloat, height: CGFloat? = nil, storage: Storage, opening: [Entry], start: Int) {
        self.storage = storage
        self.opening = opening
        self.start = start
        repeatedCount = max(0, opening.count - 1)
        let height = height ?? opening.reduce(storage.remainingHeights[start]) { $0 + $1.gap + $1.box.size.height }
        var traits: BreakTraits = storage.entries.last?.keepsWithNext == true ? .keepsWithNext : []
        if storage.lastBreak >= start || opening.last?.box.traits.contains(.containsBreak) == true {
            traits.insert(.containsBreak)
        }
        super.init(size: CGSize(width: width, height: height), traits: traits)
    }

    private var count: Int { opening.count + storage.entries.count - start }

    private subscript(index: Int) -> Entry {
        index < opening.count ? opening[index] : storage.entries[start + index - opening.count]
    }

    override var name: String? { "column" }

    override var contents: [PlacedBox] {
        var y: CGFloat = 0
        return (0..<count).map { index in
            let entry = self[index]
            defer { y += entry.gap + entry.box.size.height }
            return PlacedBox(box: entry.box, origin: CGPoint(x: entry.x, y: y + entry.gap))
        }
    }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        var y = origin.y
        var raised: [(entry: Entry, origin: CGPoint)] = []
        for index in 0..<count {
            let entry = self[index]
            let place = CGPoint(x: origin.x + entry.x, y: y + entry.gap)
            if storage.hasLayers { raised.append((entry, place)) } else { entry.box.draw(at: place, on: canvas) }
            y += entry.gap + entry.box.size.height
        }
        guard storage.hasLayers else { return }
        for (entry, place) in raised.sorted(by: { $0.entry.zIndex < $1.entry.zIndex }) {
            entry.box.draw(at: place, on: canvas)
        }
    }

    override func split(in room: Room) -> Split? {
        var tops: [CGFloat] = []
        var bottom: CGFloat = 0
        var placed: [Entry] = []
        for index in 0..<count {
            var entry = self[index]
            let top = bottom + entry.gap
            tops.append(top)
            if entry.box.traits.contains(.isBreak) {
                if index == 0, room.isAtTop { return remainder(from: 1)?.take(room) }
                // An empty tail carries a closing break out to the column around this one.
                let tail = remainder(from: index + 1) ?? Box(size: .zero, traits: .isDroppedAtBreak)
                return Split(head: column(of: placed, trimmed: true), tail: tail)
            }
            guard let split = entry.box.take(index == 0 ? room : room.below(top)) else {
                return backUp(from: index, placed: placed, tops: tops, room: room)
            }
            if split.tail != nil { return pieces(placed, splitting: index, into: split) }
            entry.box = split.head
            placed.append(entry)
            bottom = top + split.head.size.height
        }
        return Split(head: column(of: placed, trimmed: false), tail: nil)
    }

    /// Finds the lowest allowed break above the entry that did not fit.
    private func backUp(from failed: Int, placed: [Entry], tops: [CGFloat], room: Room) -> Split? {
        for index in (0..<failed).reversed() where !placed[index].isDroppedAtBreak {
            let entry = placed[index]
            guard entry.keepsWithNext, !self[index + 1].box.traits.contains(.isBreak) else {
                return breaking(after: index, placed: placed)
            }
            var shorter = room.below(tops[index])
            shorter.height = entry.box.size.height - shortfall
            if !entry.isHeader, let split = self[index].box.take(shorter), split.tail != nil {
                return pieces(Array(placed[..<index]), splitting: index, into: split)
            }
        }
        guard room.isAtTop, failed > 0 else { return nil }
        // Nothing can be kept as asked. Rather split the entry than leave its heading alone on a page.
        var forced = room.below(tops[failed])
        forced.isAtTop = true
        if let split = self[failed].box.take(forced), forced.holds(split.head) {
            return pieces(placed, splitting: failed, into: split)
        }
        if failed <= repeatedCount { return remainder(from: repeatedCount, repeatsHeader: false)?.take(room) }
        return breaking(after: failed - 1, placed: placed)
    }

    private func breaking(after index: Int, placed: [Entry]) -> Split {
        Split(head: column(of: Array(placed[...index]), trimmed: true), tail: remainder(from: index + 1))
    }

    private func pieces(_ above: [Entry], splitting index: Int, into split: Split) -> Split {
        var entry = self[index]
        entry.box = split.head
        // A page break that opens a nested column leaves an empty piece, and acts as a break before it.
        let isEmpty = split.head.size.height == 0
        let head = column(of: isEmpty ? above : above + [entry], trimmed: isEmpty)
        guard let tail = split.tail, !tail.traits.contains(.isDroppedAtBreak) else {
            return Split(head: head, tail: remainder(from: index + 1) ?? split.tail)
        }
        return Split(head: head, tail: remainder(from: index, openingWith: tail))
    }

    private func column(of entries: [Entry], trimmed: Bool) -> ColumnBox {
        var entries = entries
        while trimmed, entries.last?.isDroppedAtBreak == true { entries.removeLast() }
        return ColumnBox(width: size.width, storage: Storage(entries), opening: [], start: 0)
    }

    private func remainder(from index: Int, repeatsHeader: Bool = true) -> ColumnBox? {
        (index..<count).first { !self[$0].isDroppedAtBreak }
            .map { remainder(from: $0, openingWith: self[$0].box, repeatsHeader: repeatsHeader) }
    }

    private func remainder(from index: Int, openingWith box: Box, repeatsHeader: Bool = true) -> ColumnBox {
        var first = self[index]
        first.box = box
        var opening: [Entry] = []
        if repeatsHeader, !first.isHeader, let section = first.section, let headers = storage.headers[section.id] {
            opening = headers.map { header in
                var copy = header
                // A repeat never splits: where it leaves no room for a row, it is left out.
                copy.box = DrawingBox(size: header.box.size) { frame, canvas in
                    canvas.repeating { header.box.draw(at: frame.origin, on: canvas) }
                }
                return copy
            }
        }
        opening.append(first)
        opening[0].gap = 0
        let next = start + max(0, index + 1 - self.opening.count)
        return ColumnBox(width: size.width, storage: storage, opening: opening, start: next)
    }
}
