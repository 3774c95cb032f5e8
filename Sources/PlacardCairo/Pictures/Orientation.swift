import Foundation
import PlacardLayout

/// How a picture's stored pixels are turned or mirrored to stand upright.
struct Orientation {
    /// From the stored picture's unit square to the upright one's.
    private let unitMap: Transform

    init(exif value: Int) {
        unitMap =
            switch value {
            case 2: Transform(xx: -1, x0: 1)
            case 3: Transform(xx: -1, yy: -1, x0: 1, y0: 1)
            case 4: Transform(yy: -1, y0: 1)
            case 5: Transform(xx: 0, yx: 1, xy: 1, yy: 0)
            case 6: Transform(xx: 0, yx: 1, xy: -1, yy: 0, x0: 1)
            case 7: Transform(xx: 0, yx: -1, xy: -1, yy: 0, x0: 1, y0: 1)
            case 8: Transform(xx: 0, yx: -1, xy: 1, yy: 0, y0: 1)
            default: .identity
            }
    }

    /// Swaps the sides if the picture lies on its side. It is its own inverse.
    func upright(_ size: CGSize) -> CGSize { unitMap.xx == 0 ? CGSize(width: size.height, height: size.width) : size }

    /// From stored pixels, `size` of them, to the upright picture in `frame`.
    func map(from size: CGSize, to frame: CGRect) -> Transform {
        Transform(xx: 1 / size.width, yy: 1 / size.height).then(unitMap)
            .then(Transform(xx: frame.width, yy: frame.height, x0: frame.minX, y0: frame.minY))
    }
}
