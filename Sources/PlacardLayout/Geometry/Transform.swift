import Foundation

/// An affine map, with its terms named as Cairo names them.
package struct Transform: Hashable, Sendable {
    package var xx: CGFloat, yx: CGFloat, xy: CGFloat, yy: CGFloat, x0: CGFloat, y0: CGFloat

    package init(xx: CGFloat = 1, yx: CGFloat = 0, xy: CGFloat = 0, yy: CGFloat = 1, x0: CGFloat = 0, y0: CGFloat = 0) {
        self.xx = xx
        self.yx = yx
        self.xy = xy
        self.yy = yy
        self.x0 = x0
        self.y0 = y0
    }

    package init(unitSquareTo rect: CGRect) { self.init(xx: rect.width, yy: rect.height, x0: rect.minX, y0: rect.minY) }

    package static let identity: Transform = Transform()

    /// Whether an upright rectangle stays upright, though perhaps on its side.
    package var keepsAxes: Bool { max(abs(xy), abs(yx)) < 1e-9 || max(abs(xx), abs(yy)) < 1e-9 }

    /// How much it enlarges along the axis that it enlarges less.
    var leastScale: CGFloat { min(hypot(xx, yx), hypot(xy, yy)) }

    /// This map, with `pivot` in place of the origin.
    package func about(_ pivot: CGPoint) -> Transform {
        Transform(x0: -pivot.x, y0: -pivot.y).then(self).then(Transform(x0: pivot.x, y0: pivot.y))
    }

    /// Whether it leaves anything to draw. Cairo fails on one that does not.
    package var isInvertible: Bool { abs(xx * yy - xy * yx) > 1e-9 && (xx * yy - xy * yx).isFinite }

    /// Only for one that `isInvertible`.
    package var inverse: Transform {
        let area = xx * yy - xy * yx
        return Transform(x0: -x0, y0: -y0).then(Transform(xx: yy / area, yx: -yx / area, xy: -xy / area, yy: xx / area))
    }

    package static func rotation(_ angle: Angle, about pivot: CGPoint) -> Transform {
        let sine = CGFloat(sin(angle.radians))
        let cosine = CGFloat(cos(angle.radians))
        return Transform(xx: cosine, yx: sine, xy: -sine, yy: cosine).about(pivot)
    }

    package func then(_ next: Transform) -> Transform {
        let origin = next.apply(to: CGPoint(x: x0, y: y0))
        return Transform(
            xx: xx * next.xx + yx * next.xy, yx: xx * next.yx + yx * next.yy,
            xy: xy * next.xx + yy * next.xy, yy: xy * next.yx + yy * next.yy, x0: origin.x, y0: origin.y)
    }

    package func apply(to point: CGPoint) -> CGPoint {
        CGPoint(x: xx * point.x + xy * point.y + x0, y: yx * point.x + yy * point.y + y0)
    }

    /// The upright rectangle around the image of `rect`.
    package func bounds(of rect: CGRect) -> CGRect {
        let center = apply(to: CGPoint(x: rect.midX, y: rect.midY))
        let width = abs(xx) * rect.width + abs(xy) * rect.height
        let height = abs(yx) * rect.width + abs(yy) * rect.height
        return CGRect(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
    }
}
