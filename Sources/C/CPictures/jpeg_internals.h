// Steps of libjpeg's decoder that are replaced, through the method tables of its internal header. Not every
// system installs that header, and its tables change between versions, so all of this is optional.
#pragma once
#include "shared.h"

#include <jpeglib.h>
// These have no includes of their own, and must come second.
#include <jerror.h>
#if __has_include(<jpegint.h>) && LIBJPEG_TURBO_VERSION_NUMBER == 2001005
#define HAS_JPEG_INTERNALS
#include <jpegint.h>
#endif

// The decoder's `client_data`. It starts zeroed.
typedef struct {
    // The brightness quantisers of the dropped frequencies, and 0 for the others.
    uint16_t dropped[DCTSIZE2];
    void (*watched)(j_decompress_ptr, jpeg_component_info *, JCOEFPTR, JSAMPARRAY, JDIMENSION);
    size_t blocks_to_skip, samples, patterned;
    struct pl_scan *scan;
    bool has_spare_bytes;
} pl_jpeg_state;

// Sound files from some cameras have a few bytes too many before a marker.
enum { pl_most_padding = 8 };

// Call after reading the header.
void pl_drop_fine_detail(j_decompress_ptr info, int divisor);

// Call these after starting to decompress, in this order.
void pl_read_scan_quickly(j_decompress_ptr info);
void pl_halve_sharply(j_decompress_ptr info);
void pl_watch_fine_detail(j_decompress_ptr info);

// After the last row: whether enough strong detail was dropped, as in stripes or a weave, that moire would show.
static inline bool pl_has_fine_pattern(const pl_jpeg_state *state) {
    enum { samples_per_pattern = 50 };
    return state->patterned * samples_per_pattern > state->samples;
}

// The side of a component's blocks once they are transformed. The field's name differs between libjpeg's versions.
static inline int pl_block_side(const jpeg_component_info *component) {
#if JPEG_LIB_VERSION >= 70
    return component->DCT_h_scaled_size;
#else
    return component->DCT_scaled_size;
#endif
}
