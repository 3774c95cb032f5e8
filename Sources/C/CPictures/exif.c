#include <libexif/exif-data.h>

#include "shared.h"

int pl_exif_orientation(const uint8_t *bytes, size_t count) {
    static const char signature[6] = "Exif\0";
    size_t lead = count >= 6 && !memcmp(bytes, signature, 6) ? 0 : 6;
    uint8_t *block = malloc(lead + count);
    if (!block) return 1;
    memcpy(block, signature, lead);
    memcpy(block + lead, bytes, count);
    ExifData *data = exif_data_new_from_data(block, lead + count);
    ExifEntry *entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    bool is_usable = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2;
    int orientation = is_usable ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 1;
    if (data) exif_data_unref(data);
    free(block);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}
