import Foundation
import PlacardLayout

/// A grid line, a tick or a label.
public protocol AxisMark {
    /// The engine's way to it. Neither call nor implement it.
    var _part: _AxisPart { get }
}

/// A part of an axis as the engine has it. It has no members to use.
public struct _AxisPart: AxisMark {
    enum Kind {
        case gridLine(StrokeStyle?)
        case tick(length: CGFloat?, StrokeStyle?)
        /// It is given the usual text, and returns `nil` for a value of another type than its format takes.
        case label(isCentered: Bool?, (AxisValue, String, EnvironmentValues) -> AnyView?)
    }

    let kind: Kind
    var style: AnyShapeStyle?
    var font: Font?
    /// Set for a label in a format, which may be too coarse for the values.
    var text: ((AxisValue, EnvironmentValues) -> String?)?

    public var _part: _AxisPart { self }
}

extension AxisMark {
    /// Paints the mark.
    public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
        var part = _part
        part.style = part.style ?? AnyShapeStyle(style)
        return part
    }

    /// Sets a label's font.
    public func font(_ font: Font?) -> some AxisMark {
        var part = _part
        part.font = part.font ?? font
        return part
    }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
    public let _part: _AxisPart

    /// Makes a line, which is thin and light unless `stroke` and a style say otherwise.
    public init(stroke: StrokeStyle? = nil) { _part = _AxisPart(kind: .gridLine(stroke)) }
}

/// A short line between the plot and a label.
public struct AxisTick: AxisMark {
    public let _part: _AxisPart

    /// Makes a tick.
    public init(length: CGFloat? = nil, stroke: StrokeStyle? = nil) {
        _part = _AxisPart(kind: .tick(length: length, stroke))
    }
}

/// The label of a value. If it is `centered`, it stands halfway to the next one.
public struct AxisValueLabel: AxisMark {
    public let _part: _AxisPart

    /// Makes the usual label.
    public init(centered: Bool? = nil) {
        _part = _AxisPart(kind: .label(isCentered: centered) { _, usual, _ in AnyView(Text(usual)) })
    }

    /// Makes a label of a text.
    public init(_ title: some StringProtocol, centered: Bool? = nil) { self.init(centered: centered) { Text(title) } }

    /// Makes a label of any view.
    public init(centered: Bool? = nil, @ViewBuilder content: () -> some View) {
        _part = _AxisPart(kind: .label(isCentered: centered) { [view = AnyView(content())] _, _, _ in view })
    }

    /// Makes a label of the value in a format, in the environment's locale and time zone.
    public init<Format: FormatStyle>(format: Format, centered: Bool? = nil)
    where Format.FormatInput: Plottable, Format.FormatOutput == String {
        let text: (AxisValue, EnvironmentValues) -> String? = { value, environment in
            value.as(Format.FormatInput.self).map { format.format($0, in: environment) }
        }
        var part = _AxisPart(
            kind: .label(isCentered: centered) { value, _, environment in
                text(value, environment).map { AnyView(Text($0)) }
            })
        part.text = text
        _part = part
    }

    /// Makes a label of the value in a template's format.
    package init(formatted text: String) {
        var part = AxisValueLabel(text)._part
        part.text = { _, _ in text }
        _part = part
    }
}

/// Builds the marks of one value from a list of them, with `if`.
@resultBuilder
public enum AxisMarkBuilder {
    public static func buildExpression(_ mark: some AxisMark) -> [_AxisPart] { [mark._part] }

    public static func buildBlock(_ parts: [_AxisPart]...) -> [_AxisPart] { parts.flatMap { $0 } }

    public static func buildOptional(_ parts: [_AxisPart]?) -> [_AxisPart] { parts ?? [] }

    public static func buildEither(first: [_AxisPart]) -> [_AxisPart] { first }

    public static func buildEither(second: [_AxisPart]) -> [_AxisPart] { second }
}
