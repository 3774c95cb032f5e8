import CGraphics
import Foundation
import PlacardLayout

/// A font file as Cairo draws it. Unlike a `PangoFont`, it may be used from any thread.
final class CairoTypeface: Typeface, @unchecked Sendable {
    /// Text is shaped at this size and scaled, which is exact because nothing is hinted.
    static let shapingSize: Double = 16

    let identity: String
    let family: String
    let metrics: FontMetrics
    let hasColor: Bool
    /// Its advance is in ems.
    let space: (glyph: UInt, advance: CGFloat)?
    /// Whether it is a lighter face, thickened to stand in for bold.
    let isThickened: Bool
    /// Fontconfig's description of it.
    let pattern: OpaquePointer
    private let face: OpaquePointer?
    /// HarfBuzz's font, which never changes and so may be read from any thread.
    private let shaper: OpaquePointer
    /// For a size of 1. It carries a synthetic slant, if there is one.
    private var matrix: cairo_matrix_t = cairo_matrix_t()

    init?(_ font: UnsafeMutablePointer<PangoFont>) {
        let fontconfigFont = UnsafeMutableRawPointer(font).assumingMemoryBound(to: PangoFcFont.self)
        guard let scaled = pango_cairo_font_get_scaled_font(OpaquePointer(font)),
            cairo_scaled_font_status(scaled) == CAIRO_STATUS_SUCCESS,
            let matched = pango_fc_font_get_pattern(fontconfigFont), let shaper = pango_font_get_hb_font(font),
            let pattern = FcPatternDuplicate(matched)
        else { return nil }
        self.pattern = pattern
        self.shaper = hb_font_reference(shaper)
        if let axes = Self.axesToRestate(of: shaper) {
            FcPatternDel(pattern, FC_FONT_VARIATIONS)
            FcPatternAddString(pattern, FC_FONT_VARIATIONS, axes)
            face = cairo_ft_font_face_create_for_pattern(pattern)
        } else {
            face = cairo_font_face_reference(cairo_scaled_font_get_font_face(scaled))
        }
        cairo_scaled_font_get_font_matrix(scaled, &matrix)
        cairo_matrix_scale(&matrix, 1 / Self.shapingSize, 1 / Self.shapingSize)

        var index = Int32(0)
        var isColored = FcBool(0)
        var isEmboldened = FcBool(0)
        var weight: Double = 0
        FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
        FcPatternGetBool(pattern, FC_COLOR, 0, &isColored)
        FcPatternGetBool(pattern, FC_EMBOLDEN, 0, &isEmboldened)
        FcPatternGetDouble(pattern, FC_WEIGHT, 0, &weight)
        let variations = pattern.fontString(FC_FONT_VARIATIONS) ?? ""
        identity = "\(pattern.fontString(FC_FILE) ?? "") \(index) \(weight) \(isEmboldened) \(matrix.xy) \(variations)"
        family = pattern.fontString(FC_FAMILY) ?? ""
        hasColor = isColored != 0
        isThickened = isEmboldened != 0

        var extents = hb_font_extents_t()
        hb_font_get_h_extents(shaper, &extents)
        var capHeight = extents.ascender * 3 / 4
        hb_ot_metrics_get_position(shaper, HB_OT_METRICS_TAG_CAP_HEIGHT, &capHeight)
        let ems: (Int32) -> CGFloat = { CGFloat(Self.ems($0)) }
        var blank = hb_codepoint_t()
        space =
            hb_font_get_nominal_glyph(shaper, 0x20, &blank) == 0
            ? nil : (UInt(blank), ems(hb_font_get_glyph_h_advance(shaper, blank)))
        metrics = FontMetrics(
            ascent: ems(extents.ascender), descent: -ems(extents.descender), capHeight: ems(capHeight))
    }

    deinit {
        cairo_font_face_destroy(face)
        FcPatternDestroy(pattern)
        hb_font_destroy(shaper)
    }

    func inkBounds(of glyph: UInt32) -> CGRect {
        var ink = hb_glyph_extents_t()
        guard !hasColor, hb_font_get_glyph_extents(shaper, glyph, &ink) != 0 else {
            return CGRect(x: 0, y: -metrics.capHeight, width: 1, height: metrics.capHeight)
        }
        let ems: (Int32) -> CGFloat = { CGFloat(Self.ems($0)) }
        return CGRect(x: ems(ink.x_bearing), y: -ems(ink.y_bearing), width: ems(ink.width), height: -ems(ink.height))
            .standardized
    }

    /// The place of a variable font on its axes, if any is below zero, as a slant is. Cairo loses such a value
    /// unless it is spelled out.
    private static func axesToRestate(of shaper: OpaquePointer) -> String? {
        var count = UInt32(0)
        let start = hb_font_get_var_coords_design(shaper, &count)
        let places = Array(UnsafeBufferPointer(start: start, count: Int(count)))
        guard places.contains(where: { $0 < 0 }) else { return nil }
        var axes = [hb_ot_var_axis_info_t](repeating: hb_ot_var_axis_info_t(), count: places.count)
        hb_ot_var_get_axis_infos(hb_font_get_face(shaper), 0, &count, &axes)
        return zip(axes, places).map { axis, place in
            withUnsafeBytes(of: axis.tag.bigEndian) { "\(String(decoding: $0, as: UTF8.self))=\(place)" }
        }.joined(separator: ",")
    }

    static func ems(_ pangoUnits: Int32) -> Float { Float(pangoUnits) / Float(shapingSize * Double(PANGO_SCALE)) }

    func select(in cairo: OpaquePointer?, size: Double, as copy: OpaquePointer? = nil) {
        var sized = matrix
        cairo_matrix_scale(&sized, size, size)
        cairo_set_font_face(cairo, copy ?? face)
        cairo_set_font_matrix(cairo, &sized)
    }

    /// Hinting would make image and PDF surfaces lay text out differently.
    static func withUnhintedOptions(_ use: (OpaquePointer?) -> Void) {
        let options = cairo_font_options_create()
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        use(options)
        cairo_font_options_destroy(options)
    }
}
