#include "jpeg_huffman.h"

// One refill has bits for a DC symbol and this many more.
enum { last_place = DCTSIZE2 - 1, quick_per_refill = 56 / quick_bits - 1 };

// A place past the end, which the end of a block leads to, writes to the value after the block.
#define PAST 64, 64, 64, 64, 64, 64, 64, 64
static const uint8_t zigzag[2 * DCTSIZE2] = {
    0,  1,  8,  16, 9,  2,  3,  10, 17, 24, 32, 25, 18, 11, 4,  5,  12, 19, 26, 33, 40, 48, 41, 34,
    27, 20, 13, 6,  7,  14, 21, 28, 35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51,
    58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63, PAST, PAST, PAST, PAST, PAST, PAST, PAST, PAST};

static pl_symbol make_symbol(int length, int step, int value) { return length | step << 8 | (uint32_t)value << 16; }
INLINED uint8_t length_of(pl_symbol symbol) { return symbol; }
INLINED uint8_t step_of(pl_symbol symbol) { return symbol >> 8; }
INLINED int value_of(pl_symbol symbol) { return symbol >> 16; }

// The meaning of a code of `length` bits, whose number is at the top of `after`.
static pl_symbol interpret(uint8_t code, int length, uint32_t after, bool is_dc) {
    int zeros = code >> 4, size = code & 15;
    if (size == 0) return make_symbol(length, zeros == 15 || is_dc ? 16 : DCTSIZE2, 0);
    int number = after >> (32 - size);
    return make_symbol(length + size, zeros + 1, after >> 31 ? number : number + 1 - (1 << size));
}

void pl_make_codes(const JHUFF_TBL *table, bool is_dc, pl_codes *codes) {
    *codes = (pl_codes){.symbols = table->huffval, .is_dc = is_dc};
    for (int length = 1, code = 0, index = 0; length <= longest_code; length++, code *= 2) {
        codes->offsets[length] = index - code;
        for (int i = 0; i < table->bits[length]; i++, code++, index++) {
            int spare = quick_bits - length;
            if ((table->huffval[index] & 15) > spare) continue;
            for (uint64_t after = 0; after < 1u << spare; after++) {
                codes->quick[code << spare | after] = interpret(table->huffval[index], length, after << (32 - spare), is_dc);
            }
        }
        codes->limits[length] = code;
    }
}

// Leaves at least 56 bits.
INLINED void refill(pl_bit_reader *self) {
    uint64_t word;
    memcpy(&word, self->next, sizeof word);
    self->bits |= __builtin_bswap64(word) >> self->count;
    self->next += (63 - self->count) / 8;
    self->count |= 56;
}

// A length of 0 if the bits are no code.
__attribute__((noinline)) static pl_symbol look_up_slowly(const pl_codes *codes, uint64_t bits) {
    int length = 1;
    for (int shorter = 1; shorter <= longest_code; shorter++) length += (int32_t)(bits >> (64 - shorter)) >= codes->limits[shorter];
    if (length > longest_code) return make_symbol(0, DCTSIZE2, 0);
    uint8_t code = codes->symbols[codes->offsets[length] + (int32_t)(bits >> (64 - length))];
    return interpret(code, length, bits << length >> 32, codes->is_dc);
}

INLINED pl_symbol pass(pl_bit_reader *self, pl_symbol symbol) {
    self->bits <<= symbol & 63;
    self->count -= length_of(symbol);
    return symbol;
}

INLINED pl_symbol read_symbol(pl_bit_reader *self, const pl_codes *codes) {
    pl_symbol symbol = codes->quick[self->bits >> (64 - quick_bits)];
    if (__builtin_expect(symbol != 0, true)) return pass(self, symbol);
    refill(self);
    symbol = pass(self, look_up_slowly(codes, self->bits));
    self->has_bad_code |= length_of(symbol) == 0;
    refill(self);
    return symbol;
}

INLINED void read_block(pl_bit_reader *self, const pl_block_codes *codes, JCOEF *block) {
    const pl_codes *ac = codes->ac;
    refill(self);
    block[0] = *codes->predictor = (JCOEF)(*codes->predictor + value_of(read_symbol(self, codes->dc)));
    for (size_t place = 0;; refill(self)) {
#pragma unroll
        for (int i = 0; i < quick_per_refill; i++) {
            pl_symbol symbol = read_symbol(self, ac);
            place += step_of(symbol);
            block[zigzag[place]] = value_of(symbol);
            if (place >= last_place) return;
        }
    }
}

bool pl_read_mcu(pl_bit_reader *reader, const pl_block_codes *codes, int count, JBLOCK *blocks) {
    // A copy stays in registers.
    pl_bit_reader self = *reader;
    for (int i = 0; i < count; i++) {
        read_block(&self, codes + i, (JCOEF *)blocks + i * DCTSIZE2);
        if (self.next - self.count / 8 > self.end) return false;
    }
    *reader = self;
    return true;
}

void pl_make_leaps(const pl_codes *dc, const pl_codes *ac, pl_leaps *leaps) {
    enum { mask = (1 << quick_bits) - 1 };
    for (unsigned bits = 0; bits <= mask; bits++) {
        unsigned length = dc ? length_of(dc->quick[bits]) : 0, places = 0, ends = 0;
        while (!ends && (length > 0 || !dc)) {
            pl_symbol symbol = ac->quick[bits << length & mask];
            if (symbol == 0 || length + length_of(symbol) > quick_bits || places >= last_place) break;
            length += length_of(symbol);
            ends = step_of(symbol) == DCTSIZE2;
            if (!ends) places += step_of(symbol);
        }
        leaps->by_bits[bits] = (pl_leap){length, length ? places : last_place, ends};
    }
}

INLINED size_t position(const pl_bit_reader *self, const uint8_t *start) { return (self->next - start) * 8 - self->count; }

INLINED void skip_coefficients(pl_bit_reader *self, const pl_block_codes *codes) {
    for (size_t place = 0;; refill(self)) {
#pragma unroll
        for (int i = 0; i < quick_per_refill; i++) {
            pl_leap leap = codes->leaps->by_bits[self->bits >> (64 - quick_bits)];
            // A block that is full ends with no code, so the last places are taken one by one.
            if (__builtin_expect(place + leap.places >= last_place, false)) {
                place += step_of(read_symbol(self, codes->ac));
                if (place >= last_place) return;
                continue;
            }
            self->bits <<= leap.length;
            self->count -= leap.length;
            if (leap.ends_block) return;
            place += leap.places;
        }
    }
}

bool pl_skip_mcus(pl_bit_reader *reader, const uint8_t *start, const pl_block_codes *codes, int count, size_t mcus, pl_coded_block *blocks) {
    pl_bit_reader self = *reader;
    for (; mcus > 0; mcus--) {
        for (int i = 0; i < count; i++, blocks++) {
            refill(&self);
            blocks->dc = *codes[i].predictor = (JCOEF)(*codes[i].predictor + value_of(read_symbol(&self, codes[i].dc)));
            blocks->start = position(&self, start);
            skip_coefficients(&self, codes + i);
            blocks->end = position(&self, start);
            if (self.next - self.count / 8 > self.end) return false;
        }
    }
    *reader = self;
    return !self.has_bad_code;
}

// Where a block ends cannot be foreseen, and a wrong guess costs more than the block. So this chooses without a branch.
INLINED uintptr_t choose(uintptr_t mask, uintptr_t if_set, uintptr_t otherwise) { return otherwise ^ ((otherwise ^ if_set) & mask); }

bool pl_check_mcus(pl_bit_reader *reader, const pl_block_codes *codes, int count, size_t mcus) {
    struct link { const pl_block_codes *codes; const pl_leaps *leaps, *next_leaps; struct link *next; } ring[D_MAX_BLOCKS_IN_MCU];
    for (int i = 0; i < count; i++) ring[i] = (struct link){codes + i, codes[i].leaps, codes[(i + 1) % count].first_leaps, ring + (i + 1) % count};
    pl_bit_reader self = *reader;
    const struct link *block = ring;
    const pl_leaps *leaps = codes->first_leaps;
    for (size_t left = mcus * count, place = 0; self.next - self.count / 8 <= self.end;) {
        refill(&self);
#pragma unroll
        for (int i = 0; i <= quick_per_refill; i++) {
            pl_leap leap = leaps->by_bits[self.bits >> (64 - quick_bits)];
            uintptr_t ends = -(uintptr_t)leap.ends_block;
            if (__builtin_expect(place + leap.places >= last_place, false)) {
                bool is_dc = leaps != block->leaps;
                pl_symbol symbol = read_symbol(&self, is_dc ? block->codes->dc : block->codes->ac);
                place += is_dc ? 0 : step_of(symbol);
                ends = -(uintptr_t)(place >= last_place);
            } else {
                self.bits <<= leap.length;
                self.count -= leap.length;
                place += leap.places;
            }
            leaps = (const pl_leaps *)choose(ends, (uintptr_t)block->next_leaps, (uintptr_t)block->leaps);
            block = (const struct link *)choose(ends, (uintptr_t)block->next, (uintptr_t)block);
            place &= ~ends;
            if ((left += ends) > 0) continue;
            *reader = self;
            return !self.has_bad_code && self.next - self.count / 8 <= self.end;
        }
    }
    return false;
}
