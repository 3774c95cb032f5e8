import Foundation
import PlacardLayout

/// A value within a range.
public struct Gauge: View {
    @Environment(\.componentStyles.gaugeStyle) private var style: any GaugeStyle
    private var configuration: GaugeStyleConfiguration
    private let faults: [Diagnostic]

    /// Makes a gauge.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View
    ) {
        let share = Double(value).share(from: Double(bounds.lowerBound), to: Double(bounds.upperBound))
        configuration = GaugeStyleConfiguration(value: share, label: AnyView(label()))
        faults = Double(value).faults(onMeterFrom: Double(bounds.lowerBound), to: Double(bounds.upperBound))
    }

    /// Makes a gauge that says its value.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View
    ) {
        self.init(value: value, in: bounds, label: label)
        configuration.currentValueLabel = AnyView(currentValueLabel())
    }

    /// Makes a gauge that says its value and its bounds.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View, @ViewBuilder minimumValueLabel: () -> some View,
        @ViewBuilder maximumValueLabel: () -> some View
    ) {
        self.init(value: value, in: bounds, label: label, currentValueLabel: currentValueLabel)
        configuration.minimumValueLabel = AnyView(minimumValueLabel())
        configuration.maximumValueLabel = AnyView(maximumValueLabel())
    }

    public var body: some View { style.view(of: configuration).reporting(faults) }
}

/// How a gauge looks.
public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a gauge, for its style.
public struct GaugeStyleConfiguration {
    public typealias Label = AnyView
    public typealias CurrentValueLabel = AnyView

    /// From 0 to 1.
    public var value: Double
    /// What it measures.
    public var label: AnyView
    /// Its value in words.
    public var currentValueLabel: AnyView?
    /// Its lower bound in words.
    public var minimumValueLabel: AnyView?
    /// Its upper bound in words.
    public var maximumValueLabel: AnyView?
}

extension GaugeStyle {
    fileprivate func view(of configuration: Configuration) -> AnyView {
        AnyView(Styled(self) { $0.makeBody(configuration: configuration) })
    }
}

extension View {
    /// Sets how each gauge in this view looks.
    public func gaugeStyle(_ style: some GaugeStyle) -> some View { environment(\.componentStyles.gaugeStyle, style) }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    public static var automatic: LinearCapacityGaugeStyle { LinearCapacityGaugeStyle() }
    public static var linearCapacity: LinearCapacityGaugeStyle { LinearCapacityGaugeStyle() }
    public static var accessoryLinear: LinearCapacityGaugeStyle { LinearCapacityGaugeStyle() }
    public static var accessoryLinearCapacity: LinearCapacityGaugeStyle { LinearCapacityGaugeStyle() }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    public static var accessoryCircular: AccessoryCircularGaugeStyle { AccessoryCircularGaugeStyle() }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    public static var accessoryCircularCapacity: AccessoryCircularCapacityGaugeStyle {
        AccessoryCircularCapacityGaugeStyle()
    }
}

/// A bar between its bounds.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    @Environment(\.em) private var em: CGFloat

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: em / 4) {
            configuration.label
            HStack(spacing: em / 2) {
                configuration.minimumValueLabel
                Bar(share: configuration.value, height: 0.6 * em)
                configuration.maximumValueLabel
            }
            configuration.currentValueLabel
        }
    }
}

/// A ring around its value.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    @Environment(\.em) private var em: CGFloat

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Ring(share: configuration.value, side: 3.4 * em).overlay {
            (configuration.currentValueLabel ?? configuration.label).fontWeight(.medium).lineLimit(1)
                .minimumScaleFactor(0.3).padding(0.5 * em)
        }
    }
}

/// An open ring with a mark at its value.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    @Environment(\.em) private var em: CGFloat

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        let radius = 1.53 * em
        let angle = Angle.degrees(150 + 240 * configuration.value).radians
        ZStack {
            Circle().trim(to: 2 / 3).rotation(.degrees(150)).stroke(
                .tint, style: StrokeStyle(lineWidth: em / 3, lineCap: .round)
            ).frame(width: 2 * radius, height: 2 * radius)
            Circle().fill(Color.page).stroke(.tint, lineWidth: em / 8).frame(width: em / 2, height: em / 2).offset(
                x: radius * cos(angle), y: radius * sin(angle)
            ).environment(\.layoutDirection, .leftToRight)
            configuration.currentValueLabel.fontWeight(.medium).padding(0.5 * em)
            HStack(spacing: 0.6 * em) {
                if let least = configuration.minimumValueLabel {
                    least
                    configuration.maximumValueLabel
                } else {
                    configuration.label
                }
            }
            .smallerType(by: 0.62).frame(maxHeight: .infinity, alignment: .bottom)
        }
        .lineLimit(1).minimumScaleFactor(0.3).frame(width: 3.4 * em, height: 3.4 * em)
    }
}
