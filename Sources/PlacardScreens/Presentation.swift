import Foundation
import PlacardLayout

/// Its content. No bar is drawn, and no other screen.
public struct NavigationStack: View {
    private let view: AnyView

    public var body: some View { view }

    public init(@ViewBuilder root: () -> some View) { view = AnyView(root()) }

    public init<Path>(path: Binding<Path>, @ViewBuilder root: () -> some View) { self.init(root: root) }
}

/// The older name of ``NavigationStack``.
public typealias NavigationView = NavigationStack

/// Its content, which has nowhere to scroll to.
public struct ScrollViewReader: View {
    private let view: AnyView

    public var body: some View { view }

    public init(@ViewBuilder content: (ScrollViewProxy) -> some View) { view = AnyView(content(ScrollViewProxy())) }
}

/// Does not scroll.
public struct ScrollViewProxy {
    public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {}
}

/// An item of a toolbar, which is not drawn.
public struct ToolbarItem: View {
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> some View) {}

    public var body: some View { EmptyView() }
}

/// Items of a toolbar, which is not drawn.
public typealias ToolbarItemGroup = ToolbarItem
/// What a toolbar holds.
public typealias ToolbarContent = View
/// Builds what a toolbar holds.
public typealias ToolbarContentBuilder = ViewBuilder

/// An alert, which is not shown.
public struct Alert {
    public struct Button {
        public static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Button { Button() }
        public static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Button { Button() }
        public static func cancel(_ label: Text? = nil, action: (() -> Void)? = nil) -> Button { Button() }
    }

    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {}
    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {}
}

extension NavigationLink {
    /// Draws its label.
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) where Destination == EmptyView {
        self.init(destination: EmptyView(), label: label)
    }

    /// Draws its title.
    public init<Value: Hashable>(_ title: some TextTitle, value: Value?) where Destination == EmptyView, Label == Text {
        self.init(value: value) { title._text }
    }

    /// Makes a link from a line of text.
    public init(_ title: some TextTitle, destination: Destination) where Label == Text {
        self.init(destination: destination) { title._text }
    }

    /// Makes a link to the section that has the destination's `navigationTitle`.
    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.init(destination: destination, label: label)
    }
}

extension View {
    /// The older name of `navigationTitle`.
    public func navigationBarTitle(_ title: some TextTitle, displayMode: NavigationBarTitleDisplayMode = .automatic)
        -> some View
    { navigationTitle(title) }
}

/// Where an item would stand.
@nonexhaustive public enum ToolbarItemPlacement: Sendable {
    case automatic, principal, primaryAction, confirmationAction, cancellationAction, destructiveAction, navigation,
        navigationBarLeading, navigationBarTrailing, topBarLeading, topBarTrailing, bottomBar, keyboard
}

/// Which bar is meant.
@nonexhaustive public enum ToolbarPlacement: Sendable { case automatic, navigationBar, tabBar, bottomBar }

/// How high a sheet would be.
@nonexhaustive public enum PresentationDetent: Sendable {
    case medium, large

    public static func height(_ height: CGFloat) -> PresentationDetent { .medium }
    public static func fraction(_ fraction: CGFloat) -> PresentationDetent { .medium }
}

/// The side of a row.
@nonexhaustive public enum HorizontalEdge: Sendable { case leading, trailing }

// None of these does anything on paper.
extension View {
    public func sheet(isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: () -> some View)
        -> some View
    { self }
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: () -> some View
    ) -> some View { self }
    public func sheet<Item>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: (Item) -> some View
    ) -> some View { self }
    public func fullScreenCover<Item>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: (Item) -> some View
    ) -> some View { self }
    public func popover(isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: () -> some View)
        -> some View
    { self }
    public func alert(
        _ title: some TextTitle, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View { self }
    public func alert<Value>(
        _ title: some TextTitle, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View { self }
    public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View { self }
    public func confirmationDialog(
        _ title: some TextTitle, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View { self }
    public func presentationDetents(_ detents: [PresentationDetent]) -> some View { self }
    public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    ) -> some View { self }
    public func toolbar(@ViewBuilder content: () -> some View) -> some View { self }
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View { self }
    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View { self }
    public func navigationBarHidden(_ hidden: Bool) -> some View { self }
    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View { self }
    public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
        self
    }
    public func navigationDestination<Value>(for data: Value.Type, @ViewBuilder destination: (Value) -> some View)
        -> some View
    { self }
    public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View)
        -> some View
    { self }
    public func searchable(text: Binding<String>, prompt: String? = nil) -> some View { self }
    public func tabItem(@ViewBuilder label: () -> some View) -> some View { self }
    public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
}
