import Foundation
import PlacardLayout

extension ElementKind {
    static let spacing: Attribute<CGFloat> = Attribute("spacing", .shift)
    static let across: Attribute<Alignment> = Attribute("alignment", .horizontal.orNamed)
    static let down: Attribute<Alignment> = Attribute("alignment", .vertical.orNamed)
    private static let columnGap: Attribute<CGFloat> = Attribute("horizontalSpacing", .length)
    private static let rowGap: Attribute<CGFloat> = Attribute("verticalSpacing", .length)
    private static let fittingAxes: Attribute<Axis.Set> = Attribute("in", .axes)
    private static let scrollAxes: Attribute<Axis.Set> = Attribute("axes", .axes)
    private static let address: Attribute<URL> = Attribute("destination", .address)
    private static let sectionTitle: Attribute<String> = Attribute("destination", .text)

    static let background: ElementKind = ElementKind(
        name: "Background", attributes: [Frame.alignment], content: .views, modifiers: [])
    static let overlay: ElementKind = ElementKind(
        name: "Overlay", attributes: [Frame.alignment], content: .views, modifiers: [])
    static let mask: ElementKind = ElementKind(
        name: "Mask", attributes: [Frame.alignment], content: .views, modifiers: [])
    static let sectionHeader: ElementKind = ElementKind(name: "Header", content: .views)

    private static let columnCount: Attribute<Int> = Attribute("count", .count)
    static let columns: ElementKind = ElementKind(
        name: "Columns", attributes: [columnCount, spacing, across, rowGap],
        required: [columnCount.name], content: .views, frameAlignment: .topLeading,
        build: { bound in
            let content = try bound.children()
            return Columns(
                count: try bound[columnCount] ?? 1, spacing: try bound[spacing],
                alignment: try bound[across]?.horizontal ?? .leading, verticalSpacing: try bound[rowGap]
            ) { content }
        })

    static let containers: [ElementKind] = [
        container("VStack", [across, spacing]) { bound, content in
            VStack(alignment: try bound[across]?.horizontal ?? .center, spacing: try bound[spacing]) { content }
        },
        container("HStack", [down, spacing]) { bound, content in
            HStack(alignment: try bound[down]?.vertical ?? .center, spacing: try bound[spacing]) { content }
        },
        container("ZStack", [Frame.alignment]) { bound, content in
            ZStack(alignment: try bound[Frame.alignment] ?? .center) { content }
        },
        container("Group", []) { _, content in content },
        container("ScrollView", [scrollAxes]) { bound, content in
            ScrollView(try bound[scrollAxes] ?? .vertical) { content }
        },
        container("ViewThatFits", [fittingAxes]) { bound, content in
            ViewThatFits(in: try bound[fittingAxes] ?? [.horizontal, .vertical]) { content }
        },
        container("Grid", [Frame.alignment, columnGap, rowGap]) { bound, content in
            Grid(
                alignment: try bound[Frame.alignment] ?? .center, horizontalSpacing: try bound[columnGap],
                verticalSpacing: try bound[rowGap]
            ) { content }
        },
        ElementKind(
            name: "GridRow", attributes: [down], content: .views,
            build: { bound in
                let cells = try bound.cells()
                return GridRow(alignment: try bound[down]?.vertical) { ViewList(cells) }
            }),
        container("Section", [], slots: [sectionHeader]) { bound, content in
            Section(header: try bound.slot(sectionHeader)?.view()) { content }
        },
        container("Link", [address], required: [address.name]) { bound, content in
            guard let url = try bound[address] else { return content }
            return Link(destination: url) { content }
        },
        container("NavigationLink", [sectionTitle], required: [sectionTitle.name]) { bound, content in
            NavigationLink(destination: EmptyView().navigationTitle(try bound[sectionTitle] ?? "")) { content }
        },
    ]

    private static func container(
        _ name: String, _ attributes: [any AnyAttribute], required: [String] = [], slots: [ElementKind] = [],
        make: @escaping @Sendable (BoundElement, ViewList) throws -> any View
    ) -> ElementKind {
        ElementKind(
            name: name, attributes: attributes, required: required, content: .views, slots: slots,
            build: { try make($0, $0.children()) })
    }
}
