import CPictures
import Foundation
import PlacardLayout

/// The pixels of a picture that a page shows: a rectangle of them, less the cells inside it that a shape or another view hides.
/// Coordinates are pixels in the stored orientation.
struct PictureCrop {
    private static let cell: Int = 8
    /// Readers smooth a picture across this many pixels.
    private static let margin: CGFloat = 2
    /// Slightly rounded corners hide too little to be worth encoding a photo again.
    private static let mostIgnoredCells: Int = 16

    let window: CGRect
    /// For each cell, row by row; empty if none is hidden.
    private var isHidden: [Bool] = []
    private let columns: Int

    /// `nil` if all of it shows.
    init?(of seen: SeenPicture, window shown: CGRect, size: PixelSize, orientation: Orientation) {
        let whole = CGRect(x: 0, y: 0, width: size.width, height: size.height)
        let toUnitSquare = orientation.map(from: whole.size, to: .unitSquare)
        let exact = toUnitSquare.inverse.bounds(of: shown)
        let rounded = exact.grown(by: -min(0.01, exact.width / 4, exact.height / 4)).integral.intersection(whole)
        guard !rounded.isEmpty else { return nil }
        window = rounded.holds(whole, slack: 1) ? whole : rounded
        columns = (Int(window.width) + Self.cell - 1) / Self.cell
        let rows = (Int(window.height) + Self.cell - 1) / Self.cell
        var hidden = [Bool](repeating: false, count: columns * rows)
        let (window, columns) = (window, columns)
        func survey(_ across: Range<Int>, _ down: Range<Int>) {
            let area = toUnitSquare.bounds(of: Self.rect(across, down, in: window).grown(by: Self.margin)).intersection(
                shown)
            guard area.isNull || !seen.surelyShowsAll(of: area.grown(by: -1e-6)) else { return }
            let isOneCell = across.count == 1 && down.count == 1
            if area.isNull || seen.surelyShowsNone(of: area) || isOneCell && !seen.showsAny(of: area) {
                for row in down { for column in across { hidden[row * columns + column] = true } }
            } else if across.count > down.count {
                for half in across.halves { survey(half, down) }
            } else if !isOneCell {
                for half in down.halves { survey(across, half) }
            }
        }
        survey(0..<columns, 0..<rows)
        if hidden.count(where: \.self) > min(Self.mostIgnoredCells, hidden.count / 100) { isHidden = hidden }
        if window == whole, isHidden.isEmpty { return nil }
    }

    var isRectangle: Bool { isHidden.isEmpty }

    /// Differs between crops.
    var identity: String { "\(window) \(Data(isHidden.map { $0 ? 1 : 0 }).digest)" }

    /// The window, with a hole for each run of hidden cells.
    var outline: Path {
        Path { path in
            path.addRect(window)
            for row in 0..<isHidden.count / columns {
                for run in hiddenRuns(inRow: row) { path.addRect(Self.rect(run, row..<row + 1, in: window)) }
            }
        }
    }

    /// A hidden pixel takes the colour of one that shows, so that no fringe appears at the edge.
    func apply(to whole: Bitmap) throws(CodecFailure) -> Bitmap {
        let part = try Bitmap(size: PixelSize(window.width, window.height), hasAlpha: whole.raw.has_alpha)
        let (width, height) = (part.size.width, part.size.height)
        let source = UnsafeMutableRawPointer(whole.raw.pixels).assumingMemoryBound(to: UInt32.self)
        let target = UnsafeMutableRawPointer(part.raw.pixels).assumingMemoryBound(to: UInt32.self)
        for y in 0..<height {
            let row = target + y * width
            row.update(from: source + (Int(window.minY) + y) * whole.size.width + Int(window.minX), count: width)
            for run in isHidden.isEmpty ? [] : hiddenRuns(inRow: y / Self.cell) {
                let (start, end) = (run.lowerBound * Self.cell, min(width, run.upperBound * Self.cell))
                let color = start > 0 ? row[start - 1] : end < width ? row[end] : 0xFF80_8080
                (row + start).update(repeating: color, count: end - start)
            }
        }
        return part
    }

    private func hiddenRuns(inRow row: Int) -> [Range<Int>] {
        let start = row * columns
        return isHidden[start..<start + columns].split(separator: false).map {
            $0.startIndex - start..<$0.endIndex - start
        }
    }

    private static func rect(_ across: Range<Int>, _ down: Range<Int>, in window: CGRect) -> CGRect {
        CGRect(
            x: across.lowerBound * cell, y: down.lowerBound * cell, width: across.count * cell,
            height: down.count * cell
        )
        .offsetBy(dx: window.minX, dy: window.minY).intersection(window)
    }
}

extension Range<Int> {
    fileprivate var halves: [Range<Int>] { [lowerBound..<lowerBound + count / 2, lowerBound + count / 2..<upperBound] }
}
