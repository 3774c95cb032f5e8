import Foundation

/// A shape of any type.
public struct AnyShape: Shape {
    private let base: any Shape

    /// Hides the type of `shape`.
    public init(_ shape: some Shape) { base = shape }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

private struct ChangedShape<Base: Shape>: Shape {
    let base: Base
    let change: (Path, CGRect) -> Path

    func path(in rect: CGRect) -> Path { change(base.path(in: rect), rect) }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension Shape {
    /// The part of the outline between two fractions of its length. A circle's starts at three o'clock.
    public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
        ChangedShape(base: self) { path, _ in path.trimmedPath(from: startFraction, to: endFraction) }
    }

    /// The outline, turned about a point of its frame.
    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
        ChangedShape(base: self) { $0.applying(.rotation(angle, about: anchor.point(in: $1))) }
    }

    /// The outline, scaled about a point of its frame.
    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
        ChangedShape(base: self) { $0.applying(Transform(xx: scale, yy: scale).about(anchor.point(in: $1))) }
    }
}
