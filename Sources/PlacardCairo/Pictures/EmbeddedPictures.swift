import Foundation
import PlacardLayout

/// The pictures of some pages, readied for a PDF or an SVG. This is the slow part, and needs no Cairo surface, so
/// a book's records do it on all cores.
package struct EmbeddedPictures: Sendable {
    /// Below this a photo prints visibly coarse.
    private static let lowestDPI: CGFloat = 100

    private var embedded: [String: EmbeddedPicture] = [:]
    /// One for each that is too coarse or damaged.
    package private(set) var warnings: [Diagnostic] = []

    /// Pictures sharper than 1.5 times `dpi` are reduced to it; 0 keeps them.
    init(on pages: [Page], dpi: CGFloat, cache: PictureCache) throws(Diagnostic) {
        // A picture is stored once, at the largest size that the pages show it.
        for use in PictureUse.all(on: pages) {
            let file = use.file
            let size = use.size
            let identity = use.file.identity
            let inches = file.orientation.upright(CGSize(width: size.width / 72, height: size.height / 72))
            let resolution = min(file.storedSize.width / inches.width, file.storedSize.height / inches.height)
            if resolution < Self.lowestDPI - 0.5 {
                warnings.append(
                    .warning(
                        .lowResolution,
                        "picture \(file.name.quoted) has \(resolution.rounded().brief) dpi at its size on the page, and will print coarse; use a larger one"
                    ))
            }
            let longest = max(file.storedSize.width, file.storedSize.height)
            let factor = min(
                dpi > 0 && resolution > 1.5 * dpi ? dpi / resolution : 1, CGFloat(Limits.outputSide) / longest)
            let target = PixelSize(file.storedSize.width * factor, file.storedSize.height * factor)
            embedded[identity] = try cache.value(for: "embedded \(identity) \(target)") {
                () throws(Diagnostic) in
                let picture = try EmbeddedPicture(file, size: target)
                return (picture, picture.byteCount)
            }
            warnings += embedded[identity]?.warnings ?? []
        }
    }

    package func placed(on page: Page) -> Page {
        var page = page
        if !embedded.isEmpty { page.items = replacing(page.items) }
        return page
    }

    private func replacing(_ items: [DisplayItem]) -> [DisplayItem] {
        items.map { item in
            switch item {
            case .picture(let file as PictureFile, let frame):
                embedded[file.identity].map { .picture($0, frame) } ?? item
            case .group(let effect, let members): .group(effect, replacing(members))
            case .fill, .stroke, .glyphs, .picture, .link, .anchor: item
            }
        }
    }
}
