import CGraphics

/// A part of a font, as HarfBuzz cuts it. Its glyphs call no subroutines.
struct FontCut {
    let bytes: [UInt8]
    /// For each glyph of the whole font that it has, the number that it has here.
    let numbers: [UInt32: UInt32]

    /// `choose` says what to keep.
    init?(
        path: String, index: Int, flags: [hb_subset_flags_t], dropping tables: [String],
        choose: (_ face: OpaquePointer?, _ request: OpaquePointer) -> Void
    ) {
        let file = hb_blob_create_from_file(path)
        defer { hb_blob_destroy(file) }
        let face = hb_face_create(file, UInt32(index))
        defer { hb_face_destroy(face) }
        guard let request = hb_subset_input_create_or_fail() else { return nil }
        defer { hb_subset_input_destroy(request) }
        let all = flags + [HB_SUBSET_FLAGS_DESUBROUTINIZE, HB_SUBSET_FLAGS_NOTDEF_OUTLINE]
        hb_subset_input_set_flags(request, all.reduce(0) { $0 | $1.rawValue })
        for table in tables {
            hb_set_add(hb_subset_input_set(request, HB_SUBSET_SETS_DROP_TABLE_TAG), hb_tag_from_string(table, -1))
        }
        choose(face, request)
        guard let plan = hb_subset_plan_create_or_fail(face, request) else { return nil }
        defer { hb_subset_plan_destroy(plan) }
        guard let part = hb_subset_plan_execute_or_fail(plan) else { return nil }
        defer { hb_face_destroy(part) }
        let blob = hb_face_reference_blob(part)
        defer { hb_blob_destroy(blob) }
        var count = UInt32(0)
        let start = hb_blob_get_data(blob, &count)
        guard count > 0 else { return nil }
        bytes = Array(UnsafeRawBufferPointer(start: start, count: Int(count)))
        let originals = hb_subset_plan_new_to_old_glyph_mapping(plan)
        numbers = Dictionary((0..<hb_face_get_glyph_count(part)).map { (hb_map_get(originals, $0), $0) }) { first, _ in
            first
        }
    }
}
