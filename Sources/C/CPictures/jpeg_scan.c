// Walks the one scan of an ordinary JPEG in libjpeg's place. A sound file gives the same pixels as there.
#include "jpeg_intervals.h"

#ifdef HAS_JPEG_INTERNALS
// Reading several MCUs and then transforming them lets the processor overlap the transforms.
enum { blocks_per_batch = 60 };

static void read_mcu(j_decompress_ptr info, pl_scan *self, JBLOCK *blocks) {
    if (self->mcus_to_restart == 0) pl_restart_scan(info, self);
    self->mcus_to_restart--;
    if (!pl_read_mcu(&self->reader, self->blocks, info->blocks_in_MCU, blocks)) ERREXIT(info, JWRN_HIT_MARKER);
    if (self->reader.has_bad_code) ERREXIT(info, JWRN_HUFF_BAD_CODE);
}

// Transforms one component of the MCUs from `first` to `last`, but not the blocks that only pad them.
static void transform(j_decompress_ptr info, jpeg_component_info *component, JBLOCK *blocks, size_t first, size_t last, JSAMPARRAY rows) {
    inverse_DCT_method_ptr method = info->idct->inverse_DCT[component->component_index];
    size_t side = pl_block_side(component), width = component->MCU_width, stride = info->blocks_in_MCU;
    size_t end = last * width < component->width_in_blocks ? last * width : component->width_in_blocks;
    int height = info->input_iMCU_row + 1 < info->total_iMCU_rows ? component->MCU_height : component->last_row_height;
    for (int y = 0; y < height; y++, rows += side) {
        for (size_t x = 0; x < width; x++) {
            JBLOCK *block = blocks + y * width + x;
            for (size_t column = first * width + x; column < end; column += width, block += stride) {
                method(info, component, *block, rows, column * side);
            }
        }
    }
}

static int decode_row(j_decompress_ptr info, JSAMPIMAGE planes) {
    pl_scan *self = ((pl_jpeg_state *)info->client_data)->scan;
    size_t per_batch = blocks_per_batch / info->blocks_in_MCU;
    _Alignas(32) JBLOCK blocks[blocks_per_batch + 1];
    for (size_t first = 0, last; first < info->MCUs_per_row; first = last) {
        last = first + per_batch < info->MCUs_per_row ? first + per_batch : info->MCUs_per_row;
        memset(blocks, 0, sizeof blocks);
        for (size_t i = 0; i < last - first; i++) read_mcu(info, self, blocks + i * info->blocks_in_MCU);
        for (int c = 0, offset = 0; c < info->comps_in_scan; offset += info->cur_comp_info[c++]->MCU_blocks) {
            jpeg_component_info *component = info->cur_comp_info[c];
            transform(info, component, blocks + offset, first, last, planes[component->component_index]);
        }
    }
    info->output_iMCU_row++;
    if (++info->input_iMCU_row < info->total_iMCU_rows) return JPEG_ROW_COMPLETED;
    pl_end_interval(info, self);
    return JPEG_SCAN_COMPLETED;
}

void pl_read_scan_quickly(j_decompress_ptr info) {
    if (!pl_has_plain_scan(info)) return;
    ((pl_jpeg_state *)info->client_data)->scan = pl_start_scan(info);
    info->coef->decompress_data = decode_row;
}
#endif
