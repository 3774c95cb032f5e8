// What the plain and the AVX2 passes of the Lanczos filter share. Both give the same pixels.
#pragma once
#include "shared.h"

// Weights sum to 1 << weight_bits. The first pass keeps six bits of fraction, which leaves room for overshoot.
enum { weight_bits = 14, first_shift = weight_bits - 6, second_shift = weight_bits + 6, taps_per_step = 4 };

// For each target pixel along one axis: its first source pixel, and `taps` weights padded with zeros to `stride`.
typedef struct {
    int taps, stride;
    int *starts;
    int16_t *weights;
    // Only across: each pair of weights, once for each of a pixel's four channels.
    int32_t *pairs;
} pl_kernel;

// Each does the start of a row and returns how far it came, in bytes and in pixels. Without AVX2 that is 0.
size_t pl_blend_rows_widely(const uint8_t *rows, size_t count, const int16_t *weights, int taps, int16_t *out);
int pl_blend_columns_widely(const int16_t *row, const pl_kernel *across, int width, uint8_t *out);
