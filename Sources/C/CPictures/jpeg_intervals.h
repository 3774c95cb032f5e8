// The one scan of an ordinary JPEG, as runs of MCUs between its restart markers. Faults go to libjpeg's error handler.
#pragma once
#include "jpeg_huffman.h"

typedef struct pl_scan {
    pl_bit_reader reader;
    // The file from the next marker on, and room for the bytes between two markers.
    const uint8_t *rest, *end;
    uint8_t *unstuffed;
    size_t mcus_to_restart, restarts;
    int predictors[MAX_COMPS_IN_SCAN];
    pl_block_codes blocks[D_MAX_BLOCKS_IN_MCU];
    pl_codes dc[NUM_HUFF_TBLS], ac[NUM_HUFF_TBLS];
} pl_scan;

// Whether the file has one scan of Huffman codes. Call after reading the header.
bool pl_has_plain_scan(j_decompress_ptr info);

// Call after starting to decompress, by which libjpeg has accepted the tables. The scan lives as long as `info`.
pl_scan *pl_start_scan(j_decompress_ptr info);

// Call where `mcus_to_restart` is 0, and after the last MCU.
void pl_restart_scan(j_decompress_ptr info, pl_scan *scan);
void pl_end_interval(j_decompress_ptr info, const pl_scan *scan);

// For `pl_jpeg_walk`, once it has started to decompress. `header` is the file up to its scan's first code.
bool pl_walk_scan(j_decompress_ptr info, pl_bytes header, pl_window *window, pl_bytes *part);
