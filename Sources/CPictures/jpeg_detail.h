// What a reduced JPEG decode does about detail that is too fine for the smaller picture.
#pragma once
#include "shared.h"

#include <jpeglib.h>

typedef struct {
    // The brightness quantisers of the dropped frequencies, and 0 for the others.
    uint16_t dropped[DCTSIZE2];
    void (*transform)(j_decompress_ptr, jpeg_component_info *, JCOEFPTR, JSAMPARRAY, JDIMENSION);
    size_t blocks, samples, patterned;
} pl_detail;

// Call after reading the header.
void pl_drop_fine_detail(j_decompress_ptr info, int divisor, pl_detail *detail);

// Call after starting to decompress, and ask `pl_has_fine_pattern` after the last row.
void pl_watch_fine_detail(j_decompress_ptr info, pl_detail *detail);

// Whether enough strong detail was dropped, as in stripes or a weave, that moire would show.
bool pl_has_fine_pattern(const pl_detail *detail);
