// The Huffman codes of a sequential JPEG. Most are read with one look-up, number and all, where libjpeg takes two steps.
#pragma once
#include "jpeg_internals.h"

enum { quick_bits = 11, longest_code = 16 };

// From the lowest byte up: bits to pass, places to move in zigzag order, and a value of two bytes.
typedef int32_t pl_symbol;

typedef struct {
    // By the next `quick_bits` bits. 0 says that they are not enough.
    pl_symbol quick[1 << quick_bits];
    // By length: the first code that is too large, and what turns a code into an index of `symbols`.
    int32_t limits[longest_code + 1], offsets[longest_code + 1];
    const uint8_t *symbols;
    bool is_dc;
} pl_codes;

// Bytes without JPEG's stuffing. `pl_block_reach` more must be readable after `end`.
typedef struct {
    const uint8_t *next, *end;
    uint64_t bits;
    unsigned count;
    bool has_bad_code;
} pl_bit_reader;

enum { pl_block_reach = 512 };

// As many whole symbols as `quick_bits` bits hold. If that is none, it passes the last place.
typedef struct {
    _Alignas(4) uint8_t length;
    uint8_t places;
    bool ends_block;
} pl_leap;

typedef struct {
    pl_leap by_bits[1 << quick_bits];
} pl_leaps;

// A block of an MCU: its codes, and its component's last DC value.
typedef struct {
    const pl_codes *dc, *ac;
    int *predictor;
    // Only for skipping: those that start with the DC symbol, and those after it.
    const pl_leaps *first_leaps, *leaps;
} pl_block_codes;

// libjpeg must have accepted `table`.
void pl_make_codes(const JHUFF_TBL *table, bool is_dc, pl_codes *codes);

// Reads an MCU into zeroed blocks, and may write to the first value after them. False if it ran out of bytes.
bool pl_read_mcu(pl_bit_reader *reader, const pl_block_codes *codes, int count, JBLOCK *blocks);

// With `dc`, each leap starts with a symbol of those.
void pl_make_leaps(const pl_codes *dc, const pl_codes *ac, pl_leaps *leaps);

// Passes over some MCUs, and keeps nothing of them. False if they are damaged.
bool pl_check_mcus(pl_bit_reader *reader, const pl_block_codes *codes, int count, size_t mcus);

// A block's DC value, and the bits that its other coefficients take.
typedef struct {
    int dc;
    size_t start, end;
} pl_coded_block;

// Passes over some MCUs, and notes where their blocks lie from `start`. False if they are damaged.
bool pl_skip_mcus(pl_bit_reader *reader, const uint8_t *start, const pl_block_codes *codes, int count, size_t mcus, pl_coded_block *blocks);
