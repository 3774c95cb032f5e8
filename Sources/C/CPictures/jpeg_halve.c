// libjpeg halves a block by transforming all of its 8 x 8 frequencies and averaging neighbours, which softens it.
// Transforming only the lowest 4 x 4 is sharper, and less work.
#include "jpeg_internals.h"

#ifdef HAS_JPEG_INTERNALS
// cos(k pi / 8) / 2 with 14 bits of fraction. The first pass keeps 3 of them, and the second adds mid-grey.
enum { c1 = 7568, c2 = 5793, c3 = 3135, first_shift = 11, second_shift = 17 };
enum { first_bias = 1 << (first_shift - 1), second_bias = 257 << (second_shift - 1) };

static int limited(int value, int least, int most) { return value < least ? least : value > most ? most : value; }

static void halve(j_decompress_ptr info, jpeg_component_info *component, JCOEFPTR block, JSAMPARRAY rows, JDIMENSION column) {
    static const int waves[4][4] = {{c2, c1, c2, c3}, {c2, c3, -c2, -c1}, {c2, -c3, -c2, c1}, {c2, -c1, c2, -c3}};
    const UINT16 *quantisers = component->quant_table->quantval;
    for (int x = 0; x < 4; x++) {
        int across[4];
        for (int v = 0; v < 4; v++) {
            int sum = first_bias;
            for (int u = 0; u < 4; u++) sum += waves[x][u] * (int16_t)(block[v * DCTSIZE + u] * quantisers[v * DCTSIZE + u]);
            across[v] = (int16_t)(sum >> first_shift);
        }
        for (int y = 0; y < 4; y++) {
            int sum = second_bias;
            for (int v = 0; v < 4; v++) sum += waves[y][v] * across[v];
            rows[y][column + x] = limited(sum >> second_shift, 0, 255);
        }
    }
}

#ifdef __x86_64__
#include <immintrin.h>

#define TWICE(...) _mm256_setr_epi16(__VA_ARGS__, __VA_ARGS__)
#define PAIRS(a, b, c, d) _mm256_setr_epi16(a, b, a, b, a, b, a, b, c, d, c, d, c, d, c, d)

// Two rows, one in each half, dequantised and transformed across.
AVX2 INLINED __m256i transform_across(const JCOEF *rows, const UINT16 *quantisers) {
    __m256i values = _mm256_mullo_epi16(_mm256_loadu_si256((const void *)rows), _mm256_loadu_si256((const void *)quantisers));
    __m256i low = _mm256_madd_epi16(_mm256_shuffle_epi32(values, 0x00), TWICE(c2, c1, c2, c3, c2, -c3, c2, -c1));
    __m256i high = _mm256_madd_epi16(_mm256_shuffle_epi32(values, 0x55), TWICE(c2, c3, -c2, -c1, -c2, c1, c2, -c3));
    return _mm256_add_epi32(_mm256_add_epi32(low, high), _mm256_set1_epi32(first_bias));
}

// The same pixels as `halve`.
AVX2 static void halve_widely(j_decompress_ptr info, jpeg_component_info *component, JCOEFPTR block, JSAMPARRAY rows, JDIMENSION column) {
    const UINT16 *quantisers = component->quant_table->quantval;
    __m256i upper = transform_across(block, quantisers), lower = transform_across(block + 2 * DCTSIZE, quantisers + 2 * DCTSIZE);
    // One half pairs the even rows and the other the odd ones, whose sum and difference give two rows each.
    __m256i pairs = _mm256_blend_epi16(_mm256_srai_epi32(upper, first_shift), _mm256_slli_epi32(lower, 16 - first_shift), 0xAA);
    __m256i outer = _mm256_madd_epi16(pairs, PAIRS(c2, c2, c1, c3)), inner = _mm256_madd_epi16(pairs, PAIRS(c2, -c2, c3, -c1));
    __m256i even = _mm256_add_epi32(_mm256_permute2x128_si256(outer, inner, 0x20), _mm256_set1_epi32(second_bias));
    __m256i odd = _mm256_permute2x128_si256(outer, inner, 0x31);
    __m256i levels = _mm256_packs_epi32(_mm256_srai_epi32(_mm256_add_epi32(even, odd), second_shift),
                                        _mm256_srai_epi32(_mm256_sub_epi32(even, odd), second_shift));
    __v4si bytes = (__v4si)_mm_packus_epi16(_mm256_castsi256_si128(levels), _mm256_extracti128_si256(levels, 1));
    for (int i = 0; i < 4; i++) memcpy(rows[(int[]){0, 3, 1, 2}[i]] + column, &(int32_t){bytes[i]}, 4);
}
#endif

void pl_halve_sharply(j_decompress_ptr info) {
    for (int c = 0; c < info->num_components; c++) {
        const jpeg_component_info *component = info->comp_info + c;
        if (pl_block_side(component) == 4 && component->quant_table) info->idct->inverse_DCT[c] = WITH_AVX2(halve_widely, halve);
    }
}
#endif
