import Foundation

/// A change of colours: a row for each of red, green and blue, which weighs the three and adds a constant.
package struct ColorMatrix: Sendable {
    private static let luma: [Double] = [0.213, 0.715, 0.072]

    package let terms: [Double]

    init(_ term: (_ row: Int, _ column: Int) -> Double, adding constant: Double = 0) {
        terms = (0..<12).map { $0 % 4 == 3 ? constant : term($0 / 4, $0 % 4) }.map { $0.isFinite ? $0 : 0 }
    }

    static func scaling(by factor: Double, adding constant: Double) -> ColorMatrix {
        ColorMatrix({ $0 == $1 ? factor : 0 }, adding: constant)
    }

    static func saturation(_ amount: Double) -> ColorMatrix {
        ColorMatrix { luma[$1] * (1 - amount) + ($0 == $1 ? amount : 0) }
    }

    /// By the terms of SVG's `hueRotate`.
    static func hueRotation(_ angle: Angle) -> ColorMatrix {
        let turn: [[Double]] = [[-0.213, -0.715, 0.928], [0.143, 0.14, -0.283], [-0.787, 0.715, 0.072]]
        let kept = saturation(cos(angle.radians))
        return ColorMatrix { kept.terms[$0 * 4 + $1] + sin(angle.radians) * turn[$0][$1] }
    }

    func apply(to color: RGBA) -> RGBA {
        let parts = [0, 4, 8].map { (row: Int) -> Double in
            zip(terms[row...], [color.red, color.green, color.blue, 1]).map(*).reduce(0, +)
        }
        return RGBA(parts[0], parts[1], parts[2], color.alpha)
    }

    func apply(to item: DisplayItem) -> DisplayItem {
        switch item {
        case .fill(let path, let style, let box, let isEvenOdd):
            return .fill(path, style.recolored(apply), box: box, isEvenOdd: isEvenOdd)
        case .stroke(let path, let style, let box, let line):
            return .stroke(path, style.recolored(apply), box: box, line)
        case .glyphs(var run) where !run.typeface.hasColor:
            run.style = run.style.recolored(apply)
            return .glyphs(run)
        case .glyphs, .picture, .group(.recolor, _): return .group(.recolor(self), [item])
        case .group(.shadow(let color, let radius, let offset), let members):
            return .group(.shadow(apply(to: color), radius: radius, offset: offset), members.map(apply))
        case .group(.modules(var grid), let members):
            let ground = grid.groundLightness
            grid.groundLightness = apply(to: RGBA(ground, ground, ground, 1)).lightness
            return .group(.modules(grid), members.map(apply))
        case .group(let effect, let members): return .group(effect, members.map(apply))
        case .link, .anchor, .fault: return item
        }
    }
}
