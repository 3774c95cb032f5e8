// Picture codecs and pixel loops. They are C because libjpeg and libpng report errors with longjmp,
// which must not cross Swift frames.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Pixels as Cairo keeps them on a little-endian machine: sRGB, premultiplied B, G, R, A, with no row padding.
// The caller frees `pixels`.
typedef struct {
    uint8_t *pixels;
    int width, height;
    bool has_alpha;
    bool has_spare_bytes;  // its JPEG had more data than pixels, as a damaged one often has
} pl_bitmap;

typedef struct {
    int width, height;  // as stored, before orientation
    int orientation;    // EXIF, 1 to 8
    bool is_lossy;
    bool is_portable;  // a JPEG that every PDF and SVG reader shows in the right colours
} pl_header;

// The caller frees `bytes`.
typedef struct {
    uint8_t *bytes;
    size_t count;
} pl_bytes;

// Filled in by each function that returns false.
typedef struct {
    char text[256];
} pl_fault;

bool pl_jpeg_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_png_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_webp_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);

// `divisor` is 1, 2, 4 or 8. Each side of the result is the stored one divided by it, rounded up.
// It is halved for a picture with a fine pattern, which would otherwise show moire.
bool pl_jpeg_decode(const uint8_t *bytes, size_t count, int *divisor, pl_bitmap *bitmap, pl_fault *fault);
bool pl_png_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);
bool pl_webp_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);

// Copies a JPEG without its metadata, and fails if it stops before its end marker.
bool pl_jpeg_strip(const uint8_t *bytes, size_t count, pl_bytes *stripped, pl_fault *fault);

bool pl_jpeg_encode(const pl_bitmap *bitmap, pl_bytes *file, pl_fault *fault);
bool pl_png_encode(const pl_bitmap *bitmap, uint32_t pixels_per_meter, const char *software, pl_bytes *file, pl_fault *fault);

bool pl_bitmap_allocate(pl_bitmap *bitmap, int width, int height, bool has_alpha, pl_fault *fault);

// Scales the top left `width` by `height` of `source` to all of `target` with a Lanczos filter.
bool pl_resample(const pl_bitmap *source, double width, double height, pl_bitmap *target, pl_fault *fault);
