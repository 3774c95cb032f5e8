import Foundation

extension Page {
    /// An error for the first text that has the colour of what lies behind it, and a warning for one that nearly has.
    func contrastFaults() -> [Diagnostic] {
        var check = ContrastCheck()
        let hidden = check.hiddenText(in: items, transform: .identity, clip: bounds, opacity: 1)
        let advice = "against its ground; change its colour, or the colour scheme"
        return [
            hidden.map { Diagnostic(.layout, "text \($0.quoted) cannot be seen \(advice)") },
            check.faintText.map { Diagnostic(.look, "text \($0.quoted) can hardly be seen \(advice)") },
        ].compactMap { $0 }
    }
}

/// Judges plain colours alone. Text over a picture or a gradient, or with a shadow, is left to the eye.
private struct ContrastCheck {
    private struct Ground {
        let bounds: CGRect
        /// `nil` where the colour is not known.
        var fill: (color: RGBA, region: Region)?
    }

    private var grounds: [Ground] = []
    /// Of the opaque grounds. Most text is near none of them, and needs no search.
    private var colors: [RGBA] = []
    private(set) var faintText: String?

    mutating func hiddenText(
        in items: [DisplayItem], transform: Transform, clip: CGRect, opacity: Double, isJudged: Bool = true
    ) -> String? {
        func shown(_ rect: CGRect) -> CGRect { transform.bounds(of: rect).intersection(clip) }
        for item in items {
            switch item {
            case .fill(let path, let style, _, let isEvenOdd):
                var ground = Ground(bounds: shown(path.boundingRect))
                if case .solid(let color) = style.paint {
                    ground.fill = (
                        color.faded(to: opacity), Region(filling: path, isEvenOdd: isEvenOdd, transform: transform)
                    )
                    if color.alpha > 0.9, colors.count < 64, !colors.contains(color) { colors.append(color) }
                }
                grounds.append(ground)
            case .stroke(let path, _, _, let line) where line.lineWidth > 4:
                grounds.append(
                    Ground(bounds: shown(path.boundingRect.insetBy(dx: -line.lineWidth, dy: -line.lineWidth))))
            case .picture(_, let frame): grounds.append(Ground(bounds: shown(frame)))
            case .glyphs(let run):
                guard isJudged, let contrast = leastContrast(of: run, transform: transform, clip: clip) else {
                    continue
                }
                if contrast < RGBA.sameColor { return run.text }
                // Translucent text is meant to be faint.
                if contrast < RGBA.nearColor, run.style.opacity.lowerBound * opacity > 0.5 {
                    faintText = faintText ?? run.text
                }
            case .group(let effect, let members):
                var inner = (transform: transform, clip: clip, opacity: opacity, isJudged: isJudged)
                switch effect {
                case .transform(let map): inner.transform = map.then(transform)
                case .clip(let path, _): inner.clip = shown(path.boundingRect)
                case .opacity(let factor): inner.opacity *= factor
                case .role, .modules: break
                case .shadow:
                    inner.isJudged = isJudged && members.contains { if case .fill = $0 { true } else { false } }
                case .blur, .mask, .recolor, .blend:
                    grounds.append(Ground(bounds: shown(members.inkBounds)))
                    continue
                }
                if let text = hiddenText(
                    in: members, transform: inner.transform, clip: inner.clip, opacity: inner.opacity,
                    isJudged: inner.isJudged)
                {
                    return text
                }
            case .stroke, .link, .anchor, .fault: break
            }
        }
        return nil
    }

    /// Between the text and its ground, anywhere along it; `nil` if it is surely enough.
    private func leastContrast(of run: GlyphRun, transform: Transform, clip: CGRect) -> Double? {
        guard case .solid(let ink) = run.style.paint, ink.alpha >= Opacity.unseen, colors.contains(where: ink.isNear),
            !run.typeface.hasColor, !run.isMeantToBeHidden
        else { return nil }
        let frame = transform.bounds(of: run.inkFrame)
        // Bounds alone rule out most, such as a white credit on a photo.
        let likeliest = grounds.last { ground in
            guard let color = ground.fill?.color else { return ground.bounds.holds(frame, slack: 0) }
            return ground.bounds.touches(frame) && ink.isNear(color)
        }
        guard likeliest?.fill != nil else { return nil }
        return zip(run.clusters, run.clusterSpans).compactMap { index, span in
            let middle = transform.apply(to: CGPoint(x: (span.start + span.end) / 2, y: run.inkFrame.midY))
            guard !run.paragraph.clusters[index].isSpace, clip.contains(middle) else { return nil }
            return color(at: middle).map(ink.distance)
        }.min()
    }

    private func color(at point: CGPoint) -> RGBA? {
        var sum = (red: 0.0, green: 0.0, blue: 0.0)
        var left = 1.0
        for ground in grounds.reversed() where ground.bounds.contains(point) {
            guard let (color, region) = ground.fill else { return nil }
            guard region.relation(to: CGRect(origin: point, size: .zero)) != .outside else { continue }
            let share = left * color.alpha
            sum = (sum.red + share * color.red, sum.green + share * color.green, sum.blue + share * color.blue)
            left -= share
            if left < 0.01 { return RGBA(sum.red, sum.green, sum.blue, 1) }
        }
        return nil
    }
}

extension RGBA {
    fileprivate static let sameColor: Double = 0.03
    fileprivate static let nearColor: Double = 0.12

    fileprivate func distance(to other: RGBA) -> Double {
        max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue))
    }

    fileprivate func isNear(_ other: RGBA) -> Bool { distance(to: other) < Self.nearColor }
}
