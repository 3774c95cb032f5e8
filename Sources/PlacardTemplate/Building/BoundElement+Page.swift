import Foundation
import PlacardData
import PlacardLayout

/// Builds a `<Card>` or a `<Document>`.
extension BoundElement {
    var isCard: Bool { element.kind.name == ElementKind.card.name }

    func document(fallbackTitle: String?, overrides: PageOverrides) throws -> Document {
        let upright = try overrides.size ?? self[ElementKind.size] ?? (isCard ? .a6 : .a4)
        let isLandscape = try overrides.isLandscape || self[ElementKind.landscape] == true
        let page = isLandscape ? upright.landscape : upright
        let margins = try overrides.margins ?? self[ElementKind.pageMargin]
        let content = try isCard ? cardContent(margins: margins, credit: overrides.credit) : flowingContent()
        let titled =
            try (self[ElementKind.title] ?? fallbackTitle).map { AnyView(content.navigationTitle($0)) } ?? content
        guard !isCard else { return .card(page: page) { titled } }

        var document = Document(page: page, margins: margins) { titled }
        if let header = try slot(.pageHeaderBand) { document = document.header { band(header, page: $0) } }
        if let footer = try slot(.pageFooterBand) {
            return document.footer { page in
                band(footer, page: page)
                overrides.credit.map(Self.creditLine)
            }
        }
        return overrides.credit == nil ? document : document.footer { PageFooter($0, credit: overrides.credit) }
    }

    func cardContent(margins: EdgeInsets?, credit: String? = nil) throws -> AnyView {
        let alignment = try self[Frame.alignment] ?? .center
        let content = try children()
        let stack = VStack(alignment: alignment.horizontal, spacing: try self[ElementKind.spacing]) { content }
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
        let credited = VStack(spacing: 0) {
            stack
            credit.map(Self.creditLine)?.padding(6)
        }
        return AnyView(try modified(credited, by: element.modifiers).padding(margins ?? EdgeInsets()))
    }

    private func flowingContent() throws -> AnyView {
        let alignment = try self[ElementKind.across] ?? .leading
        let content = try children()
        let stack = VStack(alignment: alignment.horizontal, spacing: try self[ElementKind.spacing]) { content }
        // Behind a scroll view, a background fills every page.
        let scroll = ScrollView { stack.frame(maxWidth: .infinity, alignment: alignment) }
        return try modified(
            self[Modifier.background].map { AnyView(scroll.background($0)) } ?? AnyView(scroll), by: element.modifiers)
    }

    /// A header or footer is a row across the page, in the document's own type.
    private func band(_ bound: BoundElement, page: PageContext) -> AnyView {
        let fresh = Build(file: build.file, palette: build.palette, budget: build.budget)
        let place = scope.operand(["number": "\(page.number)", "count": "\(page.count)", "title": page.title])
        let bound = BoundElement(element: bound.element, scope: scope.binding("page", to: place), build: fresh)
        do {
            return try bound.placingFaults {
                let content = try bound.children()
                let row = HStack(alignment: .firstTextBaseline) { content }.frame(
                    maxWidth: .infinity, alignment: .leading)
                return try modified(bound.modified(row, by: bound.element.modifiers), by: element.modifiers)
            }
        } catch {
            return AnyView(FaultView(.wrapping(error)))
        }
    }

    private static func creditLine(_ credit: String) -> some View {
        Text(credit).font(.system(size: 6.5)).foregroundColor(.secondary).fixedSize(horizontal: false, vertical: true)
    }
}
