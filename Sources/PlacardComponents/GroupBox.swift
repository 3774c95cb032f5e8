import Foundation
import PlacardLayout

/// Views on a rounded ground, perhaps under a title.
public struct GroupBox: View {
    @Environment(\.componentStyles.groupBoxStyle) private var style: any GroupBoxStyle
    private let configuration: GroupBoxStyleConfiguration

    /// Makes a box under a label.
    public init(label: some View, @ViewBuilder content: () -> some View) {
        configuration = GroupBoxStyleConfiguration(label: AnyView(label), content: AnyView(content()))
    }

    /// Makes a box under a label.
    public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
        self.init(label: label(), content: content)
    }

    /// Makes a box under a title.
    public init(_ title: some TextTitle, @ViewBuilder content: () -> some View) {
        self.init(label: title._text, content: content)
    }

    /// Makes a box.
    public init(@ViewBuilder content: () -> some View) { self.init(label: EmptyView(), content: content) }

    public var body: some View { style.view(of: configuration) }
}

/// How a group box looks.
public protocol GroupBoxStyle {
    associatedtype Body: View
    typealias Configuration = GroupBoxStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a group box, for its style.
public struct GroupBoxStyleConfiguration {
    public typealias Label = AnyView
    public typealias Content = AnyView

    /// Its title.
    public let label: AnyView
    /// What it holds.
    public let content: AnyView
}

extension GroupBoxStyle {
    fileprivate func view(of configuration: Configuration) -> AnyView {
        AnyView(Styled(self) { $0.makeBody(configuration: configuration) })
    }
}

extension View {
    /// Sets how each group box in this view looks.
    public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
        environment(\.componentStyles.groupBoxStyle, style)
    }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
    public static var automatic: DefaultGroupBoxStyle { DefaultGroupBoxStyle() }
}

/// A tinted ground with round corners.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
    @Environment(\.em) private var em: CGFloat
    @Environment(\.backgroundStyle) private var ground: AnyShapeStyle?

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: em / 2) {
            configuration.label.fontWeight(.semibold).frame(maxWidth: .infinity, alignment: .leading).keepWithNext()
            configuration.content
        }
        .padding(0.94 * em).background(ground ?? AnyShapeStyle(Color.band), in: .rect(cornerRadius: em / 2))
    }
}
