#include <math.h>

#include "shared.h"

typedef float floats4 __attribute__((vector_size(16), aligned(4)));
typedef float floats8 __attribute__((vector_size(32), aligned(4)));
typedef int32_t ints4 __attribute__((vector_size(16)));
typedef int32_t ints8 __attribute__((vector_size(32)));
typedef uint8_t bytes4 __attribute__((vector_size(4), aligned(1)));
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

VECTORISED static void blend_columns(const float *row, const kernel *across, int width, uint8_t *out) {
    for (int x = 0; x < width; x++) {
        const floats4 *source = (const floats4 *)row + across->starts[x];
        const float *weights = across->weights + (size_t)x * across->taps;
        floats4 sum = {0.5f, 0.5f, 0.5f, 0.5f};
        for (int t = 0; t < across->taps; t++) sum += source[t] * weights[t];
        ints4 pixel = __builtin_elementwise_max(__builtin_convertvector(sum, ints4), (ints4){0});
        pixel = __builtin_elementwise_min(pixel, (ints4){255, 255, 255, 255});
        // The filter overshoots at edges, and a premultiplied colour may not pass its alpha.
        pixel = __builtin_elementwise_min(pixel, __builtin_shufflevector(pixel, pixel, 3, 3, 3, 3));
        ((bytes4 *)out)[x] = __builtin_convertvector(pixel, bytes4);
    }
}

bool pl_resample(const pl_bitmap *source, double width, double height, pl_bitmap *target, pl_fault *fault) {
    kernel across = make_kernel(source->width, width, target->width), down = make_kernel(source->height, height, target->height);
    size_t count = (size_t)source->width * 4;
    float *row = malloc(sizeof(float) * count);
    bool has_memory = row && across.starts && across.weights && down.starts && down.weights;
    for (int y = 0; has_memory && y < target->height; y++) {
        blend_rows(source->pixels + down.starts[y] * count, count, down.weights + (size_t)y * down.taps, down.taps, row);
        blend_columns(row, &across, target->width, target->pixels + (size_t)y * target->width * 4);
    }
    void *buffers[] = {row, across.starts, across.weights, down.starts, down.weights};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) free(buffers[i]);
    return has_memory || pl_fail(fault, "there is not enough memory to scale it");
}
