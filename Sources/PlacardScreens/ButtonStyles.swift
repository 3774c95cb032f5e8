import Foundation
import PlacardComponents
import PlacardLayout

extension ButtonStyle where Self == BorderlessButtonStyle {
    public static var automatic: BorderlessButtonStyle { BorderlessButtonStyle() }
    public static var borderless: BorderlessButtonStyle { BorderlessButtonStyle() }
}

extension ButtonStyle where Self == PlainButtonStyle {
    public static var plain: PlainButtonStyle { PlainButtonStyle() }
}

extension ButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: BorderedButtonStyle { BorderedButtonStyle() }
}

extension ButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: BorderedProminentButtonStyle { BorderedProminentButtonStyle() }
}

/// The label, in the tint.
public struct BorderlessButtonStyle: ButtonStyle {

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .tint)
    }
}

/// The label as it is.
public struct PlainButtonStyle: ButtonStyle {

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label
    }
}

/// The label on a pale ground.
public struct BorderedButtonStyle: ButtonStyle {
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.controlStyles.buttonBorderShape) private var shape: ButtonBorderShape

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .tint).padding(size.padding).background(
            .tint.opacity(0.14), in: .rect(cornerRadius: shape.radius))
    }
}

/// The label in white on the tint.
public struct BorderedProminentButtonStyle: ButtonStyle {
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.controlStyles.buttonBorderShape) private var shape: ButtonBorderShape

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .white).padding(size.padding).background(
            .tint, in: .rect(cornerRadius: shape.radius))
    }
}

/// How large controls are.
@nonexhaustive public enum ControlSize: Sendable {
    case mini, small, regular, large, extraLarge

    fileprivate var padding: EdgeInsets {
        let (down, across): (CGFloat, CGFloat) =
            self == .regular ? (7, 12) : self == .mini || self == .small ? (5, 10) : (14, 20)
        return EdgeInsets(top: down, leading: across, bottom: down, trailing: across)
    }
}

/// The outline of bordered buttons.
public struct ButtonBorderShape: Sendable {
    fileprivate let radius: CGFloat

    public static let automatic: ButtonBorderShape = ButtonBorderShape(radius: 8)
    public static let roundedRectangle: ButtonBorderShape = automatic
    public static let capsule: ButtonBorderShape = ButtonBorderShape(radius: .infinity)
    public static let circle: ButtonBorderShape = capsule

    public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape { ButtonBorderShape(radius: radius) }
}

extension EnvironmentValues {
    private enum ControlSizeKey: EnvironmentKey { static var defaultValue: ControlSize { .regular } }

    /// How large controls are.
    public var controlSize: ControlSize {
        get { self[ControlSizeKey.self] }
        set { self[ControlSizeKey.self] = newValue }
    }

}

extension View {
    /// Sets how much room bordered buttons have around their labels.
    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }

    /// Sets the outline of bordered buttons.
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        environment(\.controlStyles.buttonBorderShape, shape)
    }

    /// In a style, unless a foreground style is set around it.
    fileprivate func foreground(unlessSet style: some ShapeStyle) -> some View {
        transformEnvironment(\.self) { $0.foreground = $0.foreground ?? style._paint(in: $0) }
    }
}
