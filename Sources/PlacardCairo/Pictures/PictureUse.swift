import Foundation
import PlacardLayout

/// A raster picture, and the largest size at which some pages show it.
struct PictureUse {
    let file: PictureFile
    let size: CGSize

    /// In an order that is the same on every run.
    static func all(on pages: [Page]) -> [PictureUse] {
        var uses: [String: PictureUse] = [:]
        for page in pages {
            page.forEachLeaf { item, _, _ in
                guard case .picture(let file as PictureFile, let frame) = item, !file.isVector else { return }
                let known = uses[file.identity]?.size ?? .zero
                let size = CGSize(width: max(known.width, frame.width), height: max(known.height, frame.height))
                uses[file.identity] = PictureUse(file: file, size: size)
            }
        }
        return uses.values.sorted { $0.file.identity < $1.file.identity }
    }
}
