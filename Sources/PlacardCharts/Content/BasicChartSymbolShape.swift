import Foundation
import PlacardLayout

/// The shape of a point.
@nonexhaustive public enum BasicChartSymbolShape: CaseIterable, Sendable {
    case circle, square, triangle, diamond, plus, cross, pentagon

    /// All shapes have about the same area.
    func add(to path: inout Path, at center: CGPoint, area: CGFloat) {
        let radius = (area / .pi).squareRoot()
        func polygon(_ radii: [CGFloat], corners: Int, turn: Double) {
            let count = corners * radii.count
            for index in 0..<count {
                let angle = 2 * Double.pi * (Double(index) / Double(count) + turn)
                let reach = radius * radii[index % radii.count]
                let point = CGPoint(
                    x: center.x + reach * CGFloat(sin(angle)), y: center.y - reach * CGFloat(cos(angle)))
                if index == 0 { path.move(to: point) } else { path.addLine(to: point) }
            }
            path.closeSubpath()
        }
        switch self {
        case .circle:
            path.addEllipse(
                in: CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius))
        case .square: polygon([1.25], corners: 4, turn: 1 / 8)
        case .triangle: polygon([1.45], corners: 3, turn: 0)
        case .diamond: polygon([1.3], corners: 4, turn: 0)
        case .plus: polygon([1.4, 1.4, 0.55], corners: 4, turn: -1 / 24)
        case .cross: polygon([1.4, 1.4, 0.55], corners: 4, turn: 1 / 12)
        case .pentagon: polygon([1.15], corners: 5, turn: 0)
        }
    }
}
