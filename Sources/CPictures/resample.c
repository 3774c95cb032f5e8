#include <math.h>

#include "shared.h"

typedef float floats4 __attribute__((vector_size(16), aligned(4)));
typedef float floats8 __attribute__((vector_size(32), aligned(4)));
typedef int32_t ints8 __attribute__((vector_size(32)));
typedef uint8_t bytes8 __attribute__((vector_size(8), aligned(1)));

// For each target pixel along one axis: its first source pixel, and `taps` weights.
typedef struct {
    int taps;
    int *starts;
    float *weights;
} kernel;

static float lanczos(float x) {
    float angle = (float)M_PI * fabsf(x);
    return angle < 1e-4f ? 1 : fabsf(x) >= 3 ? 0 : 3 * sinf(angle) * sinf(angle / 3) / (angle * angle);
}

static kernel make_kernel(int source, double extent, int target) {
    double step = extent / target, stretch = fmax(1, step);
    int taps = (int)fmin(source, ceil(6 * stretch));
    kernel self = {taps, malloc(sizeof(int) * target), malloc(sizeof(float) * target * taps)};
    for (int i = 0; self.starts && self.weights && i < target; i++) {
        double center = (i + 0.5) * step - 0.5;
        int start = self.starts[i] = (int)fmax(0, fmin(source - taps, floor(center - 3 * stretch) + 1));
        float *weights = self.weights + (size_t)i * taps, sum = 0;
        for (int t = 0; t < taps; t++) sum += weights[t] = lanczos((start + t - center) / stretch);
        for (int t = 0; t < taps; t++) weights[t] /= sum;
    }
    return self;
}

VECTORISED static void blend_rows(const uint8_t *rows, size_t count, const float *weights, int taps, float *out) {
    size_t x = 0;
    for (; x + 32 <= count; x += 32) {
        floats8 sums[4] = {0};
        for (int t = 0; t < taps; t++) {
            const bytes8 *source = (const bytes8 *)(rows + t * count + x);
            for (int i = 0; i < 4; i++) {
                sums[i] += __builtin_convertvector(__builtin_convertvector(source[i], ints8), floats8) * weights[t];
            }
        }
        memcpy(out + x, sums, sizeof sums);
    }
    for (; x < count; x++) {
        out[x] = 0;
        for (int t = 0; t < taps; t++) out[x] += rows[t * count + x] * weights[t];
    }
}

// Two taps at a time, with each weight already spread over a pixel's four channels.
static inline __attribute__((always_inline)) void blend_pairs(const float *row, const int *starts, const floats8 *weights,
                                                              int pairs, int width, floats4 *out) {
    for (int x = 0; x < width; x++, weights += pairs) {
        const floats8 *source = (const floats8 *)(row + 4 * starts[x]);
        floats8 sum = source[0] * weights[0];
        for (int t = 1; t < pairs; t++) sum += source[t] * weights[t];
        out[x] = __builtin_shufflevector(sum, sum, 0, 1, 2, 3) + __builtin_shufflevector(sum, sum, 4, 5, 6, 7);
    }
}

VECTORISED static void blend_columns(const float *row, const int *starts, const floats8 *weights, int pairs, int width, floats4 *out) {
    // A reduced JPEG is within a factor of two of its target, and these cases then unroll.
    switch (pairs) {
    case 4: return blend_pairs(row, starts, weights, 4, width, out);
    case 5: return blend_pairs(row, starts, weights, 5, width, out);
    case 6: return blend_pairs(row, starts, weights, 6, width, out);
    default: return blend_pairs(row, starts, weights, pairs, width, out);
    }
}

VECTORISED static void store(const float *restrict row, uint8_t *restrict out, size_t count, bool has_alpha) {
    for (size_t i = 0; i < count; i++) {
        int32_t value = (int32_t)(row[i] + 0.5f);
        out[i] = value < 0 ? 0 : value > 255 ? 255 : value;
    }
    // The filter overshoots at edges, and a premultiplied colour may not pass its alpha.
    for (size_t i = 0; has_alpha && i < count; i += 4) {
        for (int c = 0; c < 3; c++) out[i + c] = out[i + c] > out[i + 3] ? out[i + 3] : out[i + c];
    }
}

// The kernel's weights as `blend_pairs` takes them; an odd last tap is paired with a weight of zero.
static floats4 *spread(const kernel *self, int pairs, int target) {
    floats4 *spread = self->weights ? calloc((size_t)target * pairs * 2, sizeof(floats4)) : NULL;
    for (size_t i = 0; spread && i < (size_t)target; i++) {
        for (int t = 0; t < self->taps; t++) spread[i * pairs * 2 + t] += self->weights[i * self->taps + t];
    }
    return spread;
}

bool pl_resample(const pl_bitmap *source, double width, double height, pl_bitmap *target, pl_fault *fault) {
    kernel across = make_kernel(source->width, width, target->width), down = make_kernel(source->height, height, target->height);
    size_t count = (size_t)source->width * 4;
    int pairs = (across.taps + 1) / 2;
    // One pixel of padding, for that last tap to read.
    float *row = calloc(count + 4, sizeof(float));
    floats4 *weights = spread(&across, pairs, target->width), *blended = malloc(sizeof(floats4) * target->width);
    bool has_memory = row && weights && blended && across.starts && down.starts && down.weights;
    for (int y = 0; has_memory && y < target->height; y++) {
        size_t length = (size_t)target->width * 4;
        blend_rows(source->pixels + down.starts[y] * count, count, down.weights + (size_t)y * down.taps, down.taps, row);
        blend_columns(row, across.starts, (const floats8 *)weights, pairs, target->width, blended);
        store((const float *)blended, target->pixels + y * length, length, source->has_alpha);
    }
    void *buffers[] = {row, weights, blended, across.starts, across.weights, down.starts, down.weights};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) free(buffers[i]);
    return has_memory || pl_fail(fault, "there is not enough memory to scale it");
}
