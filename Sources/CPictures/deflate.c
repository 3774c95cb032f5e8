#include "deflate.h"

enum { word = 8, end_of_block = 256, words_per_sample = 7 };

typedef struct {
    uint8_t *out;
    uint64_t bits;
    unsigned count;
} bit_writer;

static inline void put(bit_writer *self, uint64_t bits, unsigned count) {
    self->bits |= bits << self->count;
    self->count += count;
}

// Leaves room for 56 more bits.
static inline void flush(bit_writer *self) {
    memcpy(self->out, &self->bits, sizeof self->bits);
    self->out += self->count >> 3;
    self->bits >>= self->count & ~7u;
    self->count &= 7;
}

// Counts a sample of the bytes, and says whether they are a photo's: filtered, few of those are zero.
static bool is_noise(const uint8_t *bytes, size_t count, uint64_t *symbols) {
    memset(symbols, 0, sizeof *symbols * end_of_block);
    for (size_t at = 0; at + word <= count; at += word * words_per_sample) {
        for (int i = 0; i < word; i++) symbols[bytes[at + i]]++;
    }
    return count > 4096 && 2 * symbols[0] * words_per_sample < count;
}

// ISA-L's tables give every byte a code, so a sample is enough to make them.
static uint8_t *code_without_matches(pl_deflater *self, const uint8_t *bytes, size_t count, bool is_last, uint8_t *out) {
    isal_create_hufftables(&self->tables, &self->histogram);
    const uint16_t *codes = self->tables.lit_table;
    const uint8_t *sizes = self->tables.lit_table_sizes;
    bit_writer writer = {out};
    // The header's lowest bit would mark the last block.
    self->tables.deflate_hdr[0] &= ~1;
    for (uint32_t i = 0; i <= self->tables.deflate_hdr_count; i++) {
        unsigned size = i < self->tables.deflate_hdr_count ? 8 : self->tables.deflate_hdr_extra_bits;
        put(&writer, self->tables.deflate_hdr[i] & ((1u << size) - 1), size);
        flush(&writer);
    }
    size_t at = 0;
    for (; at + 3 <= count; at += 3) {
        for (int i = 0; i < 3; i++) put(&writer, codes[bytes[at + i]], sizes[bytes[at + i]]);
        flush(&writer);
    }
    for (; at < count; at++) put(&writer, codes[bytes[at]], sizes[bytes[at]]);
    put(&writer, codes[end_of_block], sizes[end_of_block]);
    // An empty stored block brings the stream to a whole byte.
    put(&writer, is_last, 3);
    writer.count += -writer.count & 7;
    flush(&writer);
    memcpy(writer.out, "\0\0\xFF\xFF", 4);
    return writer.out + 4;
}

uint8_t *pl_deflate(pl_deflater *self, const uint8_t *bytes, size_t count, bool is_last, uint8_t *out) {
    // In a photo the search for matches is half of the time, and saves only 2% of the bytes.
    if (is_noise(bytes, count, self->histogram.lit_len_histogram)) return code_without_matches(self, bytes, count, is_last, out);
    struct isal_zstream *stream = &self->stream;
    isal_deflate_stateless_init(stream);
    stream->level = 1;
    stream->level_buf = self->workspace;
    stream->level_buf_size = sizeof self->workspace;
    stream->flush = FULL_FLUSH;
    stream->end_of_stream = is_last;
    stream->next_in = (uint8_t *)bytes;
    stream->avail_in = count;
    stream->next_out = out;
    stream->avail_out = pl_deflate_bound(count);
    return isal_deflate_stateless(stream) == COMP_OK ? stream->next_out : NULL;
}
