// What a reduced decode does about detail that is too fine for the smaller picture.
#include "jpeg_internals.h"

#ifdef HAS_JPEG_INTERNALS
// A block has a pattern if one dropped frequency is this strong, which is a wave of about 25 grey levels. A photo's
// texture spreads over many frequencies and reaches that in few blocks; a patch of stripes does in all of its own.
enum { pattern_strength = 140, blocks_per_sample = 13};

// libjpeg's reduced transforms average neighbours, which aliases. Zeroing the quantisers of the frequencies that the
// smaller picture cannot hold filters most of that out first, at no cost.
void pl_drop_fine_detail(j_decompress_ptr info, int divisor) {
    pl_jpeg_state *state = info->client_data;
    int number = info->comp_info[0].quant_tbl_no;
    JQUANT_TBL *table = number >= 0 && number < NUM_QUANT_TBLS ? info->quant_tbl_ptrs[number] : NULL;
    for (int i = 0; table && i < DCTSIZE2; i++) {
        int across = i % DCTSIZE, down = i / DCTSIZE;
        if (across < DCTSIZE / divisor && down < DCTSIZE / divisor) continue;
        state->dropped[i] = table->quantval[i];
        table->quantval[i] = 0;
    }
}

VECTORISED static void sample(pl_jpeg_state *state, const JCOEF *block) {
    unsigned strongest = 0;
    for (int i = 0; i < DCTSIZE2; i++) {
        unsigned strength = (unsigned)abs(block[i]) * state->dropped[i];
        strongest = strength > strongest ? strength : strongest;
    }
    state->blocks_to_skip = blocks_per_sample - 1;
    state->samples++;
    state->patterned += strongest > pattern_strength;
}

static void watch_block(j_decompress_ptr info, jpeg_component_info *component, JCOEFPTR block, JSAMPARRAY rows, JDIMENSION column) {
    pl_jpeg_state *state = info->client_data;
    if (state->blocks_to_skip-- == 0) sample(state, block);
    state->watched(info, component, block, rows, column);
}

// Standing in for the inverse transform is the only way to see the coefficients without decoding them twice.
void pl_watch_fine_detail(j_decompress_ptr info) {
    ((pl_jpeg_state *)info->client_data)->watched = info->idct->inverse_DCT[0];
    info->idct->inverse_DCT[0] = watch_block;
}

#endif
