#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pictures.h"

// FMA is left out on purpose: it rounds differently, and output must not depend on the processor.
#if defined(__x86_64__) && !__has_feature(thread_sanitizer)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

#define INLINED static inline __attribute__((always_inline))

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))
#define WITH_AVX2(wide, plain) (__builtin_cpu_supports("avx2") ? (wide) : (plain))
#else
#define WITH_AVX2(wide, plain) (plain)
#endif

// The orientation in an EXIF block, which may or may not start with "Exif\0\0"; 1 if it has none.
int pl_exif_orientation(const uint8_t *bytes, size_t count);

// Whether a JPEG is of the usual kind: eight bits to a sample, and not lossless.
bool pl_jpeg_is_ordinary(const uint8_t *bytes, size_t count);

// Whether pixels under this ICC profile need no conversion. One that cannot be read is ignored, as browsers do.
bool pl_profile_is_srgb(const uint8_t *profile, size_t count);

// Converts straight-alpha pixels from an RGB or grey profile to sRGB.
void pl_convert_profile(pl_bitmap *bitmap, const uint8_t *profile, size_t count);

// Converts straight-alpha pixels to sRGB from other primaries: x and y of red, green, blue and white.
void pl_convert_primaries(pl_bitmap *bitmap, const float primaries[8], bool is_linear);

// Converts C, M, Y, K pixels to opaque sRGB, through the profile if there is one.
void pl_convert_cmyk(pl_bitmap *bitmap, bool is_inverted, const uint8_t *profile, size_t count);

// Fills in the straight-alpha pixels of an 8-bit RGB or RGBA PNG that is not interlaced. It fails on any damage.
bool pl_png_read_rows(const uint8_t *bytes, size_t count, pl_bitmap *bitmap);

// Premultiplies straight alpha, and clears `has_alpha` if every pixel is opaque.
void pl_premultiply(pl_bitmap *bitmap);

// The reverse.
void pl_unpremultiply(pl_bitmap *bitmap);

// Fills an allocated bitmap from rows of R, G, B and, if there are 4 `channels`, A. The rows may be its own.
void pl_copy_rgb_rows(pl_bitmap *bitmap, const uint8_t *rows, size_t stride, int channels);
