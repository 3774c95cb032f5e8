import Foundation
import PlacardLayout

/// How far something has come: a bar, or a wheel at rest if that is not known.
public struct ProgressView: View {
    @Environment(\.componentStyles.progressViewStyle) private var style: any ProgressViewStyle
    private var configuration: ProgressViewStyleConfiguration
    private var faults: [Diagnostic] = []

    /// Makes it again from its parts, in a style.
    public init(_ configuration: ProgressViewStyleConfiguration) { self.configuration = configuration }

    /// Makes a wheel.
    public init() { self.init(ProgressViewStyleConfiguration()) }

    /// Makes a wheel over a title.
    public init(_ title: some TextTitle) { self.init(ProgressViewStyleConfiguration(label: AnyView(title._text))) }

    /// Makes a bar.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1) {
        self.init(
            ProgressViewStyleConfiguration(
                fractionCompleted: value.map { Double($0).share(from: 0, to: Double(total)) }))
        faults = value.map { Double($0).faults(onMeterFrom: 0, to: Double(total)) } ?? []
    }

    /// Makes a bar under a title.
    public init<Value: BinaryFloatingPoint>(_ title: some TextTitle, value: Value?, total: Value = 1) {
        self.init(value: value, total: total) { title._text }
    }

    /// Makes a bar under a label.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> some View) {
        self.init(value: value, total: total)
        configuration.label = AnyView(label())
    }

    /// Makes a bar between a label and a note of its value.
    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View
    ) {
        self.init(value: value, total: total, label: label)
        configuration.currentValueLabel = AnyView(currentValueLabel())
    }

    public var body: some View { style.view(of: configuration).progressViewStyle(.automatic).reporting(faults) }
}

/// How a progress view looks.
public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a progress view, for its style.
public struct ProgressViewStyleConfiguration {
    public typealias Label = AnyView
    public typealias CurrentValueLabel = AnyView

    /// From 0 to 1, if it is known.
    public var fractionCompleted: Double?
    /// What is under way.
    public var label: AnyView?
    /// Its value in words.
    public var currentValueLabel: AnyView?
}

extension ProgressViewStyle {
    fileprivate func view(of configuration: Configuration) -> AnyView {
        AnyView(Styled(self) { $0.makeBody(configuration: configuration) })
    }
}

extension View {
    /// Sets how each progress view in this view looks.
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        environment(\.componentStyles.progressViewStyle, style)
    }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var automatic: LinearProgressViewStyle { LinearProgressViewStyle() }
    public static var linear: LinearProgressViewStyle { LinearProgressViewStyle() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: CircularProgressViewStyle { CircularProgressViewStyle() }
}

/// A bar, or a wheel where there is no value.
public struct LinearProgressViewStyle: ProgressViewStyle {
    @Environment(\.em) private var em: CGFloat
    private var tint: Color?

    /// Makes the style with a colour.
    public init(tint: Color) { self.tint = tint }

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        if let share = configuration.fractionCompleted {
            VStack(alignment: .leading, spacing: em / 4) {
                configuration.label
                Bar(share: share, height: em / 4).transformEnvironment(\.self) {
                    $0.tint = tint?._paint(in: $0) ?? $0.tint
                }
                configuration.currentValueLabel.smallerType(by: 0.72).foregroundStyle(.secondary)
            }
        } else {
            ProgressView(configuration).progressViewStyle(.circular)
        }
    }
}

/// A ring, or a wheel where there is no value.
public struct CircularProgressViewStyle: ProgressViewStyle {
    @Environment(\.em) private var em: CGFloat
    private var tint: Color?

    /// Makes the style with a colour.
    public init(tint: Color) { self.tint = tint }

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: em / 2) {
            if let share = configuration.fractionCompleted {
                Ring(share: share, side: 2 * em)
            } else {
                Spinner(side: 1.2 * em)
            }
            configuration.label.foregroundStyle(.secondary)
            configuration.currentValueLabel.smallerType(by: 0.72).foregroundStyle(.secondary)
        }
        .transformEnvironment(\.self) { $0.tint = tint?._paint(in: $0) ?? $0.tint }
    }
}
