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
        wrappingEach { node, context in
            guard context.finite(CGFloat(angle.radians) + anchor.x + anchor.y, "rotation") != nil else { return node }
            return BoxChangingNode(node) { box in
                DrawingBox(size: box.size, traits: box.unsplitTraits) { frame, canvas in
                    canvas.group(.transform(.rotation(angle, about: anchor.point(in: frame)))) {
                        box.draw(at: frame.origin, on: canvas)
                    }
                }
            }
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
