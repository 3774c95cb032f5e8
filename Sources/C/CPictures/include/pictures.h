// Picture codecs and pixel loops. They are C because libjpeg and libpng report errors with longjmp,
// which must not cross Swift frames.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "loading.h"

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
    size_t working_bytes;  // what decoding needs beside the pixels
} pl_header;

// The caller frees `bytes`.
typedef struct {
    uint8_t *bytes;
    size_t count;
} pl_bytes;

bool pl_jpeg_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_png_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_webp_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
// These three load their libraries on first use: HEIC and AVIF; TIFF; GIF and BMP.
bool pl_heif_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_tiff_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);
bool pl_pixbuf_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault);

// Whether this libjpeg is one whose private interface Placard was tested with.
bool pl_jpeg_has_fast_path(void);
// `divisor` is 1, 2, 4 or 8. Each side of the result is the stored one divided by it, rounded up. It is lowered where
// moire might show, and where the file cannot be reduced. Without `may_be_fast`, libjpeg's public API alone is used.
bool pl_jpeg_decode(const uint8_t *bytes, size_t count, bool may_be_fast, int *divisor, pl_bitmap *bitmap, pl_fault *fault);
bool pl_png_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);
bool pl_webp_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);
bool pl_heif_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);
bool pl_tiff_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);
bool pl_pixbuf_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault);

// Copies a JPEG without its metadata, and fails if it stops before its end marker.
bool pl_jpeg_strip(const uint8_t *bytes, size_t count, pl_bytes *stripped, pl_fault *fault);

typedef struct {
    int left, top, right, bottom;
} pl_window;

// Whether a JPEG has one scan, and that is sound. If not, only decoding tells whether it can be used. With a `window`, it
// also copies that part without loss, and widens the window to the MCUs that were kept; it fails if that adds over a hundredth.
bool pl_jpeg_walk(const uint8_t *bytes, size_t count, pl_window *window, pl_bytes *part);

// Copies a JPEG with every block outside the window made flat. The others lose nothing.
bool pl_jpeg_blank(const uint8_t *bytes, size_t count, pl_window window, pl_bytes *file, pl_fault *fault);

typedef struct {
    int quality;           // 1 to 100
    bool has_full_chroma;  // which small coloured text needs, and a photo does not
    uint16_t dpi;          // or 0
    const char *comment;   // or null
} pl_jpeg_settings;

bool pl_jpeg_encode(const pl_bitmap *bitmap, pl_jpeg_settings settings, pl_bytes *file, pl_fault *fault);
// A `quality` of 100 is lossless.
bool pl_webp_encode(const pl_bitmap *bitmap, int quality, const char *software, pl_bytes *file, pl_fault *fault);
bool pl_png_encode(const pl_bitmap *bitmap, uint32_t pixels_per_meter, const char *software, pl_bytes *file, pl_fault *fault);

bool pl_bitmap_allocate(pl_bitmap *bitmap, int width, int height, bool has_alpha, pl_fault *fault);

// Scales the top left `width` by `height` of `source` to all of `target` with a Lanczos filter.
bool pl_resample(const pl_bitmap *source, double width, double height, pl_bitmap *target, pl_fault *fault);
// Splits a picture into opaque colours, which spread into its transparent parts, and a mask of one byte to the pixel.
void pl_separate_alpha(const pl_bitmap *picture, uint8_t *colors, uint8_t *mask, size_t mask_stride);

// A Gaussian blur, with `deviation` in pixels. All around the picture is taken as transparent.
bool pl_blur(pl_bitmap *bitmap, double deviation);
// `terms` has four for each of red, green and blue: the weights of the three, and a constant.
void pl_recolor(pl_bitmap *bitmap, const double *terms, double opacity);

// The ICC profile of sRGB.
bool pl_srgb_profile(pl_bytes *file, pl_fault *fault);

// Whether this is the ICC profile of a CMYK printer.
bool pl_is_press_profile(const uint8_t *bytes, size_t count);

// The bytes as a zlib stream.
bool pl_compress(const uint8_t *bytes, size_t count, pl_bytes *stream, pl_fault *fault);
