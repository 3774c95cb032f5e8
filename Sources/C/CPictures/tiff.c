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
    // Set for inks and for extra channels, which libtiff's own reader drops or takes for transparency.
    bool has_plain_samples;
    int colors, alpha_channel;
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

// Fills in the fields of `image` from the tags, and returns whether its samples are to be read here.
static bool describe(file *self) {
    void *library = self->library;
    TIFFRGBAImage *image = &self->image;
    uint16_t planar = 0, format = 0, inks = 0, extra_count = 0, *extras = NULL;
    if (!CALL(TIFFGetField, self->tiff, TIFFTAG_PHOTOMETRIC, &image->photometric)) return false;
    CALL(TIFFGetField, self->tiff, TIFFTAG_IMAGEWIDTH, &image->width);
    CALL(TIFFGetField, self->tiff, TIFFTAG_IMAGELENGTH, &image->height);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_ORIENTATION, &image->orientation);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_BITSPERSAMPLE, &image->bitspersample);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_SAMPLESPERPIXEL, &image->samplesperpixel);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_PLANARCONFIG, &planar);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_SAMPLEFORMAT, &format);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_INKSET, &inks);
    CALL(TIFFGetFieldDefaulted, self->tiff, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    image->isContig = planar == PLANARCONFIG_CONTIG;
    switch (image->photometric) {
    case PHOTOMETRIC_PALETTE:
        if (!CALL(TIFFGetField, self->tiff, TIFFTAG_COLORMAP, &image->redcmap, &image->greencmap, &image->bluecmap)) return false;
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_MINISWHITE: self->colors = 1; break;
    case PHOTOMETRIC_RGB: self->colors = 3; break;
    case PHOTOMETRIC_SEPARATED: self->colors = inks == INKSET_CMYK ? 4 : 0; break;
    }
    for (int i = extra_count - 1; i >= 0; i--) {
        if (extras[i] != EXTRASAMPLE_ASSOCALPHA && extras[i] != EXTRASAMPLE_UNASSALPHA) continue;
        self->alpha_channel = image->samplesperpixel - extra_count + i;
        image->alpha = extras[i];
    }
    int bits = image->bitspersample;
    return format == SAMPLEFORMAT_UINT && bits > 0 && 16 % bits == 0 && self->colors > 0 &&
           (self->colors == 4 ? image->samplesperpixel >= 4 : image->samplesperpixel > self->colors);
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
    self->has_plain_samples = describe(self);
    if (self->has_plain_samples) return true;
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

static unsigned sample_at(const uint8_t *row, size_t index, int bits) {
    if (bits == 16) return ((const uint16_t *)row)[index];
    return row[index * bits / 8] >> (8 - bits - index * bits % 8) & ((1u << bits) - 1);
}

static void put_sample(const file *self, int channel, unsigned sample, uint8_t *pixel, uint8_t *alpha) {
    const TIFFRGBAImage *image = &self->image;
    unsigned most = (1u << image->bitspersample) - 1;
    uint8_t value = (sample * 255 + most / 2) / most;
    if (image->alpha && channel == self->alpha_channel) *alpha = value;
    if (channel >= self->colors) return;
    if (image->photometric == PHOTOMETRIC_PALETTE) {
        memcpy(pixel, (uint8_t[]){image->bluecmap[sample] >> 8, image->greencmap[sample] >> 8, image->redcmap[sample] >> 8}, 3);
    } else if (self->colors == 1) {
        memset(pixel, image->photometric == PHOTOMETRIC_MINISWHITE ? 255 - value : value, 3);
    } else {
        pixel[self->colors == 3 ? 2 - channel : channel] = value;
    }
}

// Reads strip after strip, or tile after tile, of one plane. The pixels get blue, green and red, or the four inks.
static bool read_plane(file *self, int plane, pl_bitmap *bitmap, uint8_t *alphas) {
    void *library = self->library;
    const TIFFRGBAImage *image = &self->image;
    bool is_tiled = CALL(TIFFIsTiled, self->tiff);
    uint32_t width = image->width, height = 0;
    if (is_tiled) CALL(TIFFGetField, self->tiff, TIFFTAG_TILEWIDTH, &width);
    CALL(TIFFGetFieldDefaulted, self->tiff, is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &height);
    if (!is_tiled && height > image->height) height = image->height;
    int channels = image->isContig ? image->samplesperpixel : 1;
    size_t stride = ((size_t)width * channels * image->bitspersample + 7) / 8;
    uint8_t *block = width > 0 && height > 0 && stride <= INT32_MAX / height ? calloc(height, stride) : NULL;
    bool is_well = block;
    for (size_t top = 0; is_well && top < image->height; top += height) {
        size_t rows = image->height - top < height ? image->height - top : height;
        for (size_t left = 0; is_well && left < image->width; left += width) {
            tmsize_t count = is_tiled ? CALL(TIFFReadEncodedTile, self->tiff, CALL(TIFFComputeTile, self->tiff, left, top, 0, plane), block, stride * height)
                                      : CALL(TIFFReadEncodedStrip, self->tiff, CALL(TIFFComputeStrip, self->tiff, top, plane), block, stride * rows);
            is_well = count >= (tmsize_t)(stride * rows);
            for (size_t y = 0; is_well && y < rows; y++) {
                for (size_t x = 0; x < width && left + x < image->width; x++) {
                    size_t at = (top + y) * image->width + left + x;
                    for (int channel = 0; channel < channels; channel++) {
                        unsigned sample = sample_at(block + y * stride, x * channels + channel, image->bitspersample);
                        put_sample(self, plane + channel, sample, bitmap->pixels + 4 * at, alphas + at);
                    }
                }
            }
        }
    }
    free(block);
    return is_well;
}

// Leaves straight alpha.
static bool read_samples(file *self, pl_bitmap *bitmap, const uint8_t *profile, size_t profile_length) {
    size_t count = (size_t)bitmap->width * bitmap->height;
    uint8_t *alphas = malloc(count);
    if (!alphas) return false;
    memset(alphas, 255, count);
    bool is_well = true;
    for (int plane = 0; is_well && plane < (self->image.isContig ? 1 : self->image.samplesperpixel); plane++) {
        is_well = read_plane(self, plane, bitmap, alphas);
    }
    for (size_t i = 0; is_well && self->image.alpha == EXTRASAMPLE_ASSOCALPHA && i < 4 * count; i++) {
        unsigned alpha = alphas[i / 4], value = bitmap->pixels[i];
        if (alpha > 0) bitmap->pixels[i] = value >= alpha ? 255 : (value * 255 + alpha / 2) / alpha;
    }
    if (is_well && self->colors == 4) pl_convert_cmyk(bitmap, false, profile, profile_length);
    for (size_t i = 0; i < count; i++) bitmap->pixels[4 * i + 3] = alphas[i];
    free(alphas);
    return is_well;
}

static bool read_through_libtiff(file *self, pl_bitmap *bitmap) {
    void *library = self->library;
    TIFFRGBAImage *image = &self->image;
    // The pixels stay as they are stored, like a JPEG's.
    image->req_orientation = image->orientation;
    if (!CALL(TIFFRGBAImageGet, image, (uint32_t *)bitmap->pixels, image->width, image->height)) return false;
    pl_copy_rgb_rows(bitmap, bitmap->pixels, (size_t)bitmap->width * 4, 4);
    pl_unpremultiply(bitmap);
    return true;
}

bool pl_tiff_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault) {
    file self = {bytes, count, .fault = fault};
    if (!open_file(&self) || !pl_bitmap_allocate(bitmap, self.image.width, self.image.height, true, fault)) return close_file(&self, false);
    void *library = self.library;
    uint32_t profile_length = 0;
    const uint8_t *profile = NULL;
    CALL(TIFFGetField, self.tiff, TIFFTAG_ICCPROFILE, &profile_length, &profile);
    fault->text[0] = 0;
    bool is_read = self.has_plain_samples ? read_samples(&self, bitmap, profile, profile_length) : read_through_libtiff(&self, bitmap);
    if (!is_read || fault->text[0]) return close_file(&self, false);
    if (self.colors != 4) pl_convert_profile(bitmap, profile, profile_length);
    bitmap->has_alpha = true;
    pl_premultiply(bitmap);
    return close_file(&self, true);
}
