#include <zlib.h>

#include "shared.h"

bool pl_compress(const uint8_t *bytes, size_t count, pl_bytes *stream, pl_fault *fault) {
    uLongf length = compressBound(count);
    uint8_t *start = malloc(length);
    if (!start || compress(start, &length, bytes, count) != Z_OK) {
        free(start);
        return pl_fail(fault, "there is not enough memory to compress it");
    }
    *stream = (pl_bytes){start, length};
    return true;
}
