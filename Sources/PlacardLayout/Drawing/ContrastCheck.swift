import Foundation

extension Page {
    /// A warning for the first text that has the colour of what lies behind it.
    func contrastWarning() -> Diagnostic? {
        var check = ContrastCheck()
        return check.hiddenText(in: items, transform: .identity, clip: bounds, opacity: 1).map {
            .warning(
                .layout, "text \($0.quoted) cannot be seen against its ground; change its colour, or the colour scheme")
        }
    }
}

/// Judges plain colours alone. Text over a picture or a gradient, or with a shadow, is left to the eye.
private struct ContrastCheck {
    private struct Ground {
        let bounds: CGRect
        /// `nil` where the colour is not known.
        var fill: (color: RGBA, path: Path, transform: Transform, isEvenOdd: Bool)?
    }

    private var grounds: [Ground] = []
    /// Of the opaque grounds. Most text is near none of them, and needs no search.
    private var colors: [RGBA] = []

    mutating func hiddenText(
        in items: [DisplayItem], transform: Transform, clip: CGRect, opacity: Double, isJudged: Bool = true
    ) -> String? {
        func shown(_ rect: CGRect) -> CGRect { transform.bounds(of: rect).intersection(clip) }
        for item in items {
            switch item {
            case .fill(let path, let style, _, let isEvenOdd):
                var ground = Ground(bounds: shown(path.boundingRect))
                if case .solid(let color) = style.paint {
                    ground.fill = (color.faded(to: opacity), path, transform, isEvenOdd)
                    if color.alpha > 0.9, colors.count < 64, !colors.contains(color) { colors.append(color) }
                }
                grounds.append(ground)
            case .stroke(let path, _, _, let line) where line.lineWidth > 4:
                grounds.append(
                    Ground(bounds: shown(path.boundingRect.insetBy(dx: -line.lineWidth, dy: -line.lineWidth))))
            case .picture(_, let frame): grounds.append(Ground(bounds: shown(frame)))
            case .glyphs(let run): if isJudged, isHidden(run, transform: transform) { return run.text }
            case .group(let effect, let members):
                var inner = (transform: transform, clip: clip, opacity: opacity, isJudged: isJudged)
                switch effect {
                case .transform(let map): inner.transform = map.then(transform)
                case .clip(let path): inner.clip = shown(path.boundingRect)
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
            case .stroke, .link, .anchor: break
            }
        }
        return nil
    }

    private func isHidden(_ run: GlyphRun, transform: Transform) -> Bool {
        // Faint text is meant to be so.
        guard case .solid(let ink) = run.style.paint, ink.alpha > 0.5, colors.contains(where: ink.isNear),
            !run.typeface.hasColor,
            !run.text.allSatisfy(\.isWhitespace)
        else { return false }
        let frame = run.inkFrame
        let middle = transform.apply(to: UnitPoint.center.point(in: frame))
        // Bounds alone rule out most, such as a white credit on a photo.
        let likeliest = grounds.last { $0.bounds.contains(middle) && $0.fill.map { ink.isNear($0.color) } != false }
        guard likeliest?.fill != nil else { return false }
        return [0.1, 0.5, 0.9].allSatisfy { share in
            color(at: transform.apply(to: UnitPoint(x: share, y: 0.5).point(in: frame))).map(ink.isNear) == true
        }
    }

    private func color(at point: CGPoint) -> RGBA? {
        var sum = (red: 0.0, green: 0.0, blue: 0.0)
        var left = 1.0
        for ground in grounds.reversed() where ground.bounds.contains(point) {
            guard let (color, path, transform, isEvenOdd) = ground.fill else { return nil }
            guard (transform == .identity ? path : path.applying(transform)).contains(point, eoFill: isEvenOdd) else {
                continue
            }
            let share = left * color.alpha
            sum = (sum.red + share * color.red, sum.green + share * color.green, sum.blue + share * color.blue)
            left -= share
            if left < 0.01 { return RGBA(sum.red, sum.green, sum.blue, 1) }
        }
        return nil
    }
}

extension RGBA {
    fileprivate func isNear(_ other: RGBA) -> Bool {
        max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue)) < 0.12
    }
}
