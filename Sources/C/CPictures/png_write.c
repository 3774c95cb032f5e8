// libpng would filter and deflate through zlib, thirty times slower, so the chunks are written here.
#include <isa-l/crc.h>
#include "deflate.h"

enum { chunk_frame = 12, paeth = 4, lead = 16, smallest_batch = 32 << 10, largest_batch = 320 << 10 };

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

static inline uint8_t distance(uint8_t a, uint8_t b) { return (uint8_t)((a > b ? a : b) - (a > b ? b : a)); }

// Both rows have zeros before their first pixel.
VECTORISED static void filter(const uint8_t *restrict row, const uint8_t *restrict above, uint8_t *restrict out, int count, int step) {
    for (int i = 0; i < count; i++) {
        // In bytes throughout, which doubles the lanes. The third distance is the difference of the other two where
        // their signs differ, and otherwise their sum, which is never the least.
        uint8_t left = row[i - step], up = above[i], corner = above[i - step];
        uint8_t to_left = distance(up, corner), to_up = distance(left, corner);
        uint8_t to_corner = (up >= corner) == (left >= corner) ? 255 : distance(to_left, to_up);
        uint8_t nearer = to_left <= to_up ? left : up, least = to_left <= to_up ? to_left : to_up;
        out[i] = row[i] - (least <= to_corner ? nearer : corner);
    }
}

// Filters one row after another.
typedef struct {
    const pl_bitmap *bitmap;
    int step, count;
    uint8_t *row, *above;
} row_filter;

// Writes the filter's byte and `count` more.
static void filter_row(row_filter *self, int y, uint8_t *out) {
    int width = self->bitmap->width;
    const uint8_t *pixels = self->bitmap->pixels + (size_t)y * width * 4;
    *out = paeth;
    // Much of a page is rows like the one above, which filter to nothing.
    if (y > 0 && !memcmp(pixels, pixels - width * 4, width * 4)) {
        memset(out + 1, 0, self->count);
        return;
    }
    uint8_t *row = self->above;
    self->above = self->row;
    self->row = row;
    (self->bitmap->has_alpha ? unpack_translucent : unpack_opaque)(pixels, row, width);
    filter(row, self->above, out + 1, self->count, self->step);
}

// In hundredths, from a sample.
VECTORISED static int share_of_zeros(const uint8_t *bytes, int count) {
    int zeros = 0, seen = 1;
    for (int at = 0; at + 32 <= count; at += 128, seen += 32) {
        uint8_t found = 0;
        for (int i = 0; i < 32; i++) found += !bytes[at + i];
        zeros += found;
    }
    return 100 * zeros / seen;
}

// Filters and deflates a batch of rows at a time, while they are still in the cache. A batch ends early where a photo
// begins or ends, since the two kinds of rows are best coded apart. Returns the end of the zlib stream, or null.
static uint8_t *deflate_pixels(const pl_bitmap *bitmap, uint8_t *stream) {
    memcpy(stream, "\x78\x01", 2);
    int step = bitmap->has_alpha ? 4 : 3, count = bitmap->width * step;
    pl_deflater *deflater = calloc(1, sizeof *deflater);
    uint8_t *rows = calloc(2, count + 2 * lead), *batch = malloc(largest_batch + count + 1);
    uint8_t *end = rows && batch && deflater ? stream + 2 : NULL;
    row_filter filter = {bitmap, step, count, end ? rows + lead : NULL, end ? rows + count + 3 * lead : NULL};
    uint32_t checksum = 1;
    for (int y = 0; end && y < bitmap->height;) {
        size_t length = 0;
        for (int taken = 1, zeros = 0; y < bitmap->height && length < largest_batch; taken++) {
            filter_row(&filter, y++, batch + length);
            int share = share_of_zeros(batch + length, count);
            length += count + 1;
            zeros += share;
            if (length >= smallest_batch && abs(share - zeros / taken) > 45) break;
        }
        checksum = isal_adler32(checksum, batch, length);
        end = pl_deflate(deflater, batch, length, y == bitmap->height, end);
    }
    free(rows);
    free(batch);
    free(deflater);
    if (end) put_number(end, checksum);
    return end ? end + 4 : NULL;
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
    size_t filtered = ((size_t)bitmap->width * 4 + 1) * bitmap->height;
    // Pages of it that are never written cost nothing.
    *file = (pl_bytes){malloc(pl_deflate_bound(filtered) + (filtered / smallest_batch + 1) * pl_deflate_bound(0)), 0};
    if (file->bytes) add_opening(file, bitmap, pixels_per_meter, software);
    uint8_t *stream = file->bytes ? file->bytes + file->count + 8 : NULL, *end = stream ? deflate_pixels(bitmap, stream) : NULL;
    if (!end) return pl_fail(fault, "there is not enough memory to compress it");
    close_chunk(file, "IDAT", end - stream);
    close_chunk(file, "IEND", 0);
    uint8_t *fitted = realloc(file->bytes, file->count);
    if (fitted) file->bytes = fitted;
    return true;
}
