// The first page of a TIFF. gdk-pixbuf reads these too, but cannot say how one is turned until it has decoded it, and
// takes no notice of a CMYK profile.
#include <tiffio.h>

#include "shared.h"

typedef struct {
    const uint8_t *bytes;
    size_t count, position;
    void *library;
    TIFF *tiff;
    TIFFRGBAImage image;
    bool has_begun;
    pl_fault *fault;
} file;

static tmsize_t read_bytes(thandle_t handle, void *buffer, tmsize_t wanted) {
    file *self = handle;
    size_t left = self->position < self->count ? self->count - self->position : 0, count = (size_t)wanted < left ? wanted : left;
    if (count > 0) memcpy(buffer, self->bytes + self->position, count);
    self->position += count;
    return count;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    file *self = handle;
    return self->position = offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self->position : self->count);
}

static tmsize_t write_nothing(thandle_t handle, void *buffer, tmsize_t count) { return -1; }
static int close_nothing(thandle_t handle) { return 0; }
static toff_t size_of(thandle_t handle) { return ((file *)handle)->count; }
static void unmap_nothing(thandle_t handle, void *base, toff_t count) {}
static int ignore(TIFF *tiff, void *handle, const char *module, const char *format, va_list arguments) { return 1; }

// Unless the file is mapped, libtiff 4.5 takes small uncompressed tiles for damaged ones.
static int map_bytes(thandle_t handle, void **base, toff_t *count) {
    *base = (void *)((file *)handle)->bytes;
    *count = size_of(handle);
    return 1;
}

static int note_error(TIFF *tiff, void *handle, const char *module, const char *format, va_list arguments) {
    pl_fault *fault = ((file *)handle)->fault;
    if (!fault->text[0]) vsnprintf(fault->text, sizeof fault->text, format, arguments);
    return 1;
}

static bool open_file(file *self) {
    void *library = self->library = pl_load("libtiff.so.6", "libtiff6", "TIFFClientOpenExt", self->fault);
    TIFFOpenOptions *options = library ? CALL(TIFFOpenOptionsAlloc) : NULL;
    if (!options) return false;
    CALL(TIFFOpenOptionsSetMaxSingleMemAlloc, options, INT32_MAX);
    CALL(TIFFOpenOptionsSetErrorHandlerExtR, options, note_error, self);
    CALL(TIFFOpenOptionsSetWarningHandlerExtR, options, ignore, self);
    self->tiff = CALL(TIFFClientOpenExt, "the file", "r", self, read_bytes, write_nothing, seek, close_nothing, size_of, map_bytes,
                      unmap_nothing, options);
    CALL(TIFFOpenOptionsFree, options);
    if (!self->tiff) return false;
    char message[1024] = "";
    self->has_begun = CALL(TIFFRGBAImageBegin, &self->image, self->tiff, true, message);
    if (!self->has_begun) snprintf(self->fault->text, sizeof self->fault->text, "its kind of TIFF is not read (%.150s); save it with 8 bits of RGB", message);
    return self->has_begun;
}

static bool close_file(file *self, bool result) {
    void *library = self->library;
    if (self->has_begun) CALL(TIFFRGBAImageEnd, &self->image);
    if (self->tiff) CALL(TIFFClose, self->tiff);
    return result || (!self->fault->text[0] && pl_fail(self->fault, "the file ends early or is malformed"));
}

bool pl_tiff_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault) {
    file self = {bytes, count, .fault = fault};
    if (!open_file(&self)) return close_file(&self, false);
    if (self.image.width > INT32_MAX || self.image.height > INT32_MAX) return close_file(&self, false);
    void *library = self.library;
    uint16_t compression = 0;
    CALL(TIFFGetFieldDefaulted, self.tiff, TIFFTAG_COMPRESSION, &compression);
    *header = (pl_header){self.image.width, self.image.height, self.image.orientation, .is_lossy = compression == COMPRESSION_JPEG};
    // It may be one strip, which is unpacked whole.
    header->working_bytes = (size_t)header->width * header->height * 4;
    return close_file(&self, true);
}

// In place of libtiff's own routine, which would convert the inks with no profile.
static void put_inks(TIFFRGBAImage *image, uint32_t *pixel, uint32_t x, uint32_t y, uint32_t width, uint32_t height, int32_t source_skew,
                     int32_t target_skew, unsigned char *sample) {
    for (; height > 0; height--, pixel += target_skew, sample += (ptrdiff_t)source_skew * image->samplesperpixel) {
        for (uint32_t left = width; left > 0; left--, sample += image->samplesperpixel) memcpy(pixel++, sample, 4);
    }
}

bool pl_tiff_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault) {
    file self = {bytes, count, .fault = fault};
    TIFFRGBAImage *image = &self.image;
    if (!open_file(&self) || !pl_bitmap_allocate(bitmap, image->width, image->height, true, fault)) return close_file(&self, false);
    void *library = self.library;
    bool has_inks = image->photometric == PHOTOMETRIC_SEPARATED && image->isContig && image->bitspersample == 8 && image->samplesperpixel >= 4;
    if (has_inks) image->put.contig = put_inks;
    // The pixels stay as they are stored, like a JPEG's.
    image->req_orientation = image->orientation;
    fault->text[0] = 0;
    if (!CALL(TIFFRGBAImageGet, image, (uint32_t *)bitmap->pixels, image->width, image->height) || fault->text[0]) return close_file(&self, false);
    uint32_t profile_length = 0;
    const uint8_t *profile = NULL;
    CALL(TIFFGetField, self.tiff, TIFFTAG_ICCPROFILE, &profile_length, &profile);
    if (has_inks) {
        pl_convert_cmyk(bitmap, false, profile, profile_length);
    } else {
        pl_copy_rgb_rows(bitmap, bitmap->pixels, (size_t)bitmap->width * 4, 4);
        // libtiff multiplies by the alpha, except in a grey picture.
        bool is_grey = image->photometric == PHOTOMETRIC_MINISBLACK || image->photometric == PHOTOMETRIC_MINISWHITE;
        if (!is_grey || image->alpha == EXTRASAMPLE_ASSOCALPHA) pl_unpremultiply(bitmap);
        pl_convert_profile(bitmap, profile, profile_length);
    }
    pl_premultiply(bitmap);
    return close_file(&self, true);
}
