// libpng would filter and deflate through zlib, thirty times slower, so the chunks are written here.
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "shared.h"

enum { chunk_frame = 12, paeth = 4, rows_per_batch = 32, lead = 16 };

static void put_number(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++) at[i] = value >> (24 - 8 * i);
}

// Frames the `count` bytes that already lie 8 bytes past the end of the file.
static void close_chunk(pl_bytes *file, const char *type, size_t count) {
    uint8_t *chunk = file->bytes + file->count;
    put_number(chunk, count);
    memcpy(chunk + 4, type, 4);
    put_number(chunk + 8 + count, crc32_gzip_refl(0, chunk + 4, count + 4));
    file->count += count + chunk_frame;
}

static void add_chunk(pl_bytes *file, const char *type, const void *data, size_t count) {
    memcpy(file->bytes + file->count + 8, data, count);
    close_chunk(file, type, count);
}

VECTORISED static void unpack_opaque(const uint8_t *restrict pixels, uint8_t *restrict row, int width) {
    typedef uint8_t bytes __attribute__((vector_size(16), aligned(1)));
    int x = 0;
    // Each store writes four bytes too many, which the next one, or the row's padding, takes.
    for (; x + 4 <= width; x += 4) {
        bytes four = *(const bytes *)(pixels + x * 4);
        *(bytes *)(row + x * 3) = __builtin_shufflevector(four, four, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
    }
    for (; x < width; x++) {
        for (int c = 0; c < 3; c++) row[x * 3 + c] = pixels[x * 4 + 2 - c];
    }
}

static void unpack_translucent(const uint8_t *restrict pixels, uint8_t *restrict row, int width) {
    for (int x = 0; x < width * 4; x += 4) {
        unsigned alpha = row[x + 3] = pixels[x + 3];
        for (int c = 0; c < 3; c++) {
            unsigned value = pixels[x + 2 - c];
            row[x + c] = alpha == 255 || alpha == 0 ? value : (value * 255 + alpha / 2) / alpha;
        }
    }
}

// Both rows have zeros before their first pixel.
VECTORISED static void filter(const uint8_t *restrict row, const uint8_t *restrict above, uint8_t *restrict out, int count, int step) {
    for (int i = 0; i < count; i++) {
        int16_t left = row[i - step], up = above[i], corner = above[i - step];
        int16_t rise = up - corner, run = left - corner, both = rise + run;
        int16_t to_left = rise < 0 ? -rise : rise, to_up = run < 0 ? -run : run, to_corner = both < 0 ? -both : both;
        out[i] = row[i] - (((to_left <= to_up) & (to_left <= to_corner)) ? left : to_up <= to_corner ? up : corner);
    }
}

// Filters and deflates a few rows at a time, while they are still in the cache.
static bool deflate_pixels(const pl_bitmap *bitmap, struct isal_zstream *stream) {
    int step = bitmap->has_alpha ? 4 : 3, count = bitmap->width * step;
    size_t padded = count + 2 * lead;
    uint8_t *rows = calloc(2, padded), *batch = malloc((size_t)rows_per_batch * (count + 1));
    bool is_well = rows && batch;
    for (int first = 0; is_well && first < bitmap->height; first += rows_per_batch) {
        uint8_t *out = batch;
        for (int y = first; y < first + rows_per_batch && y < bitmap->height; y++, out += count + 1) {
            uint8_t *row = rows + y % 2 * padded + lead, *above = rows + (y + 1) % 2 * padded + lead;
            const uint8_t *pixels = bitmap->pixels + (size_t)y * bitmap->width * 4;
            if (bitmap->has_alpha) {
                unpack_translucent(pixels, row, bitmap->width);
            } else {
                unpack_opaque(pixels, row, bitmap->width);
            }
            *out = paeth;
            filter(row, above, out + 1, count, step);
        }
        stream->next_in = batch;
        stream->avail_in = out - batch;
        stream->end_of_stream = first + rows_per_batch >= bitmap->height;
        is_well = isal_deflate(stream) == COMP_OK && stream->avail_in == 0;
    }
    free(rows);
    free(batch);
    return is_well && stream->internal_state.state == ZSTATE_END;
}

static void add_opening(pl_bytes *file, const pl_bitmap *bitmap, uint32_t pixels_per_meter, const char *software) {
    memcpy(file->bytes, "\x89PNG\r\n\x1A\n", file->count = 8);
    uint8_t header[13] = {[8] = 8, [9] = bitmap->has_alpha ? 6 : 2}, density[9] = {[8] = 1}, perceptual = 0;
    put_number(header, bitmap->width);
    put_number(header + 4, bitmap->height);
    put_number(density, pixels_per_meter);
    put_number(density + 4, pixels_per_meter);
    char text[80];
    snprintf(text, sizeof text, "Software%c%s", 0, software);
    add_chunk(file, "IHDR", header, sizeof header);
    add_chunk(file, "sRGB", &perceptual, 1);
    add_chunk(file, "pHYs", density, sizeof density);
    add_chunk(file, "tEXt", text, 9 + strlen(text + 9));
}

bool pl_png_encode(const pl_bitmap *bitmap, uint32_t pixels_per_meter, const char *software, pl_bytes *file, pl_fault *fault) {
    size_t raw = ((size_t)bitmap->width * (bitmap->has_alpha ? 4 : 3) + 1) * bitmap->height;
    // More than noise would need. Pages of it that are never written cost nothing.
    size_t room = raw + raw / 8 + 4096;
    *file = (pl_bytes){malloc(room + 512), 0};
    struct isal_zstream *stream = calloc(1, sizeof *stream);
    uint8_t *tables = calloc(1, ISAL_DEF_LVL2_DEFAULT);
    bool is_well = file->bytes && stream && tables;
    if (is_well) {
        add_opening(file, bitmap, pixels_per_meter, software);
        isal_deflate_init(stream);
        stream->level = 2;
        stream->level_buf = tables;
        stream->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
        stream->gzip_flag = IGZIP_ZLIB;
        stream->next_out = file->bytes + file->count + 8;
        stream->avail_out = room;
        is_well = deflate_pixels(bitmap, stream);
    }
    if (is_well) {
        close_chunk(file, "IDAT", stream->total_out);
        close_chunk(file, "IEND", 0);
        uint8_t *fitted = realloc(file->bytes, file->count);
        if (fitted) file->bytes = fitted;
    }
    free(stream);
    free(tables);
    return is_well || pl_fail(fault, "there is not enough memory to compress it");
}
