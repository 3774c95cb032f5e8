import Foundation

extension View {
    /// Hides whatever of this view lies outside a shape.
    public func clipShape(_ shape: some Shape) -> some View {
        wrappingEach { node, context in
            let shape = context.environment.installed(in: shape)
            return node.decorated { piece in piece.canvas.group(.clip(shape.path(at: piece.frame)), piece.draw) }
        }
    }

    /// Hides whatever of this view lies outside its frame.
    public func clipped() -> some View { clipShape(Rectangle()) }

    /// Hides whatever of this view lies outside a shape, by a rule for its holes.
    public func clipShape(_ shape: some Shape, style: FillStyle) -> some View {
        style.isEOFilled ? AnyView(mask { shape.fill(Color.black, style: style) }) : AnyView(clipShape(shape))
    }

    /// Hides whatever of this view lies outside its frame. Edges are always smooth.
    public func clipped(antialiased: Bool) -> some View { clipped() }

    /// Rounds this view's corners. Edges are always smooth.
    public func cornerRadius(_ radius: CGFloat, antialiased: Bool) -> some View { cornerRadius(radius) }

    /// Rounds this view's corners.
    public func cornerRadius(_ radius: CGFloat) -> some View { clipShape(RoundedRectangle(cornerRadius: radius)) }

    /// Makes this view translucent, from 0 (unseen) to 1.
    public func opacity(_ opacity: Double) -> some View {
        decorated { piece in
            if opacity >= 1 { piece.draw() } else if opacity > 0 { piece.canvas.group(.opacity(opacity), piece.draw) }
        }
    }

    /// Keeps this view's space and draws nothing in it.
    public func hidden() -> some View { opacity(0) }

    /// Moves this view without changing the layout around it.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        wrappingEach { node, context in
            let origin = CGPoint(
                x: context.finite(context.isMirrored ? -x : x, "offset") ?? 0, y: context.finite(y, "offset") ?? 0)
            return node.decorated { piece in piece.content.draw(at: piece.origin.moved(by: origin), on: piece.canvas) }
        }
    }

    /// Moves this view without changing the layout around it.
    public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

    /// Turns this view about a point without changing the layout around it.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        transformed(by: .rotation(angle, about: .zero), about: anchor, name: "rotation")
    }

    /// Turns this view about an axis in space. It is seen from far away, with no perspective.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        let length = max(1e-9, hypot(hypot(axis.x, axis.y), axis.z))
        let (x, y, z) = (axis.x / length, axis.y / length, axis.z / length)
        let (sine, cosine) = (CGFloat(sin(angle.radians)), CGFloat(cos(angle.radians)))
        let rest = 1 - cosine
        let turn = Transform(
            xx: cosine + x * x * rest, yx: x * y * rest + z * sine, xy: x * y * rest - z * sine,
            yy: cosine + y * y * rest)
        return transformed(by: turn, about: anchor, name: "rotation")
    }

    /// Scales this view about a point without changing the layout around it. A factor below 0 mirrors it.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        transformed(by: Transform(xx: x, yy: y), about: anchor, name: "scale")
    }

    /// Scales this view about a point without changing the layout around it.
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    /// Scales this view about a point without changing the layout around it.
    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    private func transformed(by map: Transform, about anchor: UnitPoint, name: String) -> Primitive {
        wrappingEach { node, context in
            guard context.finite(map.xx + map.xy + map.yy + anchor.x + anchor.y, name) != nil else { return node }
            return BoxChangingNode(node) { box in
                DrawingBox(size: box.size, traits: box.unsplitTraits) { frame, canvas in
                    canvas.group(.transform(map.about(anchor.point(in: frame)))) {
                        box.draw(at: frame.origin, on: canvas)
                    }
                }
            }
        }
    }

    /// Takes the space on offer, and puts this view's centre at a point of it.
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        wrappingEach { node, context in
            let center = CGPoint(x: context.finite(x, "position") ?? 0, y: context.finite(y, "position") ?? 0)
            return PositionNode(node, center: center, isMirrored: context.isMirrored)
        }
    }

    /// Takes the space on offer, and puts this view's centre at a point of it.
    public func position(_ position: CGPoint) -> some View { self.position(x: position.x, y: position.y) }

    /// Draws this view in front of those of its stack that have a lower value. The default is 0.
    public func zIndex(_ value: Double) -> some View {
        wrappingEach { node, _ in
            node.zIndex = value.isNaN ? 0 : value
            return node
        }
    }

    /// Marks this view, so that a measurement can tell its frame.
    public func id(_ id: some Hashable) -> some View {
        decorated { piece in
            piece.canvas.record(piece.frame, id: id)
            piece.draw()
        }
    }
}

private final class PositionNode: WrapperNode {
    private let center: CGPoint
    private let isMirrored: Bool

    init(_ child: Node, center: CGPoint, isMirrored: Bool) {
        self.center = center
        self.isMirrored = isMirrored
        super.init(child, keepsPriority: false)
        edges = SpacingEdges()
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        Dimensions(size: proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal)))
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let size = size(for: proposal)
        let box = child.place(proposal)
        let origin = CGPoint(x: center.x - box.size.width / 2, y: center.y - box.size.height / 2)
        return LayeredBox(
            size: size,
            members: [PlacedBox(box: box, origin: origin.mirrored(isMirrored, width: box.size.width, in: size.width))])
    }
}
