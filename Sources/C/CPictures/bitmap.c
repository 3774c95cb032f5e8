#include "shared.h"

bool pl_bitmap_allocate(pl_bitmap *bitmap, int width, int height, bool has_alpha, pl_fault *fault) {
    *bitmap = (pl_bitmap){malloc((size_t)width * height * 4), width, height, has_alpha};
    return bitmap->pixels || pl_fail(fault, "there is not enough memory for its pixels");
}

VECTORISED static uint32_t premultiply(uint32_t *pixels, size_t count) {
    uint32_t all = ~0u;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i], alpha = pixel >> 24;
        // Two channels at a time; adding the high byte back divides by 255 exactly.
        uint32_t blue_red = (pixel & 0xFF00FF) * alpha + 0x800080, green = (pixel >> 8 & 0xFF) * alpha + 0x80;
        blue_red = (blue_red + (blue_red >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
        pixels[i] = alpha << 24 | blue_red | ((green + (green >> 8)) & 0xFF00);
        all &= pixel;
    }
    return all >> 24;
}

void pl_premultiply(pl_bitmap *bitmap) {
    if (!bitmap->has_alpha) return;
    bitmap->has_alpha = premultiply((uint32_t *)bitmap->pixels, (size_t)bitmap->width * bitmap->height) != 255;
}

void pl_unpremultiply(pl_bitmap *bitmap) {
    uint8_t *end = bitmap->pixels + (size_t)bitmap->width * bitmap->height * 4;
    for (uint8_t *pixel = bitmap->pixels; pixel < end; pixel += 4) {
        int alpha = pixel[3];
        if (alpha == 0 || alpha == 255) continue;
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = pixel[channel] >= alpha ? 255 : (pixel[channel] * 255 + alpha / 2) / alpha;
        }
    }
}

void pl_copy_rgb_rows(pl_bitmap *bitmap, const uint8_t *rows, size_t stride, int channels) {
    uint32_t *pixel = (uint32_t *)bitmap->pixels;
    for (int y = 0; y < bitmap->height; y++) {
        const uint8_t *sample = rows + y * stride;
        for (int x = 0; x < bitmap->width; x++, sample += channels) {
            *pixel++ = (channels == 4 ? sample[3] : 255u) << 24 | sample[0] << 16 | sample[1] << 8 | sample[2];
        }
    }
}
