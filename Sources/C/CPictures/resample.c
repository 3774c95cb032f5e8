// A Lanczos filter in fixed point, down and then across, so that every processor gives the same pixels.
#include <math.h>

#include "resample.h"

enum { lobes = 3 };

static float lanczos(float x) {
    // One sine gives that of three times its angle too.
    float third = (float)(M_PI / lobes) * fabsf(x), sine = sinf(third);
    return third < 1e-4f ? 1 : fabsf(x) >= lobes ? 0 : sine * sine * (3 - 4 * sine * sine) / (lobes * third * third);
}

// Rounds the running sum and not each weight, so that they add up exactly and a flat colour stays what it was.
static void quantise(const float *exact, int count, int16_t *weights) {
    double total = 0, sum = 0;
    for (int t = 0; t < count; t++) total += exact[t];
    for (int t = 0, given = 0; t < count; given += weights[t++]) {
        sum += exact[t];
        weights[t] = lrint(sum * ((1 << weight_bits) / total)) - given;
    }
}

// `weights` is null if there is no memory.
static pl_kernel make_kernel(int source, double extent, int target) {
    double step = extent / target, stretch = fmax(1, step);
    int taps = (int)fmin(source, ceil(2 * lobes * stretch));
    int stride = (taps + taps_per_step - 1) / taps_per_step * taps_per_step;
    pl_kernel self = {taps, stride, malloc(sizeof(int) * target)};
    float *exact = malloc(sizeof(float) * taps);
    if (exact && self.starts) self.weights = calloc((size_t)target * stride, sizeof(int16_t));
    for (int i = 0; self.weights && i < target; i++) {
        double center = (i + 0.5) * step - 0.5;
        int start = self.starts[i] = (int)fmax(0, fmin(source - taps, floor(center - lobes * stretch) + 1));
        for (int t = 0; t < taps; t++) exact[t] = lanczos((start + t - center) / stretch);
        quantise(exact, taps, self.weights + (size_t)i * stride);
    }
    free(exact);
    return self;
}

static int32_t *spread_pairs(const pl_kernel *self, int target) {
    size_t count = (size_t)target * self->stride * 2;
    int32_t *pairs = self->weights ? malloc(count * sizeof *pairs) : NULL;
    for (size_t i = 0; pairs && i < count; i += 4) {
        for (int c = 0; c < 4; c++) memcpy(pairs + i + c, self->weights + i / 2, sizeof *pairs);
    }
    return pairs;
}

static void blend_rows(const uint8_t *rows, size_t count, const int16_t *weights, int taps, int16_t *out) {
    for (size_t x = pl_blend_rows_widely(rows, count, weights, taps, out); x < count; x += 4) {
        int32_t sums[4] = {0};
        for (int t = 0; t < taps; t++) {
            for (int c = 0; c < 4; c++) sums[c] += rows[t * count + x + c] * weights[t];
        }
        for (int c = 0; c < 4; c++) out[x + c] = (sums[c] + (1 << (first_shift - 1))) >> first_shift;
    }
}

static void blend_columns(const int16_t *row, const pl_kernel *across, int width, uint8_t *out) {
    for (int x = pl_blend_columns_widely(row, across, width, out); x < width; x++) {
        const int16_t *pixels = row + 4 * across->starts[x], *weights = across->weights + (size_t)x * across->stride;
        int32_t sums[4] = {0};
        for (int t = 0; t < across->taps; t++) {
            for (int c = 0; c < 4; c++) sums[c] += pixels[4 * t + c] * weights[t];
        }
        for (int c = 0; c < 4; c++) {
            int32_t value = (sums[c] + (1 << (second_shift - 1))) >> second_shift;
            out[4 * x + c] = value < 0 ? 0 : value > 255 ? 255 : value;
        }
    }
}

// The filter overshoots at edges, and a premultiplied colour may not pass its alpha.
VECTORISED static void limit_to_alpha(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24, limited = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            uint32_t value = pixels[i] >> shift & 255;
            limited |= (value < alpha ? value : alpha) << shift;
        }
        pixels[i] = limited;
    }
}

bool pl_resample(const pl_bitmap *source, double width, double height, pl_bitmap *target, pl_fault *fault) {
    pl_kernel across = make_kernel(source->width, width, target->width);
    pl_kernel down = make_kernel(source->height, height, target->height);
    across.pairs = spread_pairs(&across, target->width);
    size_t count = (size_t)source->width * 4;
    // The padding taps read past the last pixel.
    int16_t *row = calloc(count + 4 * taps_per_step, sizeof *row);
    bool has_memory = row && across.pairs && down.weights;
    for (int y = 0; has_memory && y < target->height; y++) {
        uint8_t *out = target->pixels + (size_t)y * target->width * 4;
        blend_rows(source->pixels + down.starts[y] * count, count, down.weights + (size_t)y * down.stride, down.taps, row);
        blend_columns(row, &across, target->width, out);
        if (source->has_alpha) limit_to_alpha((uint32_t *)out, target->width);
    }
    void *buffers[] = {row, across.starts, across.weights, across.pairs, down.starts, down.weights};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) free(buffers[i]);
    return has_memory || pl_fail(fault, "there is not enough memory to scale it");
}
