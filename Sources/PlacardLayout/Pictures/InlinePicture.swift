import Foundation

/// A picture in a line of text. Its measures are in ems.
final class InlinePicture {
    /// It is shaped in the picture's place: every font has it, it takes its neighbours' direction, and lines do not break
    /// beside it.
    static let standIn: String = "*"
    static let capitalsMiddle: CGFloat = 0.36
    private static let bearing: CGFloat = 0.05

    private let width: CGFloat
    private let height: CGFloat
    /// Above the baseline. A symbol is centred on the capitals, and any other picture stands on the line.
    private let top: CGFloat
    private let drawing: (CGRect, Canvas) -> Void

    init(_ image: Image, tint: ResolvedStyle, in context: _ResolveContext) {
        let (picture, drawing) = image.resolved(tint: tint, in: context)
        let isLeftOut = !image.isFound(in: context.environment)
        height = image.isSymbol ? 0.95 : 0.8
        top = image.isSymbol ? height / 2 + Self.capitalsMiddle : height
        width = isLeftOut ? 0 : height * (picture.map { $0.pixelSize.width / $0.pixelSize.height } ?? 1)
        self.drawing = drawing
    }

    var advance: Float { Float(width + 2 * Self.bearing) }

    /// `origin` is on the baseline.
    func draw(at origin: CGPoint, em: CGFloat, on canvas: Canvas) {
        drawing(
            CGRect(
                x: origin.x + Self.bearing * em, y: origin.y - top * em, width: width * em,
                height: height * em),
            canvas)
    }
}
