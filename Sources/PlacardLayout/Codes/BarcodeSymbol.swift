import Foundation

/// An encoded barcode, which sizes and draws itself. Lengths are in modules unless they are a frame's.
struct BarcodeSymbol {
    private static let textSize: CGFloat = 9
    private static let bearerHeight: CGFloat = 3

    private let symbology: Barcode.Symbology
    private let marks: [CGRect]
    private let text: String
    private let showsText: Bool
    private let name: String
    /// With the quiet zones.
    private let extent: CGSize

    init(_ symbology: Barcode.Symbology, marks: [CGRect], text: String, showsText: Bool, name: String) {
        self.symbology = symbology
        self.marks = marks
        self.text = text
        self.showsText = showsText && symbology.isLinear
        self.name = name
        let bounds = marks.reduce(CGRect.zero) { $0.union($1) }
        let quiet = symbology.quietZone
        extent = CGSize(
            width: quiet.left + bounds.width + quiet.right,
            height: symbology.isLinear ? symbology.idealHeight : bounds.height + 2 * quiet.left)
    }

    func size(for proposal: ProposedViewSize, growsAcross: Bool, growsDown: Bool) -> CGSize {
        let ideal = symbology.idealModule
        guard symbology.isLinear else {
            let offered = [proposal.width.map { $0 / extent.width }, proposal.height.map { $0 / extent.height }]
            let module = min(offered.compactMap { $0 }.min() ?? ideal, growsAcross || growsDown ? .infinity : ideal)
            return CGSize(width: extent.width * module, height: extent.height * module)
        }
        let width = min(proposal.width ?? extent.width * ideal, growsAcross ? .infinity : extent.width * ideal)
        let natural = extent.height * (width.isFinite ? width / extent.width : ideal)
        return CGSize(width: width, height: min(proposal.height ?? natural, growsDown ? .infinity : natural))
    }

    func draw(in frame: CGRect, with pen: Pen) {
        let module = frame.width / extent.width
        let height = (frame.height / module + tolerance).rounded(.down)
        let textSize = showsText ? min(Self.textSize, 0.26 * height) : 0
        // A margin of one module above and below keeps a dark ground off the bars.
        let bars = (top: CGFloat(1), bottom: height - max(1, (1.25 * textSize).rounded(.up)))
        let quiet = symbology.quietZone
        var grid = ModuleGrid(
            module: module, leastModule: symbology.leastModule, name: name,
            clearArea: clearArea(in: frame, module: module, barsEnd: bars.bottom),
            extent: (extent.width, symbology.isLinear ? nil : extent.height))
        if symbology.isLinear { grid.barHeight = (bars.bottom - bars.top) * module }
        guard height.isFinite, !symbology.isLinear || bars.bottom > bars.top else {
            return grid.sizeFault(scale: 1).map(pen.report) ?? ()
        }
        let rects =
            symbology.isLinear
            ? self.bars(from: bars.top, to: bars.bottom, descent: (0.55 * textSize).rounded())
            : marks.map { $0.offsetBy(dx: 0, dy: quiet.left) }
        let map = Transform(xx: module, yy: module, x0: frame.minX + quiet.left * module, y0: frame.minY)
        pen.describing("\(pen.environment.words.barcode) \(text)") {
            pen.fill(Path(frame), with: Color.white, box: frame)
            pen.aligning(to: grid) {
                // One path, so that no seam shows between modules.
                pen.fill(
                    Path { path in for rect in rects { path.addRect(map.bounds(of: rect)) } }, with: Color.black,
                    box: frame)
                if showsText { drawText(at: bars.bottom, size: textSize, map: map, with: pen) }
            }
        }
    }

    private func bars(from top: CGFloat, to bottom: CGFloat, descent: CGFloat) -> [CGRect] {
        let groups = symbology.digitGroups
        let bars = marks.map { mark in
            // A retail code's guard bars reach down between its digits.
            let isGuard = !groups.isEmpty && !groups.contains { mark.minX >= $0.start && mark.maxX <= $0.end }
            return CGRect(x: mark.minX, y: top, width: mark.width, height: bottom - top + (isGuard ? descent : 0))
        }
        guard symbology == .itf14 else { return bars }
        // Bearers stop a slanted scan from reading only a part.
        let thickness = min(Self.bearerHeight, bottom - top)
        return bars
            + [top, bottom - thickness].map {
                CGRect(x: -symbology.quietZone.left, y: $0, width: extent.width, height: thickness)
            }
    }

    private func drawText(at top: CGFloat, size: CGFloat, map: Transform, with pen: Pen) {
        let whole = (
            count: text.count, start: CGFloat(0),
            end: extent.width - symbology.quietZone.left - symbology.quietZone.right
        )
        var rest = text[...]
        for group in symbology.digitGroups.isEmpty ? [whole] : symbology.digitGroups {
            let room = map.bounds(of: CGRect(x: group.start, y: top, width: group.end - group.start, height: size))
            let piece = String(rest.prefix(group.count).map { $0.isNewline || $0.asciiValue ?? 32 < 32 ? " " : $0 })
            rest = rest.dropFirst(group.count)
            func label(_ size: CGFloat) -> PreparedView {
                pen.prepare(Text(verbatim: piece).font(.system(size: size)).monospacedDigit().foregroundColor(.black))
            }
            let fitted = label(room.height * min(1, room.width / max(tolerance, label(room.height).size().width)))
            pen.draw(fitted, at: CGPoint(x: room.midX - fitted.size().width / 2, y: room.minY))
        }
    }

    /// A border or a rounded corner may take the outer part of the quiet zone.
    private func clearArea(in frame: CGRect, module: CGFloat, barsEnd: CGFloat) -> CGRect {
        guard symbology.isLinear else { return frame.grown(by: -0.5 * symbology.quietZone.left * module) }
        let bars = CGRect(x: frame.minX, y: frame.minY, width: frame.width, height: barsEnd * module)
        return bars.insetBy(dx: 2 * module, dy: 0.2 * bars.height)
    }
}
