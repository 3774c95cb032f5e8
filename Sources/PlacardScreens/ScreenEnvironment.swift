import Foundation
import PlacardLayout

/// How wide or high a screen is.
@nonexhaustive public enum UserInterfaceSizeClass: Sendable { case compact, regular }

/// Whether an app is in front.
@nonexhaustive public enum ScenePhase: Sendable { case background, inactive, active }

/// The size of text that a person has chosen.
@nonexhaustive public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

/// The shape of a widget.
@nonexhaustive public enum WidgetFamily: Sendable {
    case systemSmall, systemMedium, systemLarge, systemExtraLarge, accessoryCircular, accessoryRectangular,
        accessoryInline
}

/// How a widget is coloured.
@nonexhaustive public enum WidgetRenderingMode: Sendable { case fullColor, accented, vibrant }

/// What a widget shows at one time.
public protocol TimelineEntry {
    var date: Date { get }
}

/// Closes nothing.
public struct DismissAction: Sendable {
    public func callAsFunction() {}
}

/// Opens nothing.
public struct OpenURLAction: Sendable {
    public func callAsFunction(_ url: URL) {}
}

/// The older form of ``DismissAction``.
public struct PresentationMode: Sendable {
    public let isPresented: Bool = false

    public func dismiss() {}
}

/// Why content is hidden.
public struct RedactionReasons: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
    public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
}

/// Whose background is meant.
@nonexhaustive public enum ContainerBackgroundPlacement: Sendable { case widget, navigation }

extension EnvironmentValues {
    private enum HorizontalSizeClassKey: EnvironmentKey {
        static var defaultValue: UserInterfaceSizeClass? { .compact }
    }

    /// That of an upright phone, unless it is set.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[HorizontalSizeClassKey.self] }
        set { self[HorizontalSizeClassKey.self] = newValue }
    }

    private enum VerticalSizeClassKey: EnvironmentKey { static var defaultValue: UserInterfaceSizeClass? { .regular } }

    /// That of an upright phone, unless it is set.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[VerticalSizeClassKey.self] }
        set { self[VerticalSizeClassKey.self] = newValue }
    }

    private enum DynamicTypeSizeKey: EnvironmentKey { static var defaultValue: DynamicTypeSize { .large } }

    /// The default. Setting it changes no font.
    public var dynamicTypeSize: DynamicTypeSize {
        get { self[DynamicTypeSizeKey.self] }
        set { self[DynamicTypeSizeKey.self] = newValue }
    }

    private enum WidgetFamilyKey: EnvironmentKey { static var defaultValue: WidgetFamily { .systemMedium } }

    /// Medium, unless it is set.
    public var widgetFamily: WidgetFamily {
        get { self[WidgetFamilyKey.self] }
        set { self[WidgetFamilyKey.self] = newValue }
    }

    private enum IsEnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }

    /// Whether controls are drawn at full strength.
    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }

    private enum RedactionReasonsKey: EnvironmentKey { static var defaultValue: RedactionReasons { [] } }

    /// Why text is shown as bars.
    public var redactionReasons: RedactionReasons {
        get { self[RedactionReasonsKey.self] }
        set { self[RedactionReasonsKey.self] = newValue }
    }
}

extension EnvironmentValues {
    public var dismiss: DismissAction { DismissAction() }
    public var openURL: OpenURLAction { OpenURLAction() }
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode()) }
    public var scenePhase: ScenePhase { .active }
    public var displayScale: CGFloat { 2 }
    public var accessibilityReduceMotion: Bool { false }
    public var accessibilityReduceTransparency: Bool { false }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    public var accessibilityVoiceOverEnabled: Bool { false }
    public var widgetRenderingMode: WidgetRenderingMode { .fullColor }
    public var isLuminanceReduced: Bool { false }
    public var isFocused: Bool { false }

    /// The locale's, in the environment's time zone.
    public var calendar: Calendar {
        var calendar = locale.calendar
        calendar.timeZone = timeZone
        return calendar
    }
}

extension View {
    /// Draws the controls in this view faintly.
    public func disabled(_ disabled: Bool) -> some View { transformEnvironment(\.isEnabled) { $0 = $0 && !disabled } }

    /// Draws bars in place of this view's text, if there is a reason.
    @ViewBuilder public func redacted(reason: RedactionReasons) -> some View {
        if reason.isEmpty { self } else { redacting(true).environment(\.redactionReasons, reason) }
    }

    /// Shows this view's text again.
    public func unredacted() -> some View { redacting(false).environment(\.redactionReasons, []) }

    /// Fills the space on offer behind this view, with a widget's margins.
    public func containerBackground(for container: ContainerBackgroundPlacement, @ViewBuilder content: () -> some View)
        -> some View
    {
        padding(container == .widget ? 16 : 0).frame(maxWidth: .infinity, maxHeight: .infinity).background(
            content: content)
    }

    /// Fills the space on offer behind this view, with a widget's margins.
    public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View
    {
        containerBackground(for: container) { Rectangle().fill(style) }
    }
}
