import Foundation
import PlacardLayout

/// What a reader is told of a view's kind.
public struct AccessibilityTraits: OptionSet, Sendable {
    public let rawValue: UInt16
    public init(rawValue: UInt16) { self.rawValue = rawValue }

    public static let isHeader: AccessibilityTraits = AccessibilityTraits(rawValue: 1)
    public static let isButton: AccessibilityTraits = AccessibilityTraits(rawValue: 2)
    public static let isSelected: AccessibilityTraits = AccessibilityTraits(rawValue: 4)
    public static let isLink: AccessibilityTraits = AccessibilityTraits(rawValue: 8)
    public static let isImage: AccessibilityTraits = AccessibilityTraits(rawValue: 16)
    public static let isStaticText: AccessibilityTraits = AccessibilityTraits(rawValue: 32)
    public static let isSummaryElement: AccessibilityTraits = AccessibilityTraits(rawValue: 64)
    public static let isModal: AccessibilityTraits = AccessibilityTraits(rawValue: 128)
    public static let updatesFrequently: AccessibilityTraits = AccessibilityTraits(rawValue: 256)
}

extension View {
    /// Tags a header as a heading. The other traits mean nothing on paper.
    @ViewBuilder public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        if traits.contains(.isHeader) { accessibilityHeading(.unspecified) } else { self }
    }

    /// The older name of `accessibilityLabel`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    /// The older name of `accessibilityHidden`.
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    /// Puts a view above or below this one, where a screen would pin it.
    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        VStack(alignment: alignment, spacing: spacing) {
            if edge == .top { content() }
            self
            if edge == .bottom { content() }
        }
    }
}

/// The top or the bottom.
public enum VerticalEdge: Sendable { case top, bottom }

extension Image {
    /// Does nothing: pictures are always scaled as well as they can be.
    public func interpolation(_ interpolation: Interpolation) -> Image { self }
    /// Does nothing: edges are always smooth.
    public func antialiased(_ isAntialiased: Bool) -> Image { self }
}

/// How a reader would meet the views inside one.
@nonexhaustive public enum AccessibilityChildBehavior: Sendable { case ignore, contain, combine }

extension Image {
    /// How carefully a picture would be scaled.
    @nonexhaustive public enum Interpolation: Sendable { case none, low, medium, high }
}

/// What a screen keeps clear.
@nonexhaustive public enum SafeAreaRegions: Sendable { case all, container, keyboard }

/// Whether text could be selected. In a PDF it always can.
@nonexhaustive public enum TextSelectability: Sendable { case enabled, disabled }

/// How a view would scroll.
@nonexhaustive public enum ScrollBehavior: Sendable {
    case automatic, paging, viewAligned, basedOnSize, always, never, visible, hidden
}

// None of these does anything on paper.
extension View {
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
    public func accessibilityValue(_ value: some TextTitle) -> some View { self }
    public func accessibilityHint(_ hint: some TextTitle) -> some View { self }
    public func accessibilityIdentifier(_ identifier: String) -> some View { self }
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }
    public func accessibilityAction(named name: some TextTitle, _ handler: @escaping () -> Void) -> some View { self }
    public func accessibility(identifier: String) -> some View { self }
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { self }
    public func ignoresSafeArea(_ regions: SafeAreaRegions, edges: Edge.Set = .all) -> some View { self }
    public func scrollIndicators(_ visibility: ScrollBehavior, axes: Axis.Set = [.vertical, .horizontal]) -> some View {
        self
    }
    public func scrollTargetBehavior(_ behavior: ScrollBehavior) -> some View { self }
    public func scrollBounceBehavior(_ behavior: ScrollBehavior) -> some View { self }
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
    public func scrollDisabled(_ disabled: Bool) -> some View { self }
    public func scrollClipDisabled(_ disabled: Bool = true) -> some View { self }
    public func scrollContentBackground(_ visibility: Visibility) -> some View { self }
    public func textSelection(_ selectability: TextSelectability) -> some View { self }
    public func allowsTightening(_ flag: Bool) -> some View { self }
    public func drawingGroup(opaque: Bool = false) -> some View { self }
    public func compositingGroup() -> some View { self }
    public func containerShape(_ shape: some Shape) -> some View { self }
    public func equatable() -> some View { self }
    public func privacySensitive(_ sensitive: Bool = true) -> some View { self }
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { self }
    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View { self }
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
    public func widgetURL(_ url: URL?) -> some View { self }
    public func widgetAccentable(_ accentable: Bool = true) -> some View { self }
}
