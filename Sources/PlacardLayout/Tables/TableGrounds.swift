import Foundation

/// The stripes or the rounded bands that lie under a table's rows.
struct TableGrounds {
    private let paint: ResolvedStyle
    private let bands: TableAppearance.Bands?

    /// `nil` for a table that has neither.
    init?(_ style: TableStyle) {
        guard let paint = style.stripe else { return nil }
        self.paint = paint
        bands = style.bands
    }

    /// What is left of a split row has no gap above it.
    func draw(under rows: [CGRect], hasGap: Bool = true, areMany: Bool = false, on canvas: Canvas) {
        guard let bands else {
            for row in rows { canvas.add(.fill(row, with: paint)) }
            return
        }
        // A broad line with round joins makes a low band from 8 numbers, where its outline takes 36.
        var spines = Path()
        for row in rows {
            let band = row.divided(atDistance: hasGap ? bands.gap : 0, from: .minYEdge).remainder
            if areMany, band.height > 2 * bands.radius, band.height < 3.9 * bands.radius {
                spines.addRect(band.insetBy(dx: bands.radius, dy: bands.radius))
            } else {
                let outline = RoundedRectangle(cornerRadius: bands.radius, style: .circular).path(in: band)
                canvas.add(.fill(outline, paint, box: band, isEvenOdd: false))
            }
        }
        guard !spines.elements.isEmpty else { return }
        canvas.add(
            .stroke(spines, paint, box: spines.boundingRect, StrokeStyle(lineWidth: 2 * bands.radius, lineJoin: .round))
        )
    }
}
