import Foundation

extension Page {
    /// The page's items, with those that touch its edge run on past it by `bleed`. Text does not move.
    func items(bleeding bleed: CGFloat) -> [DisplayItem] {
        bleed > 0 ? Bleed(trim: bounds, amount: bleed).extend(items, clip: nil) : items
    }
}

private struct Bleed {
    let trim: CGRect
    let amount: CGFloat

    /// A5 is 419.53 points wide, and a view that is 420 or 419 wide was still meant to touch its edge.
    private static let reach: CGFloat = 0.6

    func extend(_ items: [DisplayItem], clip: CGRect?) -> [DisplayItem] {
        items.map { item in
            switch item {
            case .fill(let path, let style, let box, let isEvenOdd):
                return .fill(stretched(path), style, box: box, isEvenOdd: isEvenOdd)
            case .picture(let picture, let frame):
                let visible = frame.intersection(clip ?? frame)
                guard !visible.isEmpty, stretched(visible) != visible else { return item }
                // The clip keeps the larger picture off its neighbours inside the card.
                return .group(.clip(Path(stretched(visible))), [.picture(picture, enlarged(frame, visible: visible))])
            case .group(.clip(let path, let mayCutText), let members):
                // What a curved clip holds cannot reach the bleed, so it stays as it is.
                guard let rect = path.rect else { return item }
                return .group(
                    .clip(stretched(path), mayCutText: mayCutText),
                    extend(members, clip: rect.intersection(clip ?? rect)))
            case .group(.transform, _):
                return item
            case .group(let effect, let members):
                return .group(effect, extend(members, clip: clip))
            default:
                return item
            }
        }
    }

    private func stretched(_ path: Path) -> Path { path.rect.map { Path(stretched($0)) } ?? path }

    private func stretched(_ rect: CGRect) -> CGRect {
        guard rect.intersects(trim) else { return rect }
        let left = rect.minX <= Self.reach ? min(rect.minX, -amount) : rect.minX
        let top = rect.minY <= Self.reach ? min(rect.minY, -amount) : rect.minY
        let right = rect.maxX >= trim.maxX - Self.reach ? max(rect.maxX, trim.maxX + amount) : rect.maxX
        let bottom = rect.maxY >= trim.maxY - Self.reach ? max(rect.maxY, trim.maxY + amount) : rect.maxY
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }

    /// The least enlargement, in proportion, that covers the bleed beside the picture's visible part.
    private func enlarged(_ frame: CGRect, visible: CGRect) -> CGRect {
        let needed = frame.union(stretched(visible))
        let scale = max(needed.width / frame.width, needed.height / frame.height)
        return needed.insetBy(
            dx: (needed.width - frame.width * scale) / 2, dy: (needed.height - frame.height * scale) / 2)
    }
}
