import Foundation
import PlacardLayout

/// A view that is drawn step by step, in the space on offer. What it draws stays vectors and text.
public struct Canvas: View {
    private let renderer: (inout GraphicsContext, CGSize) -> Void

    /// Makes a canvas. Whatever lies outside its frame is clipped.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) { self.renderer = renderer }

    public var body: some View {
        Drawing(
            size: { $0.replacingUnspecifiedDimensions() },
            draw: { frame, pen in
                var context = GraphicsContext(pen: pen, frame: frame)
                pen.clipping(to: frame) { renderer(&context, frame.size) }
            })
    }
}

/// Where a ``Canvas`` draws. A copy has its own opacity, clip and coordinates.
public struct GraphicsContext {
    /// What a path is painted with.
    public struct Shading {
        /// The style, for a canvas of a size.
        fileprivate let style: (CGSize) -> AnyShapeStyle

        /// The foreground style.
        public static var foreground: Shading { style(.primary) }

        /// A colour.
        public static func color(_ color: Color) -> Shading { style(color) }

        /// Any style.
        public static func style(_ style: some ShapeStyle) -> Shading { Shading { _ in AnyShapeStyle(style) } }

        /// A gradient between two points of the canvas.
        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
            Shading {
                AnyShapeStyle(
                    LinearGradient(
                        gradient: gradient, startPoint: startPoint.unit(in: $0), endPoint: endPoint.unit(in: $0)))
            }
        }

        /// A gradient in rings about a point of the canvas.
        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            Shading {
                AnyShapeStyle(
                    RadialGradient(
                        gradient: gradient, center: center.unit(in: $0), startRadius: startRadius, endRadius: endRadius)
                )
            }
        }
    }

    /// Of what is drawn from now on.
    public var opacity: Double = 1
    private let pen: Pen
    private let bounds: CGRect
    /// From the outermost.
    private var effects: [Effect]

    fileprivate init(pen: Pen, frame: CGRect) {
        self.pen = pen
        bounds = CGRect(origin: .zero, size: frame.size)
        effects = []
    }

    /// The values around the canvas.
    public var environment: EnvironmentValues { pen.environment }

    /// Moves what is drawn from now on.
    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform(by: Transform(x0: x, y0: y)) }

    /// Scales what is drawn from now on.
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform(by: Transform(xx: x, yy: y)) }

    /// Turns what is drawn from now on.
    public mutating func rotate(by angle: Angle) { transform(by: .rotation(angle, about: .zero)) }

    /// Keeps what is drawn from now on inside a path.
    public mutating func clip(to path: Path) { effects.append(.clip(path)) }

    /// Draws with a copy of this context.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        var copy = self
        try content(&copy)
    }

    /// Fills a path.
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        drawing { pen.fill(path, with: shading.style(bounds.size), box: bounds, isEvenOdd: style.isEOFilled) }
    }

    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        drawing { pen.stroke(path, with: shading.style(bounds.size), style, box: bounds) }
    }

    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Draws a text or a picture with its `anchor` at a point.
    public func draw(_ view: some View, at point: CGPoint, anchor: UnitPoint = .center) {
        let prepared = pen.prepare(view)
        let size = prepared.size()
        drawing {
            pen.draw(prepared, at: CGPoint(x: point.x - size.width * anchor.x, y: point.y - size.height * anchor.y))
        }
    }

    /// Draws a text from the corner of a rectangle, wrapped to its width.
    public func draw(_ text: Text, in rect: CGRect) {
        drawing { pen.draw(pen.prepare(text), at: rect.origin, width: rect.width) }
    }

    /// Draws a picture that fills a rectangle.
    public func draw(_ image: Image, in rect: CGRect) { drawing { pen.draw(pen.prepare(image.resizable()), in: rect) } }

    private mutating func transform(by map: Transform) {
        guard case .transform(let outer)? = effects.last else { return effects.append(.transform(map)) }
        effects[effects.count - 1] = .transform(map.then(outer))
    }

    private func drawing(_ draw: () -> Void) {
        if opacity > 0 { pen.applying(effects + (opacity < 1 ? [.opacity(opacity)] : []), draw: draw) }
    }
}

extension CGPoint {
    fileprivate func unit(in size: CGSize) -> UnitPoint {
        UnitPoint(x: x / max(size.width, 0.001), y: y / max(size.height, 0.001))
    }
}
