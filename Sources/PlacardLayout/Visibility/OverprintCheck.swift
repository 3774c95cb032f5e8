import Foundation

/// Finds text that cannot be read for what lies under it. It meets a page's items from the front to the back.
struct OverprintCheck {
    private struct Line {
        let run: GlyphRun
        let frame: CGRect
        let color: RGBA
        /// What lies over it.
        let covers: [Sight.Cover]
    }

    private var lines: [Line] = []

    /// Text that is faint or slanted is a watermark or a stamp, and is meant to cross other text.
    mutating func add(_ run: GlyphRun, at place: SightWalk.Place) {
        guard case .solid(let color) = run.style.paint, color.alpha * place.opacity > 0.5, place.transform.keepsAxes,
            !run.isMeantToBeHidden
        else { return }
        let frame = place.sight.window(on: place.transform.bounds(of: run.inkFrame))
        if !frame.isEmpty { lines.append(Line(run: run, frame: frame, color: color, covers: place.sight.covers)) }
    }

    /// An error for the first text that lies on another of about its size and colour.
    func faultAmongTexts() -> Diagnostic? {
        let order = lines.indices.sorted { lines[$0].frame.minY < lines[$1].frame.minY }
        let frames = order.map { lines[$0].frame }
        for (place, frame) in frames.enumerated() {
            for next in place + 1..<frames.count {
                guard frames[next].minY < frame.maxY else { break }
                guard let shared = Self.overlap(frame, frames[next]) else { continue }
                let (over, under) = (lines[min(order[place], order[next])], lines[max(order[place], order[next])])
                guard over.run.box != under.run.box, over.run.text != under.run.text, !over.run.text.trimmed.isEmpty,
                    under.run.text.contains(where: { $0.isLetter || $0.isNumber }),
                    abs(over.color.lightness - under.color.lightness) < 0.55,
                    Sight(covers: under.covers.filter(\.isOpaque)).showsAny(of: shared)
                else { continue }
                return Diagnostic(
                    .overflow, "text \(over.run.text.quoted) prints over \(under.run.text.quoted); give it more room")
            }
        }
        return nil
    }

    /// An error for the first text so far that lies on a placed page's letters, or on a ground of its own lightness.
    func fault(on picture: any Picture, in frame: CGRect, at place: SightWalk.Place) -> Diagnostic? {
        guard !picture.printedMarks.isEmpty, place.opacity > 0.5 else { return nil }
        let map = Transform(unitSquareTo: frame).then(place.transform)
        let marks = picture.printedMarks.map { $0.moved(by: map) }
        let sight = Sight(clips: place.sight.clips, covers: place.sight.covers.filter(\.isOpaque))
        for line in lines.reversed() where !line.run.text.trimmed.isEmpty {
            let near = marks.filter { $0.bounds.touches(line.frame) }
            let crossed = near.filter { $0.isLetter }.compactMap {
                Self.overlap($0.bounds, line.frame, leastWidth: 0.2)
            }
            let isLost = stride(
                from: line.frame.minX + line.frame.height / 2, to: line.frame.maxX, by: max(1, line.frame.height)
            ).contains { x in
                let point = CGPoint(x: x, y: line.frame.midY)
                let ground = near.last { !$0.isLetter && $0.bounds.contains(point) }?.lightness
                return ground.map { abs($0 - line.color.lightness) < 0.15 } == true
                    && sight.showsAll(of: CGRect(origin: point, size: .zero))
            }
            guard isLost || crossed.count(where: sight.showsAny) >= 2 else { continue }
            return Diagnostic(
                .overflow,
                "text \(line.run.text.quoted) cannot be read on the \(isLost ? "artwork" : "text") of \(picture.name.quoted); move it, or set margins that keep it clear"
            )
        }
        return nil
    }

    /// Where two lines of about one size lie on each other, by more than a touch.
    private static func overlap(_ first: CGRect, _ second: CGRect, leastWidth: CGFloat = 0.5) -> CGRect? {
        guard first.touches(second) else { return nil }
        let shared = first.intersection(second)
        let (least, most) = (min(first.height, second.height), max(first.height, second.height))
        return most < 3 * least && shared.height > 0.12 * least && shared.width > leastWidth * least ? shared : nil
    }
}
