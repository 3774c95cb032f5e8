#include "jpeg_intervals.h"

enum { first_restart = 0xD0, restart_kinds = 8 };

// Takes the bytes up to the next marker, without the zero that follows each 0xFF.
static void start_interval(j_decompress_ptr info, pl_scan *self) {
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
void pl_end_interval(j_decompress_ptr info, const pl_scan *self) {
    const uint8_t *unread = self->reader.next - self->reader.count / 8, *end = self->reader.end;
    while (end > unread && end[-1] == 0) end--;
    if (end - unread > pl_most_padding) ((pl_jpeg_state *)info->client_data)->has_spare_bytes = true;
}

void pl_restart_scan(j_decompress_ptr info, pl_scan *self) {
    int expected = self->restarts++ % restart_kinds;
    if (*self->rest != first_restart + expected) ERREXIT2(info, JWRN_MUST_RESYNC, *self->rest, expected);
    self->rest++;
    pl_end_interval(info, self);
    start_interval(info, self);
}

bool pl_has_plain_scan(j_decompress_ptr info) {
    // A lone component that claims several rows of blocks to an MCU has only one.
    bool is_odd_grey = info->comps_in_scan == 1 && info->max_v_samp_factor > 1;
    return !info->arith_code && !jpeg_has_multiple_scans(info) && !is_odd_grey;
}

pl_scan *pl_start_scan(j_decompress_ptr info) {
    size_t count = info->src->bytes_in_buffer;
    pl_scan *self = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof *self + count + pl_block_reach);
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
    return self;
}
