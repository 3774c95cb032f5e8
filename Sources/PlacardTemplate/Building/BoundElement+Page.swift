import Foundation
import PlacardComponents
import PlacardData
import PlacardLayout

/// Builds a `<Card>` or a `<Document>`.
extension BoundElement {
    var isCard: Bool { element.kind.name == ElementKind.card.name }

    /// The shades of named colours that this record gives.
    func recordColors() throws -> [Int: Color] {
        var colors: [Int: Color] = [:]
        for (index, shade) in build.palette.fromFields.enumerated() {
            colors[index] = try placingFaults(file: shade.file, line: shade.line) {
                let text = try shade.text.text(in: scope)
                return text.isEmpty ? nil : try ElementKind.darkColor.read(text, shade.earlier)
            }
        }
        return colors
    }

    /// A `fallbackTitle` that `isDefault` labels the file only if the page prints it.
    func document(fallbackTitle: (text: String, isDefault: Bool)?, overrides: PageOverrides) throws -> Document {
        var document = try undirectedDocument(fallbackTitle: fallbackTitle, overrides: overrides)
        if !build.palette.fromFields.isEmpty { document = document.environment(\.recordColors, try recordColors()) }
        if build.palette.accent != nil { document = document.changingEnvironment(build.palette.giveAccent) }
        return try Modifier.layoutDirection(at: self).map { document.environment(\.layoutDirection, $0) } ?? document
    }

    private func undirectedDocument(fallbackTitle: (text: String, isDefault: Bool)?, overrides: PageOverrides) throws
        -> Document
    {
        let upright = try overrides.size ?? self[ElementKind.size] ?? (isCard ? .a6 : .a4)
        let isLandscape = try overrides.isLandscape || self[ElementKind.landscape] == true
        let page = isLandscape ? upright.landscape : upright
        let margins = try overrides.margins ?? self[ElementKind.pageMargin]
        let body = try isCard ? cardContent(margins: margins, credit: overrides.credit) : flowingContent()
        let title = try self[ElementKind.title].map { (text: $0, isDefault: false) } ?? fallbackTitle
        let titled: (AnyView) -> AnyView = { view in
            title.map { AnyView(view.titled($0.text, isDefault: $0.isDefault)) } ?? view
        }
        guard !isCard else { return .card(page: page) { titled(body) } }

        let cover = try slot(.cover).map { cover in
            try cover.placingFaults { try modified(cover.cardContent(margins: nil), by: element.modifiers) }
        }
        var document = Document(page: page, margins: margins) { cover == nil ? titled(body) : body }
        if let cover { document = document.cover { titled(cover) } }
        if let backdrop = try slot(.pageBackground) {
            document = document.background { page in
                layer(backdrop, page: page) { bound, content in
                    let alignment = try bound[Frame.alignment] ?? .center
                    return ZStack(alignment: alignment) { content }
                        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
                }
            }
        }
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
        let content = try notedChildren()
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
        let content = try notedChildren()
        let stack = VStack(alignment: alignment.horizontal, spacing: try self[ElementKind.spacing]) { content }
        // Behind a scroll view, a background fills every page.
        let scroll = ScrollView { stack.frame(maxWidth: .infinity, alignment: alignment) }
        return try modified(
            self[Modifier.background].map { AnyView(scroll.background($0)) } ?? AnyView(scroll), by: element.modifiers)
    }

    /// With the faults of their expressions, some of which a table works out only as it is laid out.
    private func notedChildren() throws -> some View {
        let content = try children()
        return Group {
            content
            FaultView { scope.notes.faults }
        }
    }

    /// A header or footer is a row across the page.
    private func band(_ bound: BoundElement, page: PageContext) -> AnyView {
        layer(bound, page: page) { _, content in
            HStack(alignment: .firstTextBaseline) { content }.frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    /// What is built for each page, in the document's own type.
    private func layer(_ slot: BoundElement, page: PageContext, arrange: (BoundElement, AnyView) throws -> some View)
        -> AnyView
    {
        let place = scope.operand(["number": "\(page.number)", "count": "\(page.count)", "title": page.title])
        let bound = slot.renewed.binding("page", to: place)
        do {
            return try bound.placingFaults {
                let view = try arrange(bound, AnyView(bound.notedChildren()))
                return try modified(bound.modified(view, by: bound.element.modifiers), by: element.modifiers)
            }
        } catch {
            return AnyView(FaultView(.wrapping(error)))
        }
    }

    private static func creditLine(_ credit: String) -> some View {
        Text(credit).font(.system(size: 6.5)).foregroundColor(.secondary).fixedSize(horizontal: false, vertical: true)
    }
}
