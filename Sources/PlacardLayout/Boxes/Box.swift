import Foundation

/// The room left on a page.
struct Room {
    var height: CGFloat
    /// The height of an empty page. What is taller cannot be kept in one piece.
    var pageHeight: CGFloat
    /// Whether nothing lies above on this page. Then something must be placed, whether it fits or not.
    var isAtTop: Bool
    /// Whether the page is only being counted, so that what cannot change its breaks need not be laid out.
    var isSketch: Bool = false

    func holds(_ box: Box) -> Bool { box.size.height <= height + tolerance }

    func below(_ used: CGFloat) -> Room {
        Room(height: height - used, pageHeight: pageHeight, isAtTop: false, isSketch: isSketch)
    }
}

/// The piece of a box that goes on this page, and what is left for the next.
struct Split {
    let head: Box
    let tail: Box?

    /// Whether the box opens with a page break, and so really starts on the next page.
    var isPostponed: Bool { head.size.height == 0 && tail != nil }
}

/// How a box behaves next to a page break.
struct BreakTraits: OptionSet {
    let rawValue: UInt8

    static let keepsWithNext: BreakTraits = BreakTraits(rawValue: 1)
    static let isDroppedAtBreak: BreakTraits = BreakTraits(rawValue: 2)
    /// The box is a page break itself.
    static let isBreak: BreakTraits = BreakTraits(rawValue: 4)
    static let containsBreak: BreakTraits = BreakTraits(rawValue: 8)
}

/// A laid-out view that still knows its structure, so that it can be split over pages. Boxes never change.
class Box {
    let size: CGSize
    let traits: BreakTraits

    init(size: CGSize, traits: BreakTraits = []) {
        self.size = size
        self.traits = traits
    }

    /// The traits that still hold inside a box that never splits, where a break within the content cannot act.
    final var unsplitTraits: BreakTraits { traits.contains(.isBreak) ? traits : traits.subtracting(.containsBreak) }

    /// What a dump calls it; `nil` for a box that only passes its content on.
    var name: String? { "space" }

    /// The boxes inside it, for a dump.
    var contents: [PlacedBox] { [] }

    func draw(at origin: CGPoint, on canvas: Canvas) {}

    /// As much of the box as belongs in `room`, or `nil` if it should start on the next page.
    final func take(_ room: Room) -> Split? {
        if room.holds(self), !traits.contains(.containsBreak) { return Split(head: self, tail: nil) }
        return split(in: room) ?? (room.isAtTop ? Split(head: self, tail: nil) : nil)
    }

    /// Divides a box that does not fit, or has a page break in it. By default a box does not divide.
    func split(in room: Room) -> Split? { nil }
}

/// A box at a place inside its parent.
struct PlacedBox {
    let box: Box
    let origin: CGPoint
}

final class DrawingBox: Box {
    private let drawing: (CGRect, Canvas) -> Void

    override var name: String? { "drawing" }

    init(size: CGSize, traits: BreakTraits = [], draw: @escaping (CGRect, Canvas) -> Void) {
        drawing = draw
        super.init(size: size, traits: traits)
    }

    override func draw(at origin: CGPoint, on canvas: Canvas) { drawing(CGRect(origin: origin, size: size), canvas) }
}

/// Boxes at fixed places, which move to the next page together.
class LayeredBox: Box {
    let members: [PlacedBox]

    init(size: CGSize, members: [PlacedBox], traits: BreakTraits = [], inheritsKeeping: Bool = true) {
        self.members = members
        let keeps = inheritsKeeping && members.contains { $0.box.traits.contains(.keepsWithNext) }
        super.init(size: size, traits: keeps ? traits.union(.keepsWithNext) : traits)
    }

    override var name: String? { "group" }
    override var contents: [PlacedBox] { members }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        for member in members { member.box.draw(at: origin.moved(by: member.origin), on: canvas) }
    }
}

/// Boxes on top of one another.
final class StackedBox: LayeredBox {
    override var name: String? { "layers" }
    override func draw(at origin: CGPoint, on canvas: Canvas) {
        canvas.layering(members.count) { members[$0].box.draw(at: origin.moved(by: members[$0].origin), on: canvas) }
    }
}
