// Checks a JPEG's scan and copies a window of it in one pass. The AC codes are copied as they are. Each DC value is
// stored as a difference from its neighbour's, so those are coded anew, with tables that have every size.
#include "jpeg_intervals.h"

enum { dc_sizes = 12, most_slack_in = 100, dc_table_bytes = 4 + 1 + longest_code + dc_sizes };
enum { frame = 0xC0, extended_frame = 0xC1, huffman_tables = 0xC4, start_of_scan = 0xDA, quantisers = 0xDB, app0 = 0xE0, adobe = 0xEE };

// How many codes there are of each length, for brightness and for colour, as the standard suggests.
static const uint8_t dc_counts[2][longest_code] = {{0, 1, 5, 1, 1, 1, 1, 1, 1}, {0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1}};

typedef struct {
    uint8_t *next;
    uint64_t bits;
    unsigned count;
} bit_writer;

typedef struct {
    bit_writer writer;
    int predictors[MAX_COMPS_IN_SCAN];
    struct { uint16_t code, length; } dc[2][dc_sizes];
} copier;

// From 1 to 56 bits. Eight bytes must be writable.
INLINED void put(bit_writer *self, uint64_t bits, unsigned count) {
    self->bits = self->bits << count | bits;
    self->count += count;
    uint64_t word = __builtin_bswap64(self->bits << (64 - self->count));
    memcpy(self->next, &word, sizeof word);
    self->next += self->count / 8;
    self->count %= 8;
}

// An MCU at the window's edge may have whole blocks outside it. Those keep only their average.
static void flatten_outside(j_decompress_ptr info, pl_window window, size_t row, size_t column, pl_coded_block *block) {
    int mcu_width = DCTSIZE * info->max_h_samp_factor, mcu_height = DCTSIZE * info->max_v_samp_factor;
    for (int member = 0; member < info->comps_in_scan; member++) {
        const jpeg_component_info *component = info->cur_comp_info[member];
        int width = mcu_width / component->MCU_width, height = mcu_height / component->MCU_height;
        for (int i = 0; i < component->MCU_blocks; i++, block++) {
            int x = column * mcu_width + i % component->MCU_width * width, y = row * mcu_height + i / component->MCU_width * height;
            // What only pads the picture has nothing to hide.
            if (x >= (int)info->image_width || y >= (int)info->image_height) continue;
            if (x + width <= window.left || x >= window.right || y + height <= window.top || y >= window.bottom) block->end = block->start;
        }
    }
}

// False if the table has no code for the end of a block.
static bool end_block(bit_writer *writer, const JHUFF_TBL *table) {
    for (int length = 1, code = 0, index = 0; length <= longest_code; length++, code *= 2) {
        for (int i = 0; i < table->bits[length]; i++, code++) {
            if (table->huffval[index++] != 0) continue;
            put(writer, code, length);
            return true;
        }
    }
    return false;
}

static bool copy_mcus(j_decompress_ptr info, copier *self, const uint8_t *source, const pl_coded_block *block, size_t mcus) {
    bit_writer writer = self->writer;
    for (; mcus > 0; mcus--) {
        for (int i = 0; i < info->blocks_in_MCU; i++, block++) {
            int member = info->MCU_membership[i], kind = info->cur_comp_info[member]->dc_tbl_no > 0;
            int difference = block->dc - self->predictors[member], size = 31 - __builtin_clz(2 * abs(difference) + 1);
            if (size >= dc_sizes) return false;
            self->predictors[member] = block->dc;
            unsigned number = (difference - (difference < 0)) & ((1u << size) - 1);
            put(&writer, self->dc[kind][size].code << size | number, self->dc[kind][size].length + size);
            if (block->start == block->end) {
                self->writer = writer;
                if (!end_block(&self->writer, info->ac_huff_tbl_ptrs[info->cur_comp_info[member]->ac_tbl_no])) return false;
                writer = self->writer;
            }
            for (size_t at = block->start, count; at < block->end; at += count) {
                uint64_t word;
                memcpy(&word, source + at / 8, sizeof word);
                count = block->end - at < 56 ? block->end - at : 56;
                put(&writer, __builtin_bswap64(word) << at % 8 >> (64 - count), count);
            }
        }
    }
    self->writer = writer;
    return true;
}

static void make_dc_codes(copier *self) {
    for (int kind = 0; kind < 2; kind++) {
        for (int length = 1, code = 0, size = 0; length <= longest_code; length++, code *= 2) {
            for (int i = 0; i < dc_counts[kind][length - 1]; i++, size++) {
                self->dc[kind][size].code = code++;
                self->dc[kind][size].length = length;
            }
        }
    }
}

static uint8_t *append(uint8_t *out, const uint8_t *bytes, size_t count) { return (uint8_t *)memcpy(out, bytes, count) + count; }

static uint8_t *append_dc_tables(j_decompress_ptr info, uint8_t *out) {
    for (int number = 0; number < NUM_HUFF_TBLS; number++) {
        if (!info->dc_huff_tbl_ptrs[number]) continue;
        out = append(out, (uint8_t[]){0xFF, huffman_tables, 0, dc_table_bytes - 2, number}, 5);
        out = append(out, dc_counts[number > 0], longest_code);
        for (int size = 0; size < dc_sizes; size++) *out++ = size;
    }
    return out;
}

// Keeps only what decoding needs: any other segment may hold a thumbnail of the whole. NULL if they do not follow one another.
static uint8_t *append_header(j_decompress_ptr info, pl_bytes header, pl_window window, uint8_t *out) {
    out = append(out, header.bytes, 2);
    if (info->saw_JFIF_marker) out = append(out, (uint8_t[]){0xFF, app0, 0, 16, 'J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 0, 0}, 18);
    for (size_t at = 2, count; at + 4 <= header.count; at += count) {
        const uint8_t *segment = header.bytes + at;
        count = 2 + (segment[2] << 8 | segment[3]);
        if (segment[0] != 0xFF || segment[1] < frame || segment[1] == 0xFF || count < 4 || at + count > header.count) break;
        if (segment[1] == start_of_scan) return append(append_dc_tables(info, out), segment, count);
        bool is_frame = (segment[1] == frame || segment[1] == extended_frame) && count > 9;
        if (!is_frame && segment[1] != huffman_tables && segment[1] != quantisers && segment[1] != adobe) continue;
        out = append(out, segment, count);
        int width = window.right - window.left, height = window.bottom - window.top;
        if (is_frame) append(out - count + 5, (uint8_t[]){height >> 8, height, width >> 8, width}, 4);
    }
    return NULL;
}

static bool write_file(j_decompress_ptr info, pl_bytes header, pl_window window, const uint8_t *codes, const uint8_t *end, pl_bytes *part) {
    uint8_t *start = malloc(header.count + 20 + NUM_HUFF_TBLS * dc_table_bytes + 2 * (end - codes));
    uint8_t *out = start ? append_header(info, header, window, start) : NULL;
    if (!out) {
        free(start);
        return false;
    }
    for (const uint8_t *mark; (mark = memchr(codes, 0xFF, end - codes)); codes = mark + 1) {
        out = append(out, codes, mark + 1 - codes);
        *out++ = 0;
    }
    size_t count = append(append(out, codes, end - codes), (uint8_t[]){0xFF, JPEG_EOI}, 2) - start;
    *part = (pl_bytes){realloc(start, count) ?: start, count};
    return true;
}

// The MCUs that hold the pixels from `*first` to `last`. `*first` becomes their first pixel.
static bool widen(int *first, int last, int whole, int side, size_t mcus[2]) {
    if (*first < 0 || *first >= last || last > whole) return false;
    mcus[0] = *first / side;
    mcus[1] = (last + side - 1) / side;
    int end = (int)mcus[1] * side, before = *first % side, after = (end < whole ? end : whole) - last, most = (last - *first) / most_slack_in;
    *first -= before;
    return before <= most && after <= most;
}

bool pl_walk_scan(j_decompress_ptr info, pl_bytes header, pl_window *window, pl_bytes *part) {
    size_t columns[2] = {0, 0}, rows[2] = {0, 0}, per_mcu = info->blocks_in_MCU;
    pl_window wanted = window ? *window : (pl_window){0};
    if (window) {
        if (info->comps_in_scan == 1 && info->max_h_samp_factor > 1) return false;
        if (!widen(&window->left, window->right, info->image_width, DCTSIZE * info->max_h_samp_factor, columns)) return false;
        if (!widen(&window->top, window->bottom, info->image_height, DCTSIZE * info->max_v_samp_factor, rows)) return false;
    }
    void *(*allocate)(j_common_ptr, int, size_t) = info->mem->alloc_large;
    // A DC code with its number takes three bytes at most, and the end of a block two.
    size_t room = window ? info->src->bytes_in_buffer + 5 * per_mcu * (columns[1] - columns[0]) * (rows[1] - rows[0]) : 0;
    uint8_t *codes = allocate((j_common_ptr)info, JPOOL_IMAGE, room + 16);
    pl_coded_block *blocks = allocate((j_common_ptr)info, JPOOL_IMAGE, info->MCUs_per_row * per_mcu * sizeof *blocks);
    pl_scan *scan = pl_start_scan(info);
    for (pl_block_codes *block = scan->blocks; block < scan->blocks + per_mcu; block++) {
        bool is_like_last = block > scan->blocks && block->dc == block[-1].dc && block->ac == block[-1].ac;
        pl_leaps *leaps = is_like_last ? NULL : allocate((j_common_ptr)info, JPOOL_IMAGE, 2 * sizeof *leaps);
        for (int i = 0; leaps && i < 2; i++) pl_make_leaps(i == 0 ? block->dc : NULL, block->ac, leaps + i);
        block->first_leaps = leaps ?: block[-1].first_leaps;
        block->leaps = block->first_leaps + 1;
    }
    copier copy = {.writer.next = codes};
    make_dc_codes(&copy);
    for (size_t row = 0; row < info->MCU_rows_in_scan; row++) {
        for (size_t column = 0, count; column < info->MCUs_per_row; column += count) {
            if (scan->mcus_to_restart == 0) pl_restart_scan(info, scan);
            count = info->MCUs_per_row - column < scan->mcus_to_restart ? info->MCUs_per_row - column : scan->mcus_to_restart;
            scan->mcus_to_restart -= count;
            if (row >= rows[1]) {
                if (pl_check_mcus(&scan->reader, scan->blocks, per_mcu, count)) continue;
                return false;
            }
            if (!pl_skip_mcus(&scan->reader, scan->unstuffed, scan->blocks, per_mcu, count, blocks)) return false;
            size_t first = column > columns[0] ? column : columns[0], last = column + count < columns[1] ? column + count : columns[1];
            if (row < rows[0] || first >= last) continue;
            for (size_t at = first; at < last; at++) {
                bool is_edge = row == rows[0] || row + 1 == rows[1] || at == columns[0] || at + 1 == columns[1];
                if (is_edge) flatten_outside(info, wanted, row, at, blocks + (at - column) * per_mcu);
            }
            if (!copy_mcus(info, &copy, scan->unstuffed, blocks + (first - column) * per_mcu, last - first)) return false;
        }
    }
    pl_end_interval(info, scan);
    if (((pl_jpeg_state *)info->client_data)->has_spare_bytes) return false;
    if (!window) return true;
    // Ones fill the last byte.
    put(&copy.writer, 0x7F, 7);
    return write_file(info, header, *window, codes, copy.writer.next, part);
}
