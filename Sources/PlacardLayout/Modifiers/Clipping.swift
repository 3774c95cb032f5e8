import Foundation

extension View {
    /// Hides whatever of this view lies outside a shape. Text that it cuts is an error.
    public func clipShape(_ shape: some Shape) -> some View {
        wrappingEach { node, context in
            guard let shape = shape.installed(in: context) else { return node }
            return node.decorated { piece in piece.canvas.group(.clip(shape.path(at: piece.frame)), piece.draw) }
        }
    }

    /// Hides whatever of this view lies outside its frame, and says that its text may be cut.
    public func clipped() -> some View { clipped(to: Rectangle()) }

    package func clipped(to shape: some Shape) -> some View {
        changingEnvironment { $0.isClipped = true }.wrappingEach { node, context in
            guard let shape = shape.installed(in: context) else { return node }
            return node.decorated { piece in
                piece.canvas.group(.clip(shape.path(at: piece.frame), mayCutText: true), piece.draw)
            }
        }
    }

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
}
