#include "shared.h"

// Readers smooth over no more pixels than `reach`; further out, one colour compresses best. A pixel fainter than
// `least_alpha` has lost its colour to premultiplying.
enum { reach = 32, least_alpha = 3 };

// The top byte of each pixel holds its distance from one that is seen.
static inline void take_if_nearer(uint32_t *pixel, uint32_t neighbour) {
    if ((neighbour >> 24) + 1 < *pixel >> 24) *pixel = neighbour + (1u << 24);
}

static uint32_t straightened(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, color = 0;
    if (alpha == 255) return pixel & 0xFFFFFF;
    if (alpha < least_alpha) return (uint32_t)reach << 24 | 0xFFFFFF;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha;
        color |= (channel > 255 ? 255 : channel) << shift;
    }
    return color;
}

void pl_separate_alpha(const pl_bitmap *picture, uint8_t *colors, uint8_t *mask, size_t mask_stride) {
    const uint32_t *source = (const uint32_t *)picture->pixels;
    uint32_t *pixel = (uint32_t *)colors;
    ptrdiff_t width = picture->width, height = picture->height;
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++, source++, pixel++) {
            mask[y * mask_stride + x] = *source >> 24;
            *pixel = straightened(*source);
            if (x > 0) take_if_nearer(pixel, pixel[-1]);
            if (y > 0) take_if_nearer(pixel, pixel[-width]);
        }
    }
    for (ptrdiff_t y = height - 1; y >= 0; y--) {
        for (ptrdiff_t x = width - 1; x >= 0; x--) {
            pixel--;
            if (x < width - 1) take_if_nearer(pixel, pixel[1]);
            if (y < height - 1) take_if_nearer(pixel, pixel[width]);
        }
    }
    for (ptrdiff_t i = 0; i < width * height; i++) pixel[i] |= 0xFF000000;
}
