import Foundation

/// How cards are prepared for a printer. Lengths are in points.
public struct PrintSetup: Hashable, Sendable {
    /// The edge over which a duplex printer turns the sheet.
    public enum Flip: Sendable {
        /// The sheet's long edge.
        case long
        /// The sheet's short edge.
        case short
    }

    /// The paper on which as many cards as fit are set, or `nil` for one card to a page.
    public var sheet: PageSize?
    /// The edge of the sheet that the printer cannot reach.
    public var sheetMargin: CGFloat
    /// How far whatever touches a card's edge runs on past it.
    public var bleed: CGFloat
    /// The distance between neighbouring cards' cut lines. It is never less than twice the bleed.
    public var gap: CGFloat
    /// Whether marks outside the cards show where to cut.
    public var hasCropMarks: Bool
    /// The edge over which the sheet is turned to print the backs.
    public var flip: Flip

    /// Describes a print job. The default changes nothing.
    public init(
        sheet: PageSize? = nil, sheetMargin: CGFloat = 0, bleed: CGFloat = 0, gap: CGFloat = 0,
        hasCropMarks: Bool = false,
        flip: Flip = .long
    ) {
        self.sheet = sheet
        self.sheetMargin = sheetMargin
        self.bleed = bleed
        self.gap = gap
        self.hasCropMarks = hasCropMarks
        self.flip = flip
    }
}
