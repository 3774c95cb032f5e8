#include <png.h>

#include "shared.h"

enum { srgb_gamma = 45455 };

typedef struct {
    png_structp png;
    png_infop info;
    const uint8_t *bytes;
    size_t count;
} reader;

static void give_up(png_structp png, png_const_charp text) {
    pl_fail(png_get_error_ptr(png), text);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp text) { (void)png, (void)text; }

static void supply(png_structp png, png_bytep target, size_t count) {
    reader *self = png_get_io_ptr(png);
    if (count > self->count) png_error(png, "the file ends early");
    memcpy(target, self->bytes, count);
    self->bytes += count;
    self->count -= count;
}

static bool open_reader(reader *self, const uint8_t *bytes, size_t count, pl_fault *fault) {
    *self = (reader){png_create_read_struct(PNG_LIBPNG_VER_STRING, fault, give_up, ignore), NULL, bytes, count};
    if (self->png) self->info = png_create_info_struct(self->png);
    if (!self->info) return pl_fail(fault, "there is not enough memory to read it");
    png_set_read_fn(self->png, self, supply);
    return true;
}

static bool close_reader(reader *self, bool result) {
    png_destroy_read_struct(&self->png, &self->info, NULL);
    return result;
}

bool pl_png_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault) {
    reader self;
    if (!open_reader(&self, bytes, count, fault)) return close_reader(&self, false);
    if (setjmp(png_jmpbuf(self.png))) return close_reader(&self, false);
    png_read_info(self.png, self.info);
    *header = (pl_header){png_get_image_width(self.png, self.info), png_get_image_height(self.png, self.info), 1};
    png_bytep exif;
    png_uint_32 length;
    if (png_get_eXIf_1(self.png, self.info, &length, &exif)) header->orientation = pl_exif_orientation(exif, length);
    return close_reader(&self, true);
}

bool pl_png_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault) {
    reader self;
    if (!open_reader(&self, bytes, count, fault)) return close_reader(&self, false);
    png_structp png = self.png;
    if (setjmp(png_jmpbuf(png))) return close_reader(&self, false);
    png_read_info(png, self.info);
    png_charp name;
    png_bytep profile = NULL;
    png_uint_32 profile_length = 0;
    int compression;
    png_get_iCCP(png, self.info, &name, &compression, &profile, &profile_length);
    // This names the output's gamma and keeps the file's, which png_set_gamma would replace.
    if (!profile && png_get_valid(png, self.info, PNG_INFO_gAMA)) png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    bool has_alpha = png_get_color_type(png, self.info) & PNG_COLOR_MASK_ALPHA || png_get_valid(png, self.info, PNG_INFO_tRNS);
    png_fixed_point gamma = srgb_gamma;
    png_get_gAMA_fixed(png, self.info, &gamma);
    int type = png_get_color_type(png, self.info);
    bool is_ordinary = png_get_bit_depth(png, self.info) == 8 && type == (has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB) &&
                       png_get_interlace_type(png, self.info) == PNG_INTERLACE_NONE && (profile || abs(gamma - srgb_gamma) < 1000);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_filler(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, self.info);
    int width = png_get_image_width(png, self.info), height = png_get_image_height(png, self.info);
    if (!pl_bitmap_allocate(bitmap, width, height, has_alpha, fault)) return close_reader(&self, false);
    // libpng reads the other kinds, and names the damage in an ordinary file.
    if (!is_ordinary || !pl_png_read_rows(bytes, count, bitmap)) {
        for (int pass = 0; pass < passes; pass++) {
            for (int y = 0; y < height; y++) png_read_row(png, bitmap->pixels + (size_t)y * width * 4, NULL);
        }
        png_read_end(png, NULL);
    }
    pl_convert_profile(bitmap, profile, profile_length);
    pl_premultiply(bitmap);
    return close_reader(&self, true);
}
