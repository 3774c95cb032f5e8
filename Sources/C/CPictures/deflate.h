// Deflate for filtered pixels, a batch of rows at a time.
#pragma once
#include <isa-l/igzip_lib.h>

#include "shared.h"

typedef struct {
    struct isal_zstream stream;
    struct isal_huff_histogram histogram;
    struct isal_hufftables tables;
    uint8_t workspace[ISAL_DEF_LVL1_DEFAULT];
} pl_deflater;

// A row of one pixel, with its filter's byte.
enum { pl_shortest_batch = 4 };

// No batch takes more than this, whatever its bytes: 15 bits for each, and the tables.
static inline size_t pl_deflate_bound(size_t count) { return 2 * count + 512; }

// Writes blocks that end on a whole byte, and returns their end, or null. `self` starts zeroed.
uint8_t *pl_deflate(pl_deflater *self, const uint8_t *bytes, size_t count, bool is_last, uint8_t *out);
