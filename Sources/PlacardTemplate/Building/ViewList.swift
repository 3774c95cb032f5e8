import PlacardLayout

/// Views with no container around them.
struct ViewList: View {
    private let views: [AnyView]

    init(_ views: [AnyView]) { self.views = views }

    var body: some View { ForEach(views.indices, id: \.self) { views[$0] } }
}
