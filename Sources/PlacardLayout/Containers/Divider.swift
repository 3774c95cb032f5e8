/// A thin line across its stack. It is left out at a page break.
public struct Divider: View {
    /// Makes a divider.
    public init() {}

    public var body: some View {
        Primitive.node { context in
            let style = Color.separator._paint(in: context.environment)
            let axis = context.stackAxis ?? .vertical
            return LeafNode(
                size: { proposal in
                    var size = proposal.replacingUnspecifiedDimensions()
                    size[axis] = 1
                    return size
                }, draw: { frame, canvas in canvas.add(.fill(frame, with: style)) }
            ).omittedAtPageBreak()
        }
    }
}
