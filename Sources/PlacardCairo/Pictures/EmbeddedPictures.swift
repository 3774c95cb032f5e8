import Foundation
import PlacardLayout

/// Readies the pictures of some pages for a PDF or an SVG: checked, reduced, and without what cannot be seen of them.
///
/// This is the slow part, and needs no Cairo surface, so a book's records do it on all cores.
package struct EmbeddedPictures: Sendable {
    /// Below this a photo prints visibly coarse.
    private static let lowestDPI: CGFloat = 100

    private let dpi: CGFloat
    private let bleed: CGFloat
    private let isForSVG: Bool
    private let cache: PictureCache
    /// A picture that shows whole is stored once, at the largest size that the pages give it.
    private var largest: [String: CGSize] = [:]
    /// One for each that is too coarse.
    package private(set) var warnings: [Diagnostic] = []

    /// Pictures sharper than 1.5 times `dpi` are reduced to it; 0 keeps every pixel. The pages may be sketches.
    init(on pages: [Page], dpi: CGFloat, bleed: CGFloat, isForSVG: Bool, cache: PictureCache) {
        self.dpi = dpi
        self.bleed = bleed
        self.isForSVG = isForSVG
        self.cache = cache
        var files: [PictureFile] = []
        for page in pages {
            page.forEachLeaf { item, map, _ in
                guard case .picture(let file as PictureFile, let frame) = item, !file.isVector else { return }
                if largest[file.identity] == nil { files.append(file) }
                let known = largest[file.identity] ?? .zero
                largest[file.identity] = CGSize(
                    width: max(known.width, frame.width * hypot(map.xx, map.yx)),
                    height: max(known.height, frame.height * hypot(map.xy, map.yy)))
            }
        }
        // Resolution matters on paper alone.
        for file in files where !isForSVG {
            let resolution = Self.resolution(of: file, at: largest[file.identity] ?? .zero)
            guard resolution < Self.lowestDPI - 0.5 else { continue }
            warnings.append(
                Diagnostic(
                    .lowResolution,
                    "picture \(file.name.quoted) has \(resolution.rounded().brief) dpi at its size on the page, and will print coarse; use a larger one"
                ))
        }
    }

    package func placed(on page: Page) throws(Diagnostic) -> Page {
        var made: [String: EmbeddedPicture] = [:]
        let pictures = try page.seenPictures(bleed: bleed).map { seen throws(Diagnostic) -> (any Picture)? in
            let window = seen.window
            guard !window.isEmpty else { return nil }
            if let pdf = seen.picture as? PDFPicture { return try part(window, of: pdf) }
            guard let file = seen.picture as? PictureFile, !file.isVector else { return seen.picture }
            return try embed(file, seen: seen, window: window, made: &made)
        }
        return page.replacingPictures(with: pictures)
    }

    private func embed(_ file: PictureFile, seen: SeenPicture, window: CGRect, made: inout [String: EmbeddedPicture])
        throws(Diagnostic) -> EmbeddedPicture
    {
        let ownSize = storedSize(of: file, at: seen.size)
        let crop = dpi > 0 ? PictureCrop(of: seen, window: window, size: ownSize, orientation: file.orientation) : nil
        let size = crop == nil ? storedSize(of: file, at: largest[file.identity] ?? seen.size) : ownSize
        let identity = "\(file.identity) \(size) \(crop?.identity ?? "")"
        if let known = made[identity] { return known }
        let picture = try cache.value(for: "embedded \(identity) \(isForSVG)") { () throws(Diagnostic) in
            let picture = try EmbeddedPicture(file, size: size, crop: crop, identity: identity, keepsPixels: isForSVG)
            return (picture, picture.byteCount)
        }
        made[identity] = picture
        return picture
    }

    private func part(_ window: CGRect, of pdf: PDFPicture) throws(Diagnostic) -> PDFPicture {
        guard !window.holds(.unitSquare, slack: 0.005) else { return pdf }
        return try cache.value(for: "\(pdf.identity) \(window)") { () throws(Diagnostic) in
            let part = try pdf.showingOnly(window)
            return (part, part.byteCount)
        }
    }

    private func storedSize(of file: PictureFile, at size: CGSize) -> PixelSize {
        let resolution = Self.resolution(of: file, at: size)
        let longest = max(file.storedSize.width, file.storedSize.height)
        let factor = min(dpi > 0 && resolution > 1.5 * dpi ? dpi / resolution : 1, CGFloat(Limits.outputSide) / longest)
        return PixelSize(file.storedSize.width * factor, file.storedSize.height * factor)
    }

    private static func resolution(of file: PictureFile, at size: CGSize) -> CGFloat {
        let inches = file.orientation.upright(CGSize(width: size.width / 72, height: size.height / 72))
        return min(file.storedSize.width / inches.width, file.storedSize.height / inches.height)
    }
}
