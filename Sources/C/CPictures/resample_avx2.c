// The compiler does not find the paired multiplication by itself, and these passes are twice as slow without it.
#include "resample.h"

#ifdef __x86_64__
#include <immintrin.h>

AVX2 INLINED __m256i load(const void *bytes) { return _mm256_loadu_si256(bytes); }

AVX2 INLINED __m256i add_products(__m256i sum, __m256i pairs, __m256i weights) {
    return _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, weights));
}

AVX2 INLINED __m256i narrow(__m256i first, __m256i second, int shift) {
    return _mm256_packs_epi32(_mm256_srai_epi32(first, shift), _mm256_srai_epi32(second, shift));
}

// Two rows at a time, 32 bytes of each. An odd last row is paired with itself, at a weight of zero.
AVX2 INLINED size_t blend_rows_by(int taps, const uint8_t *rows, size_t count, const int16_t *restrict weights, int16_t *restrict out) {
    __m256i zero = _mm256_setzero_si256(), half = _mm256_set1_epi32(1 << (first_shift - 1));
    size_t x = 0;
    for (; x + 32 <= count; x += 32) {
        __m256i sums[4] = {half, half, half, half};
        const uint8_t *row = rows + x;
        for (int t = 0; t < taps; t += 2, row += 2 * count) {
            __m256i upper = load(row), lower = load(t + 1 < taps ? row + count : row);
            __m256i low = _mm256_unpacklo_epi8(upper, lower), high = _mm256_unpackhi_epi8(upper, lower);
            __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(weights + t));
            sums[0] = add_products(sums[0], _mm256_unpacklo_epi8(low, zero), pair);
            sums[1] = add_products(sums[1], _mm256_unpackhi_epi8(low, zero), pair);
            sums[2] = add_products(sums[2], _mm256_unpacklo_epi8(high, zero), pair);
            sums[3] = add_products(sums[3], _mm256_unpackhi_epi8(high, zero), pair);
        }
        _mm256_storeu2_m128i((__m128i *)(out + x + 16), (__m128i *)(out + x), narrow(sums[0], sums[1], first_shift));
        _mm256_storeu2_m128i((__m128i *)(out + x + 24), (__m128i *)(out + x + 8), narrow(sums[2], sums[3], first_shift));
    }
    return x;
}

// A reduced JPEG is within a factor of two of its target, so a few numbers of taps are worth unrolling.
AVX2 static size_t blend_rows(const uint8_t *rows, size_t count, const int16_t *weights, int taps, int16_t *out) {
    switch (taps) {
    case 8: return blend_rows_by(8, rows, count, weights, out);
    case 10: return blend_rows_by(10, rows, count, weights, out);
    case 12: return blend_rows_by(12, rows, count, weights, out);
    default: return blend_rows_by(taps, rows, count, weights, out);
    }
}

// One target pixel, as two halves that are still to be added.
AVX2 INLINED __m256i blend_pixel(const int16_t *pixels, const int32_t *pairs, int stride) {
    const __m256i by_channel = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15));
    __m256i sum = _mm256_setzero_si256();
    for (int t = 0; t < stride; t += taps_per_step) {
        sum = add_products(sum, _mm256_shuffle_epi8(load(pixels + 4 * t), by_channel), load(pairs + 2 * t));
    }
    return sum;
}

AVX2 INLINED __m256i add_halves(__m256i first, __m256i second) {
    __m256i sums = _mm256_add_epi32(_mm256_blend_epi32(first, second, 0xF0), _mm256_permute2x128_si256(first, second, 0x21));
    return _mm256_add_epi32(sums, _mm256_set1_epi32(1 << (second_shift - 1)));
}

AVX2 INLINED int blend_columns_by(int stride, const int16_t *row, const pl_kernel *across, int width, uint8_t *out) {
    const int *starts = across->starts;
    const int32_t *pairs = across->pairs;
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        __m256i sums[4];
        for (int i = 0; i < 4; i++, pairs += 2 * stride) sums[i] = blend_pixel(row + 4 * (size_t)starts[x + i], pairs, stride);
        __m256i levels = narrow(add_halves(sums[0], sums[2]), add_halves(sums[1], sums[3]), second_shift);
        _mm_storeu_si128((__m128i *)(out + 4 * x), _mm_packus_epi16(_mm256_castsi256_si128(levels), _mm256_extracti128_si256(levels, 1)));
    }
    return x;
}

AVX2 static int blend_columns(const int16_t *row, const pl_kernel *across, int width, uint8_t *out) {
    switch (across->stride) {
    case 8: return blend_columns_by(8, row, across, width, out);
    case 12: return blend_columns_by(12, row, across, width, out);
    default: return blend_columns_by(across->stride, row, across, width, out);
    }
}
#endif

size_t pl_blend_rows_widely(const uint8_t *rows, size_t count, const int16_t *weights, int taps, int16_t *out) {
    return WITH_AVX2(blend_rows(rows, count, weights, taps, out), 0);
}

int pl_blend_columns_widely(const int16_t *row, const pl_kernel *across, int width, uint8_t *out) {
    return WITH_AVX2(blend_columns(row, across, width, out), 0);
}
