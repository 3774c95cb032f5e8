import Foundation
import PlacardLayout

/// A title with a symbol or a picture before it.
public struct Label<Title: View, Icon: View>: View {
    @Environment(\.componentStyles.labelStyle) private var style: any LabelStyle
    private let title: Title
    private let icon: Icon

    /// Makes a label of any two views.
    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    /// Makes a label with a symbol.
    public init(_ title: some TextTitle, systemImage name: String) where Title == Text, Icon == Image {
        self.init(title: { title._text }, icon: { Image(systemName: name) })
    }

    /// Makes a label with a picture, in the size of the text.
    public init(_ title: some TextTitle, image name: String) where Title == Text, Icon == Text {
        self.init(title: { title._text }, icon: { Text(Image(decorative: name)) })
    }

    /// Makes a label again from its parts, in a style.
    public init(_ configuration: LabelStyleConfiguration) where Title == AnyView, Icon == AnyView {
        self.init(title: { configuration.title }, icon: { configuration.icon })
    }

    public var body: some View {
        style.view(of: LabelStyleConfiguration(title: AnyView(title), icon: AnyView(icon))).labelStyle(.automatic)
    }
}

/// How a label looks.
public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label, for its style.
public struct LabelStyleConfiguration {
    public typealias Title = AnyView
    public typealias Icon = AnyView

    /// Its words.
    public let title: AnyView
    /// Its symbol or picture.
    public let icon: AnyView
}

extension LabelStyle {
    fileprivate func view(of configuration: Configuration) -> AnyView {
        AnyView(Styled(self) { $0.makeBody(configuration: configuration) })
    }
}

extension View {
    /// Sets how each label in this view looks.
    public func labelStyle(_ style: some LabelStyle) -> some View { environment(\.componentStyles.labelStyle, style) }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    public static var automatic: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
    public static var titleAndIcon: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    public static var titleOnly: TitleOnlyLabelStyle { TitleOnlyLabelStyle() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    public static var iconOnly: IconOnlyLabelStyle { IconOnlyLabelStyle() }
}

/// The icon stands before the title's first line.
public struct TitleAndIconLabelStyle: LabelStyle {
    @Environment(\.em) private var em: CGFloat

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        HStack(alignment: .labelLine, spacing: 0.42 * em) {
            configuration.icon.alignmentGuide(.labelLine) {
                $0[.firstTextBaseline] < $0.height ? $0[.firstTextBaseline] - 0.36 * em : $0.height / 2
            }
            configuration.title.alignmentGuide(.labelLine) { $0[.firstTextBaseline] - 0.36 * em }
        }
    }
}

/// The title alone.
public struct TitleOnlyLabelStyle: LabelStyle {

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.title
    }
}

/// The icon alone.
public struct IconOnlyLabelStyle: LabelStyle {

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.icon
    }
}

extension VerticalAlignment {
    private enum LabelLine: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
    }

    /// The middle of a line's capitals.
    fileprivate static let labelLine: VerticalAlignment = VerticalAlignment(LabelLine.self)
}
