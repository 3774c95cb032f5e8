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

static inline bool pl_fail(pl_fault *fault, const char *text) {
    snprintf(fault->text, sizeof fault->text, "%s", text);
    return false;
}

// The orientation in an EXIF block, which may or may not start with "Exif\0\0"; 1 if it has none.
int pl_exif_orientation(const uint8_t *bytes, size_t count);

// Whether a JPEG is of the usual kind: eight bits to a sample, and not lossless.
bool pl_jpeg_is_ordinary(const uint8_t *bytes, size_t count);

// Whether pixels under this ICC profile need no conversion. One that cannot be read is ignored, as browsers do.
bool pl_profile_is_srgb(const uint8_t *profile, size_t count);

// Converts straight-alpha pixels from an RGB or grey profile to sRGB.
void pl_convert_profile(pl_bitmap *bitmap, const uint8_t *profile, size_t count);

// Converts C, M, Y, K pixels to opaque sRGB, through the profile if there is one.
void pl_convert_cmyk(pl_bitmap *bitmap, bool is_inverted, const uint8_t *profile, size_t count);

// Fills in the straight-alpha pixels of an 8-bit RGB or RGBA PNG that is not interlaced. It fails on any damage.
bool pl_png_read_rows(const uint8_t *bytes, size_t count, pl_bitmap *bitmap);

// Premultiplies straight alpha, and clears `has_alpha` if every pixel is opaque.
void pl_premultiply(pl_bitmap *bitmap);
