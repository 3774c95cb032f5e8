import Foundation

extension View {
    /// Makes this view translucent, from 0 (unseen) to 1.
    public func opacity(_ opacity: Double) -> some View {
        Primitive { context, list in
            var inner = context
            inner.opacity *= opacity > 0 ? min(opacity, 1) : 0
            decorated { piece in
                if opacity >= 1 {
                    piece.draw()
                } else if opacity > 0 {
                    piece.canvas.group(.opacity(opacity), piece.draw)
                }
            }._resolve(in: inner, into: &list)
        }
    }

    /// Keeps this view's space and draws nothing in it.
    public func hidden() -> some View { opacity(0) }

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
