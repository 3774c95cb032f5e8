import Foundation

/// How a view's colours combine with those behind it.
@nonexhaustive public enum BlendMode: String, CaseIterable, Sendable {
    /// PDF's mode of the same name.
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
        exclusion, hue, saturation, color, luminosity
    /// PDF has no such mode, so it is an error.
    case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}

extension View {
    /// Draws a blurred copy of this view's outline behind it. The view itself stays vectors and text.
    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some View
    {
        wrappingEach { node, context in
            let color = color.rgba(in: context.environment)
            guard context.finite(radius + x + y, "shadow") != nil, color.alpha > 0 else { return node }
            return node.grouped(.shadow(color, radius: radius.asBlur, offset: CGSize(width: x, height: y)))
        }
    }

    /// Blurs this view, which then is pixels in every format.
    public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
        wrappingEach { node, context in
            context.finite(radius, "blur") ?? 0 > 0 ? node.grouped(.blur(radius: radius.asBlur)) : node
        }
    }

    /// Shows this view only as far as `mask`, which is offered its size, is opaque.
    public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
        let mask = mask()
        return wrappingEach { node, context in
            let layer = ZStackNode.layers(of: mask.nodes(in: context.inside(nil)), alignment: context.directed(.center))
            let alignment = context.directed(alignment)
            return BoxChangingNode(node) { content in
                LayerBox(content, kind: .mask) { size, _ in
                    let box = layer.place(ProposedViewSize(size))
                    return PlacedBox(box: box, origin: alignment.origin(of: box.size, in: size))
                }
            }
        }
    }

    /// Shows this view only as far as `mask` is opaque.
    @_disfavoredOverload public func mask(_ mask: some View) -> some View { self.mask(alignment: .center) { mask } }

    /// Sets how this view's colours combine with those behind it.
    public func blendMode(_ blendMode: BlendMode) -> some View {
        wrappingEach { node, context in
            guard [.sourceAtop, .destinationOver, .destinationOut, .plusDarker, .plusLighter].contains(blendMode) else {
                return blendMode == .normal ? node : node.grouped(.blend(blendMode))
            }
            context.session.report(
                Diagnostic(
                    .layout,
                    "the blend mode \(blendMode) cannot be drawn, since PDF lacks it; use a mask or an even-odd fill"))
            return node
        }
    }

    /// Multiplies the strength of this view's colours; 0 leaves greys.
    public func saturation(_ amount: Double) -> some View { recolored(if: amount != 1) { _ in .saturation(amount) } }

    /// Takes the colour out of this view, wholly at 1.
    public func grayscale(_ amount: Double) -> some View { saturation(1 - min(max(amount, 0), 1)) }

    /// Adds to this view's red, green and blue, from -1 to 1.
    public func brightness(_ amount: Double) -> some View {
        recolored(if: amount != 0) { _ in .scaling(by: 1, adding: amount) }
    }

    /// Multiplies each colour's distance from middle grey.
    public func contrast(_ amount: Double) -> some View {
        recolored(if: amount != 1) { _ in .scaling(by: amount, adding: (1 - amount) / 2) }
    }

    /// Turns this view's colours around the colour wheel.
    public func hueRotation(_ angle: Angle) -> some View { recolored(if: angle != .zero) { _ in .hueRotation(angle) } }

    /// Shows this view as a negative.
    public func colorInvert() -> some View { contrast(-1) }

    /// Shows this view as through coloured glass.
    public func colorMultiply(_ color: Color) -> some View {
        recolored(if: color != .white) { environment in
            let glass = color.rgba(in: environment)
            return ColorMatrix { $0 == $1 ? [glass.red, glass.green, glass.blue][$0] : 0 }
        }
    }

    private func recolored(if isActive: Bool, by make: @escaping (EnvironmentValues) -> ColorMatrix) -> Primitive {
        wrappingEach { node, context in
            guard isActive else { return node }
            let matrix = make(context.environment)
            return node.decorated { piece in piece.canvas.recoloring(by: matrix, piece.draw) }
        }
    }
}

extension Node {
    fileprivate func grouped(_ effect: Effect) -> Node { decorated { piece in piece.canvas.group(effect, piece.draw) } }
}

extension CGFloat {
    fileprivate var asBlur: CGFloat { Swift.min(Swift.max(self, 0), 1000) }
}
