import Foundation

/// A shape with its fills and strokes, to which more can be added.
public struct PaintedShape: View {
    public typealias Body = Never

    private enum Stroke { case centered, inside }

    private struct Layer {
        /// `nil` is the foreground style.
        var style: (any ShapeStyle)?
        var line: (style: StrokeStyle, kind: Stroke)?
        var isEvenOdd: Bool = false
    }

    private let base: any Shape
    private var layers: [Layer] = []

    fileprivate init(_ base: any Shape) { self.base = base }

    /// Fills the shape. After a stroke that has no style, it paints that stroke instead, as in SwiftUI.
    public func fill(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: FillStyle = FillStyle())
        -> PaintedShape
    {
        guard let last = layers.last, last.style == nil else {
            return adding(Layer(style: content, isEvenOdd: style.isEOFilled))
        }
        var painted = self
        painted.layers[layers.count - 1].style = content
        return painted
    }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape {
        adding(Layer(style: content, line: (style, .centered)))
    }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> PaintedShape {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: StrokeStyle)
        -> PaintedShape
    {
        adding(Layer(style: content, line: (style, .inside)))
    }

    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, lineWidth: CGFloat = 1)
        -> PaintedShape
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    fileprivate func outlined(_ style: StrokeStyle) -> PaintedShape { adding(Layer(line: (style, .centered))) }

    private func adding(_ layer: Layer) -> PaintedShape {
        var painted = self
        painted.layers.append(layer)
        return painted
    }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        guard let shape = base.installed(in: context) else { return }
        let painted = layers.map { ($0, ($0.style ?? HierarchicalShapeStyle.primary)._paint(in: context.environment)) }
        nodes.append(
            LeafNode(size: shape.sizeThatFits) { frame, canvas in
                for (layer, paint) in painted {
                    guard let (line, kind) = layer.line else {
                        canvas.add(.fill(shape.path(at: frame), paint, box: frame, isEvenOdd: layer.isEvenOdd))
                        continue
                    }
                    guard line.lineWidth > 0, line.lineWidth.isFinite else { continue }
                    let inset: (any Shape)? =
                        kind == .inside ? (shape as? any InsettableShape)?.inset(by: line.lineWidth / 2) : nil
                    let outline = inset ?? shape
                    canvas.add(.stroke(outline.path(at: frame), paint, box: frame, line.drawable))
                }
            })
    }
}

extension Shape {
    /// Fills the shape. Edges are always smooth.
    public func fill(
        _ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: FillStyle = FillStyle(),
        antialiased: Bool = true
    )
        -> PaintedShape
    { PaintedShape(self).fill(content, style: style) }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> PaintedShape {
        PaintedShape(self).stroke(content, style: style)
    }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> PaintedShape {
        PaintedShape(self).stroke(content, lineWidth: lineWidth)
    }

    /// Draws a line along the shape's edge, in the foreground style or in that of a `fill` after it.
    public func stroke(style: StrokeStyle) -> PaintedShape { PaintedShape(self).outlined(style) }

    /// Draws a line along the shape's edge, in the foreground style or in that of a `fill` after it.
    public func stroke(lineWidth: CGFloat = 1) -> PaintedShape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }
}

extension InsettableShape {
    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: StrokeStyle)
        -> some View
    {
        PaintedShape(self).strokeBorder(content, style: style)
    }

    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, lineWidth: CGFloat = 1)
        -> some View
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}
