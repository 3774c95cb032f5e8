import CGraphics
import Foundation
import PlacardLayout

/// Shapes paragraphs with Pango, and remembers the recent ones. One thread uses it at a time.
final class PangoShaper: TextShaper {
    private struct Request: Hashable {
        /// Worked out once for three look-ups, and compared first.
        private let digest: Int
        private let spans: [TextSpan]
        private let direction: LayoutDirection?

        init(spans: [TextSpan], direction: LayoutDirection?) {
            var hasher = Hasher()
            for index in spans.indices {
                spans[index].utf8.withUnsafeBytes { hasher.combine(bytes: $0) }
                hasher.combine(spans[index].font.weight)
            }
            (digest, self.spans, self.direction) = (hasher.finalize(), spans, direction)
        }

        func hash(into hasher: inout Hasher) { hasher.combine(digest) }
    }

    /// What Pango's division of a printable ASCII text depends on.
    private struct PlainText: Hashable {
        let font: FontRequest
        let hasLetters: Bool
    }

    private static let cacheBytes: Int = 64 << 10

    private let catalog: FontCatalog
    private let fontMap: UnsafeMutablePointer<PangoFontMap>?
    private let context: OpaquePointer?
    private var descriptions: [FontRequest: OpaquePointer] = [:]
    private var knownMetrics: [FontRequest: FontMetrics] = [:]
    private var faults: [String?: Diagnostic?] = [:]
    private var typefaces: [UnsafeMutablePointer<PangoFont>: CairoTypeface] = [:]
    /// The one item that such a text is; `nil` where a font lacks some of those characters.
    private var plainItems: [PlainText: UnsafeMutablePointer<PangoItem>?] = [:]
    /// Two generations: what was used since the last turnover survives the next one.
    private var recent: [Request: ShapedParagraph] = [:]
    private var older: [Request: ShapedParagraph] = [:]
    private var recentBytes: Int = 0

    /// Chooses between the regional forms of a script, such as Chinese and Japanese.
    var language: String = "" {
        didSet {
            guard language != oldValue else { return }
            pango_context_set_language(context, pango_language_from_string(language))
            recent = [:]
            older = [:]
            forgetPlainItems()
        }
    }

    init(catalog: FontCatalog) {
        self.catalog = catalog
        fontMap = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
        pango_fc_font_map_set_config(OpaquePointer(fontMap), catalog.configuration)
        context = pango_font_map_create_context(fontMap)
        pango_context_set_round_glyph_positions(context, 0)
        CairoTypeface.withUnhintedOptions { pango_cairo_context_set_font_options(context, $0) }
    }

    deinit {
        forgetPlainItems()
        for description in descriptions.values { pango_font_description_free(description) }
        for font in typefaces.keys { g_object_unref(font) }
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(fontMap)
    }

    func fault(inFamily family: String?) -> Diagnostic? {
        if let known = faults[family] { return known }
        let design = family.flatMap { ["serif", "monospace", "rounded"].contains($0) && !catalog.isEmpty ? $0 : nil }
        let fault =
            if let design, let face = typeface(of: FontRequest(design: design)) {
                FontCatalog.fault(inDesign: design, shownBy: face)
            } else { catalog.fault(inFamily: family ?? catalog.defaultFamily) }
        faults[family] = fault
        return fault
    }

    func metrics(of request: FontRequest) -> FontMetrics {
        if let known = knownMetrics[request] { return known }
        let result = typeface(of: request)?.metrics ?? FontMetrics(ascent: 1, descent: 0.2, capHeight: 0.7)
        knownMetrics[request] = result
        return result
    }

    func has(feature: String, in request: FontRequest) -> Bool {
        let face = typeface(of: request)
        guard let font = typefaces.first(where: { $0.value === face })?.key else { return false }
        let shaper = hb_font_get_face(pango_font_get_hb_font(font))
        return ["GSUB", "GPOS"].map { (name: String) in hb_tag_from_string(name, -1) }.contains { table in
            var count = hb_ot_layout_table_get_feature_tags(shaper, table, 0, nil, nil)
            var tags = [hb_tag_t](repeating: 0, count: Int(count))
            hb_ot_layout_table_get_feature_tags(shaper, table, 0, &count, &tags)
            return tags.contains(hb_tag_from_string(feature, -1))
        }
    }

    func hyphenPatterns(for language: Locale.Language) throws(Diagnostic) -> (any HyphenPatterns)? {
        try HyphenDictionary.shared(for: language)
    }

    func shape(_ spans: [TextSpan], direction: LayoutDirection?) -> ShapedParagraph {
        let request = Request(spans: spans, direction: direction)
        if let known = recent[request] { return known }
        var utf8: [UInt8] = []
        let fonts = spans.map { span in
            utf8 += span.utf8
            return (span.font, utf8.count - span.utf8.count..<utf8.count)
        }
        let paragraph = older[request] ?? shape(utf8: utf8, fonts: fonts, direction: direction)
        if recentBytes > Self.cacheBytes {
            older = recent
            recent = [:]
            recentBytes = 0
        }
        recent[request] = paragraph
        recentBytes += utf8.count + 16
        return paragraph
    }

    private func shape(
        utf8: [UInt8], fonts: [(request: FontRequest, bytes: Range<Int>)], direction: LayoutDirection? = nil
    ) -> ShapedParagraph {
        var builder = ParagraphBuilder(utf8: utf8)
        guard !utf8.isEmpty, !catalog.isEmpty else { return builder.finish(isRightToLeft: false) }
        if fonts.count == 1, direction != .rightToLeft, let item = plainItem(for: utf8, in: fonts[0].request) {
            return (utf8.map { CChar(bitPattern: $0) } + [0]).withUnsafeBufferPointer { text in
                builder.findBreaks(in: text)
                builder.add(item, of: text, span: 0, typeface: item.pointee.analysis.font.flatMap(typeface(for:)))
                return builder.finish(isRightToLeft: false)
            }
        }
        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        for font in fonts where !font.bytes.isEmpty { set(font.request, for: font.bytes, in: attributes) }
        // Pango reads up to a terminator in places, whatever length it is told.
        return (utf8.map { CChar(bitPattern: $0) } + [0]).withUnsafeBufferPointer { text in
            let isRightToLeft =
                direction.map { $0 == .rightToLeft }
                ?? (pango_find_base_dir(text.baseAddress, Int32(utf8.count)) == PANGO_DIRECTION_RTL)
            func itemize() -> UnsafeMutablePointer<GList>? {
                pango_itemize_with_base_dir(
                    context, isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR, text.baseAddress, 0,
                    Int32(utf8.count), attributes, nil)
            }
            var items = itemize()
            if unifyWords(of: utf8, items: items, fonts: fonts, in: attributes) {
                g_list_free_full(items) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) }
                items = itemize()
            }
            defer { g_list_free(items) }
            builder.findBreaks(in: text)
            var span = 0
            for link in sequence(first: items, next: { $0?.pointee.next.map { $0 } }) {
                guard let item = link?.pointee.data?.assumingMemoryBound(to: PangoItem.self) else { continue }
                defer { pango_item_free(item) }
                while span < fonts.count - 1, fonts[span].bytes.upperBound <= item.pointee.offset { span += 1 }
                let typeface = item.pointee.analysis.font.flatMap(typeface(for:))
                addFeatures(to: item, request: fonts[span].request, family: typeface?.family)
                builder.add(item, of: text, span: span, typeface: typeface)
            }
            return builder.finish(isRightToLeft: isRightToLeft)
        }
    }

    /// Most texts are printable ASCII in one font, and need not be divided each time.
    private func plainItem(for utf8: [UInt8], in request: FontRequest) -> UnsafeMutablePointer<PangoItem>? {
        let printable: Range<UInt8> = 0x20..<0x7F
        let isLetter: (UInt8) -> Bool = { (0x61...0x7A).contains($0 | 0x20) }
        guard utf8.allSatisfy(printable.contains), utf8[0] != 0x20 else { return nil }
        let kind = PlainText(font: request, hasLetters: utf8.contains(where: isLetter))
        let item =
            plainItems[kind]
            ?? {
                let sample = String(
                    decoding: printable.reversed().filter { kind.hasLetters || !isLetter($0) }, as: UTF8.self)
                plainItems[kind] = .some(onlyItem(of: sample, in: request))
                return plainItems[kind] ?? nil
            }()
        item?.pointee.length = Int32(utf8.count)
        item?.pointee.num_chars = Int32(utf8.count)
        return item
    }

    private func onlyItem(of text: String, in request: FontRequest) -> UnsafeMutablePointer<PangoItem>? {
        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        set(request, for: 0..<text.utf8.count, in: attributes)
        let items = pango_itemize_with_base_dir(
            context, PANGO_DIRECTION_LTR, text, 0, Int32(text.utf8.count), attributes, nil)
        defer { g_list_free_full(items) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) } }
        guard g_list_length(items) == 1,
            let item = pango_item_copy(items?.pointee.data.assumingMemoryBound(to: PangoItem.self))
        else { return nil }
        addFeatures(to: item, request: request, family: item.pointee.analysis.font.flatMap(typeface(for:))?.family)
        return item
    }

    private func forgetPlainItems() {
        for item in plainItems.values { pango_item_free(item) }
        plainItems = [:]
    }

    private func set(_ request: FontRequest, for bytes: Range<Int>, in attributes: OpaquePointer?) {
        let attribute = pango_attr_font_desc_new(description(of: request))
        attribute?.pointee.start_index = guint(bytes.lowerBound)
        attribute?.pointee.end_index = guint(bytes.upperBound)
        pango_attr_list_insert(attributes, attribute)
    }

    /// Gives each word that would mix fonts the first that has all of it. Returns whether there was one.
    private func unifyWords(
        of utf8: [UInt8], items: UnsafeMutablePointer<GList>?, fonts: [(request: FontRequest, bytes: Range<Int>)],
        in attributes: OpaquePointer?
    ) -> Bool {
        guard utf8.contains(where: { $0 >= 0x80 }) else { return false }
        var hasChanged = false
        for word in MixedWords(in: utf8, items: items, spanStarts: Set(fonts.map(\.bytes.lowerBound))).words {
            for font in fonts where font.bytes.overlaps(word.bytes) {
                let choices = pango_context_load_fontset(
                    context, description(of: font.request), pango_context_get_language(context))
                defer { g_object_unref(choices) }
                guard let family = MixedWords.family(for: word, in: choices) else { continue }
                var request = font.request
                request.family = family
                set(request, for: word.bytes.clamped(to: font.bytes), in: attributes)
                hasChanged = true
            }
        }
        return hasChanged
    }

    private func addFeatures(to item: UnsafeMutablePointer<PangoItem>, request: FontRequest, family: String?) {
        // Inter's contextual forms would show "->" as an arrow and the x of "4x4" as a times sign.
        let features =
            (family == "Inter" ? ["calt=0"] : []) + (request.hasTabularDigits ? ["tnum"] : []) + request.features
        guard !features.isEmpty else { return }
        item.pointee.analysis.extra_attrs = g_slist_prepend(
            item.pointee.analysis.extra_attrs, pango_attr_font_features_new(features.joined(separator: ",")))
    }

    /// The first font of a space is the family's own, or the one that stands in for it.
    private func typeface(of request: FontRequest) -> CairoTypeface? {
        shape([TextSpan(utf8: [0x20], font: request)], direction: nil).runs.first?.typeface as? CairoTypeface
    }

    private func typeface(for font: UnsafeMutablePointer<PangoFont>) -> CairoTypeface? {
        if let known = typefaces[font] { return known }
        guard let typeface = catalog.typeface(for: font) else { return nil }
        // Held, so that no other font can come to have its address.
        g_object_ref(font)
        typefaces[font] = typeface
        return typeface
    }

    private func description(of request: FontRequest) -> OpaquePointer? {
        if let known = descriptions[request] { return known }
        let description = pango_font_description_new()
        let families =
            (request.family == "rounded" ? FontCatalog.roundedFamilies : request.family?.fontFamilies ?? []) + [
                catalog.defaultFamily
            ]
        // A generic name would lose to the default family, which Fontconfig binds more strongly.
        let count = families.firstIndex { $0 == "serif" || $0 == "monospace" }.map { $0 + 1 } ?? families.count
        pango_font_description_set_family(description, families.prefix(count).joined(separator: ","))
        pango_font_description_set_weight(description, PangoWeight(UInt32(request.weight)))
        pango_font_description_set_style(description, request.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_absolute_size(description, CairoTypeface.shapingSize * Double(PANGO_SCALE))
        descriptions[request] = description
        return description
    }
}
