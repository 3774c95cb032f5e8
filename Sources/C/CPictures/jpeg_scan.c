// Walks the one scan of an ordinary JPEG in libjpeg's place. A sound file gives the same pixels as there.
#include "jpeg_huffman.h"

#ifdef HAS_JPEG_INTERNALS
// Reading several MCUs and then transforming them lets the processor overlap the transforms.
enum { blocks_per_batch = 60, first_restart = 0xD0, restart_kinds = 8 };

typedef struct pl_scan {
    pl_bit_reader reader;
    // The file from the next marker on, and room for the bytes between two markers.
    const uint8_t *rest, *end;
    uint8_t *unstuffed;
    size_t mcus_to_restart, restarts;
    int predictors[MAX_COMPS_IN_SCAN];
    pl_block_codes blocks[D_MAX_BLOCKS_IN_MCU];
    pl_codes dc[NUM_HUFF_TBLS], ac[NUM_HUFF_TBLS];
} scan;

// Takes the bytes up to the next marker, without the zero that follows each 0xFF.
static void start_interval(j_decompress_ptr info, scan *self) {
    uint8_t *out = self->unstuffed;
    while (true) {
        const uint8_t *stop = memchr(self->rest, 0xFF, self->end - self->rest) ?: self->end;
        memcpy(out, self->rest, stop - self->rest);
        out += stop - self->rest;
        for (self->rest = stop; self->rest < self->end && *self->rest == 0xFF;) self->rest++;
        if (self->rest == self->end) ERREXIT(info, JWRN_JPEG_EOF);
        if (*self->rest != 0) break;
        *out++ = 0xFF;
        self->rest++;
    }
    memset(out, 0, pl_block_reach);
    memset(self->predictors, 0, sizeof self->predictors);
    self->reader = (pl_bit_reader){self->unstuffed, out};
    self->mcus_to_restart = info->restart_interval ?: SIZE_MAX;
}

// Huffman codes fall back into step after damage, so what is left over is often the only sign of it.
static void end_interval(j_decompress_ptr info, const scan *self) {
    const uint8_t *unread = self->reader.next - self->reader.count / 8, *end = self->reader.end;
    while (end > unread && end[-1] == 0) end--;
    if (end - unread > pl_most_padding) ((pl_jpeg_state *)info->client_data)->has_spare_bytes = true;
}

static void read_mcu(j_decompress_ptr info, scan *self, JBLOCK *blocks) {
    if (self->mcus_to_restart == 0) {
        int expected = self->restarts++ % restart_kinds;
        if (*self->rest != first_restart + expected) ERREXIT2(info, JWRN_MUST_RESYNC, *self->rest, expected);
        self->rest++;
        end_interval(info, self);
        start_interval(info, self);
    }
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
    scan *self = ((pl_jpeg_state *)info->client_data)->scan;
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
    end_interval(info, self);
    return JPEG_SCAN_COMPLETED;
}

void pl_read_scan_quickly(j_decompress_ptr info) {
    // A lone component that claims several rows of blocks to an MCU has only one.
    bool is_odd_grey = info->comps_in_scan == 1 && info->max_v_samp_factor > 1;
    if (info->arith_code || jpeg_has_multiple_scans(info) || is_odd_grey) return;
    size_t count = info->src->bytes_in_buffer;
    scan *self = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof *self + count + pl_block_reach);
    self->rest = info->src->next_input_byte;
    self->end = self->rest + count;
    self->unstuffed = (uint8_t *)(self + 1);
    self->restarts = 0;
    for (int i = 0; i < info->blocks_in_MCU; i++) {
        int member = info->MCU_membership[i], dc = info->cur_comp_info[member]->dc_tbl_no, ac = info->cur_comp_info[member]->ac_tbl_no;
        self->blocks[i] = (pl_block_codes){self->dc + dc, self->ac + ac, self->predictors + member};
        if (i > 0 && member == info->MCU_membership[i - 1]) continue;
        pl_make_codes(info->dc_huff_tbl_ptrs[dc], true, self->dc + dc);
        pl_make_codes(info->ac_huff_tbl_ptrs[ac], false, self->ac + ac);
    }
    start_interval(info, self);
    ((pl_jpeg_state *)info->client_data)->scan = self;
    info->coef->decompress_data = decode_row;
}
#endif
