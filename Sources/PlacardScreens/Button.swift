import Foundation
import PlacardComponents
import PlacardLayout

/// What a button would do to its data.
public enum ButtonRole: Sendable { case destructive, cancel }

/// A button at rest.
public struct Button<Title: View>: View {
    @Environment(\.buttonStyle) private var style: any ButtonStyle
    @Environment(\.isEnabled) private var isEnabled: Bool
    private let role: ButtonRole?
    private let label: Title

    public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Title) {
        self.role = role
        self.label = label()
    }

    public init(_ title: some TextTitle, role: ButtonRole? = nil, action: @escaping () -> Void) where Title == Text {
        self.init(role: role, action: action) { title._text }
    }

    public init(_ title: some TextTitle, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void)
    where Title == Label<Text, Image> {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }

    public var body: some View {
        style.view(of: ButtonStyleConfiguration(label: AnyView(HStack { label }), role: role))
            .transformEnvironment(\.self) { if role == .destructive { $0.tint = Color.red._paint(in: $0) } }
            .opacity(isEnabled ? 1 : 0.4)
    }
}

/// How large controls are.
public enum ControlSize: Sendable {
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

    private enum ButtonBorderShapeKey: EnvironmentKey { static var defaultValue: ButtonBorderShape { .automatic } }

    fileprivate var buttonBorderShape: ButtonBorderShape {
        get { self[ButtonBorderShapeKey.self] }
        set { self[ButtonBorderShapeKey.self] = newValue }
    }
}

extension View {
    /// Sets how much room bordered buttons have around their labels.
    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }

    /// Sets the outline of bordered buttons.
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.buttonBorderShape, shape) }

    /// In a style, unless a foreground style is set around it.
    fileprivate func foreground(unlessSet style: some ShapeStyle) -> some View {
        transformEnvironment(\.self) { $0.foreground = $0.foreground ?? style._paint(in: $0) }
    }
}

/// How a button looks.
public protocol ButtonStyle {
    /// The type of the styled view.
    associatedtype Body: View
    /// What there is to show.
    typealias Configuration = ButtonStyleConfiguration

    /// The styled view.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a button, for its style.
public struct ButtonStyleConfiguration {
    /// What it shows.
    public let label: AnyView
    /// What it would do.
    public let role: ButtonRole?
    /// Never, on paper.
    public let isPressed: Bool = false
}

/// As a view's own property, a style has its `@Environment` filled.
private struct StyledButton<Style: ButtonStyle>: View {
    let style: Style
    let configuration: ButtonStyleConfiguration

    var body: some View { style.makeBody(configuration: configuration) }
}

extension ButtonStyle {
    fileprivate func view(of configuration: Configuration) -> AnyView {
        AnyView(StyledButton(style: self, configuration: configuration))
    }
}

extension EnvironmentValues {
    private enum ButtonStyleKey: EnvironmentKey { static var defaultValue: any ButtonStyle { BorderlessButtonStyle() } }

    fileprivate var buttonStyle: any ButtonStyle {
        get { self[ButtonStyleKey.self] }
        set { self[ButtonStyleKey.self] = newValue }
    }
}

extension View {
    /// Sets how each button in this view looks.
    public func buttonStyle(_ style: some ButtonStyle) -> some View { environment(\.buttonStyle, style) }
}

extension ButtonStyle where Self == BorderlessButtonStyle {
    /// See ``BorderlessButtonStyle``.
    public static var automatic: BorderlessButtonStyle { BorderlessButtonStyle() }
    /// See ``BorderlessButtonStyle``.
    public static var borderless: BorderlessButtonStyle { BorderlessButtonStyle() }
}

extension ButtonStyle where Self == PlainButtonStyle {
    /// See ``PlainButtonStyle``.
    public static var plain: PlainButtonStyle { PlainButtonStyle() }
}

extension ButtonStyle where Self == BorderedButtonStyle {
    /// See ``BorderedButtonStyle``.
    public static var bordered: BorderedButtonStyle { BorderedButtonStyle() }
}

extension ButtonStyle where Self == BorderedProminentButtonStyle {
    /// See ``BorderedProminentButtonStyle``.
    public static var borderedProminent: BorderedProminentButtonStyle { BorderedProminentButtonStyle() }
}

/// The label, in the tint.
public struct BorderlessButtonStyle: ButtonStyle {

    /// Makes the style.
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .tint)
    }
}

/// The label as it is.
public struct PlainButtonStyle: ButtonStyle {

    /// Makes the style.
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label
    }
}

/// The label on a pale ground.
public struct BorderedButtonStyle: ButtonStyle {
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.buttonBorderShape) private var shape: ButtonBorderShape

    /// Makes the style.
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .tint).padding(size.padding).background(
            .tint.opacity(0.14), in: .rect(cornerRadius: shape.radius))
    }
}

/// The label in white on the tint.
public struct BorderedProminentButtonStyle: ButtonStyle {
    @Environment(\.controlSize) private var size: ControlSize
    @Environment(\.buttonBorderShape) private var shape: ButtonBorderShape

    /// Makes the style.
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.label.foreground(unlessSet: .white).padding(size.padding).background(
            .tint, in: .rect(cornerRadius: shape.radius))
    }
}

/// A menu that is closed: a button.
public struct Menu: View {
    public let body: AnyView

    public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
        body = AnyView(Button(action: {}, label: label))
    }

    public init(_ title: some TextTitle, @ViewBuilder content: () -> some View) {
        self.init(content: content, label: { title._text })
    }
}

/// A button that would share something.
public struct ShareLink: View {
    public let body: AnyView

    public init(item: Any, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> some View) {
        body = AnyView(Button(action: {}, label: label))
    }

    public init(_ title: some TextTitle = "Share…", item: Any, subject: Text? = nil, message: Text? = nil) {
        self.init(item: item) { Label(title, systemImage: "square.and.arrow.up") }
    }
}
