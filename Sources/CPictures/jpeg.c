#include "jpeg_internals.h"

#include <setjmp.h>

// Real progressive files have about ten scans; a crafted one with thousands takes minutes.
enum { most_scans = 200 };

typedef struct {
    struct jpeg_error_mgr manager;
    struct jpeg_progress_mgr progress;
    jmp_buf exit;
    pl_fault *fault;
    JOCTET *volatile profile;
    pl_jpeg_state state;
} context;

static void give_up(j_common_ptr info) {
    context *self = (context *)info->err;
    info->err->format_message(info, self->fault->text);
    longjmp(self->exit, 1);
}

// libjpeg only warns of lost pixels, and paints them grey.
static void judge_warning(j_common_ptr info, int level) {
    int code = info->err->msg_code;
    bool loses_pixels = code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                        code == JWRN_MUST_RESYNC || code == JWRN_ARITH_BAD_CODE;
    if (level < 0 && loses_pixels) give_up(info);
    bool follows_pixels = info->is_decompressor && ((j_decompress_ptr)info)->input_scan_number > 0;
    if (code == JWRN_EXTRANEOUS_DATA && follows_pixels && info->err->msg_parm.i[0] > pl_most_padding) {
        ((context *)info->err)->state.has_spare_bytes = true;
    }
}

static void limit_scans(j_common_ptr info) {
    context *self = (context *)info->err;
    if (((j_decompress_ptr)info)->input_scan_number <= most_scans) return;
    pl_fail(self->fault, "it has more than 200 scans");
    longjmp(self->exit, 1);
}

static struct jpeg_error_mgr *errors_into(context *self, pl_fault *fault) {
    *self = (context){.fault = fault, .progress.progress_monitor = limit_scans};
    jpeg_std_error(&self->manager);
    self->manager.error_exit = give_up;
    self->manager.emit_message = judge_warning;
    return &self->manager;
}

// Reads up to the pixels, and returns the length of the colour profile.
static unsigned start_reading(j_decompress_ptr info, context *self, const uint8_t *bytes, size_t count) {
    jpeg_create_decompress(info);
    info->progress = &self->progress;
    jpeg_mem_src(info, bytes, count);
    jpeg_save_markers(info, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(info, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(info, TRUE);
    JOCTET *profile = NULL;
    unsigned length = 0;
    jpeg_read_icc_profile(info, &profile, &length);
    self->profile = profile;
    return length;
}

static bool stop_reading(j_decompress_ptr info, context *self, bool result) {
    jpeg_destroy_decompress(info);
    free(self->profile);
    return result;
}

bool pl_jpeg_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault) {
    context self;
    struct jpeg_decompress_struct info = {.err = errors_into(&self, fault)};
    if (setjmp(self.exit)) return stop_reading(&info, &self, false);
    unsigned profile_length = start_reading(&info, &self, bytes, count);
    *header = (pl_header){info.image_width, info.image_height, .orientation = 1, .is_lossy = true};
    header->is_portable = (info.jpeg_color_space == JCS_YCbCr || info.jpeg_color_space == JCS_GRAYSCALE) &&
                          !info.arith_code && pl_profile_is_srgb(self.profile, profile_length);
    for (jpeg_saved_marker_ptr marker = info.marker_list; marker; marker = marker->next) {
        if (marker->marker != JPEG_APP0 + 1 || marker->data_length < 6 || memcmp(marker->data, "Exif", 4)) continue;
        header->orientation = pl_exif_orientation(marker->data, marker->data_length);
        break;
    }
    return stop_reading(&info, &self, true);
}

static bool decode(const uint8_t *bytes, size_t count, int divisor, pl_bitmap *bitmap, bool *has_pattern, pl_fault *fault) {
    context self;
    struct jpeg_decompress_struct info = {.err = errors_into(&self, fault)};
    if (setjmp(self.exit)) return stop_reading(&info, &self, false);
    unsigned profile_length = start_reading(&info, &self, bytes, count);
    bool is_cmyk = info.jpeg_color_space == JCS_CMYK || info.jpeg_color_space == JCS_YCCK;
    info.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_BGRA;
    info.scale_denom = divisor;
    info.client_data = &self.state;
    pl_drop_fine_detail(&info, divisor);
    jpeg_start_decompress(&info);
    pl_read_scan_quickly(&info);
    pl_halve_sharply(&info);
    if (has_pattern) pl_watch_fine_detail(&info);
    if (!pl_bitmap_allocate(bitmap, info.output_width, info.output_height, false, fault)) {
        return stop_reading(&info, &self, false);
    }
    while (info.output_scanline < info.output_height) {
        JSAMPROW row = bitmap->pixels + (size_t)info.output_scanline * bitmap->width * 4;
        jpeg_read_scanlines(&info, &row, 1);
    }
    bitmap->has_spare_bytes = self.state.has_spare_bytes;
    if (has_pattern) *has_pattern = pl_has_fine_pattern(&self.state);
    if (is_cmyk) {
        pl_convert_cmyk(bitmap, info.saw_Adobe_marker, self.profile, profile_length);
    } else {
        pl_convert_profile(bitmap, self.profile, profile_length);
    }
    return stop_reading(&info, &self, true);
}

bool pl_jpeg_decode(const uint8_t *bytes, size_t count, int *divisor, pl_bitmap *bitmap, pl_fault *fault) {
    bool has_pattern = false;
    if (!decode(bytes, count, *divisor, bitmap, *divisor == 2 || *divisor == 4 ? &has_pattern : NULL, fault)) return false;
    if (!has_pattern) return true;
    free(bitmap->pixels);
    bitmap->pixels = NULL;
    return decode(bytes, count, *divisor /= 2, bitmap, NULL, fault);
}

bool pl_jpeg_encode(const pl_bitmap *bitmap, pl_bytes *file, pl_fault *fault) {
    context self;
    struct jpeg_compress_struct info = {.err = errors_into(&self, fault)};
    if (setjmp(self.exit)) {
        jpeg_destroy_compress(&info);
        *file = (pl_bytes){0};
        return false;
    }
    jpeg_create_compress(&info);
    jpeg_mem_dest(&info, &file->bytes, &file->count);
    info.image_width = bitmap->width;
    info.image_height = bitmap->height;
    info.input_components = 4;
    info.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, 90, TRUE);
    jpeg_start_compress(&info, TRUE);
    while (info.next_scanline < info.image_height) {
        JSAMPROW row = bitmap->pixels + (size_t)info.next_scanline * bitmap->width * 4;
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    return true;
}
