// The pixels of an ordinary PNG, inflated by ISA-L: three times as fast as libpng with zlib.
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "shared.h"

typedef int16_t lanes __attribute__((vector_size(8)));
typedef uint8_t channels __attribute__((vector_size(4), aligned(1)));

enum { sub = 1, up, average, paeth, chunk_frame = 12, padding = 4 };

typedef struct {
    const uint8_t *at, *end;
    struct inflate_state state;
} source;

static uint32_t number_at(const uint8_t *at) { return (uint32_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3]; }

// Moves to the next sound chunk of a type, and gives the inflater its bytes.
static bool advance(source *self, const char *type) {
    while (self->end - self->at >= chunk_frame) {
        const uint8_t *chunk = self->at;
        size_t length = number_at(chunk);
        if (length > (size_t)(self->end - chunk) - chunk_frame) break;
        self->at += length + chunk_frame;
        if (memcmp(chunk + 4, type, 4)) continue;
        self->state.next_in = (uint8_t *)chunk + 8;
        self->state.avail_in = length;
        return crc32_gzip_refl(0, chunk + 4, length + 4) == number_at(chunk + 8 + length);
    }
    return false;
}

static bool read_row(source *self, uint8_t *row, size_t count) {
    self->state.next_out = row;
    self->state.avail_out = count;
    while (isal_inflate(&self->state) == ISAL_DECOMP_OK && self->state.avail_out > 0) {
        if (self->state.avail_in > 0 || self->state.block_state == ISAL_BLOCK_FINISH || !advance(self, "IDAT")) break;
    }
    return self->state.avail_out == 0;
}

static inline lanes pick(lanes condition, lanes yes, lanes no) { return (condition & yes) | (~condition & no); }

// From R, G, B(, A) differences to B, G, R, A pixels; `above` is the row before, in that form too.
static inline __attribute__((always_inline)) void unfilter(int filter, const uint8_t *row, int step, const channels *above,
                                                           channels *out, int width) {
    lanes left = {0}, corner = {0};
    channels opaque = {0, 0, 0, step == 3 ? 255 : 0};
    for (int x = 0; x < width; x++, row += step) {
        channels stored = *(const channels *)row;
        lanes upper = __builtin_convertvector(above[x], lanes), guess = {0};
        if (filter == paeth) {
            lanes to_left = __builtin_elementwise_abs(upper - corner), to_up = __builtin_elementwise_abs(left - corner);
            lanes to_corner = __builtin_elementwise_abs(upper - corner + left - corner);
            guess = pick(to_left > __builtin_elementwise_min(to_up, to_corner), pick(to_up > to_corner, corner, upper), left);
        } else if (filter) {
            guess = filter == sub ? left : filter == up ? upper : (left + upper) >> 1;
        }
        left = (guess + __builtin_convertvector(__builtin_shufflevector(stored, stored, 2, 1, 0, 3), lanes)) & 255;
        corner = upper;
        out[x] = __builtin_convertvector(left, channels) | opaque;
    }
}

VECTORISED static bool unfilter_row(const uint8_t *row, int step, const channels *above, channels *out, int width) {
    switch (*row) {
    case 0: unfilter(0, row + 1, step, above, out, width); return true;
    case sub: unfilter(sub, row + 1, step, above, out, width); return true;
    case up: unfilter(up, row + 1, step, above, out, width); return true;
    case average: unfilter(average, row + 1, step, above, out, width); return true;
    case paeth: unfilter(paeth, row + 1, step, above, out, width); return true;
    default: return false;
    }
}

bool pl_png_read_rows(const uint8_t *bytes, size_t count, pl_bitmap *bitmap) {
    int step = bitmap->has_alpha ? 4 : 3;
    size_t length = (size_t)bitmap->width * step + 1;
    source *self = malloc(sizeof *self);
    uint8_t *row = calloc(1, length + padding);
    channels *blank = calloc(bitmap->width, sizeof *blank), *pixels = (channels *)bitmap->pixels;
    bool is_well = self && row && blank;
    if (is_well) {
        self->at = bytes + 8;
        self->end = bytes + count;
        isal_inflate_init(&self->state);
        self->state.crc_flag = ISAL_ZLIB;
        is_well = advance(self, "IDAT");
    }
    for (int y = 0; is_well && y < bitmap->height; y++, pixels += bitmap->width) {
        is_well = read_row(self, row, length) && unfilter_row(row, step, y ? pixels - bitmap->width : blank, pixels, bitmap->width);
    }
    is_well = is_well && advance(self, "IEND");
    free(self);
    free(row);
    free(blank);
    return is_well;
}
