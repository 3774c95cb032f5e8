#define _GNU_SOURCE
#include "jpeg_intervals.h"

#include <dlfcn.h>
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
                          !info.arith_code && pl_jpeg_is_ordinary(bytes, count) && pl_profile_is_srgb(self.profile, profile_length);
    // A file of several scans keeps all its coefficients until the last.
    if (jpeg_has_multiple_scans(&info)) header->working_bytes = (size_t)info.image_width * info.image_height * info.num_components * 2;
    for (jpeg_saved_marker_ptr marker = info.marker_list; marker; marker = marker->next) {
        if (marker->marker != JPEG_APP0 + 1 || marker->data_length < 6 || memcmp(marker->data, "Exif", 4)) continue;
        header->orientation = pl_exif_orientation(marker->data, marker->data_length);
        break;
    }
    return stop_reading(&info, &self, true);
}

// Reads a row of a lossless file, or of one with more than eight bits, which libjpeg-turbo does from version 3 on.
// It converts no colours for those.
static void read_unusual_row(j_decompress_ptr info, void *samples, uint8_t *row) {
    int bits = info->data_precision, count = info->output_components;
    if (bits <= 8) {
        jpeg_read_scanlines(info, (JSAMPROW[]){samples}, 1);
#if LIBJPEG_TURBO_VERSION_NUMBER >= 3000000
    } else if (bits <= 12) {
        jpeg12_read_scanlines(info, (J12SAMPROW[]){samples}, 1);
    } else if (bits <= 16) {
        jpeg16_read_scanlines(info, (J16SAMPROW[]){samples}, 1);
#endif
    } else {
        ERREXIT1(info, JERR_BAD_PRECISION, bits);
    }
    unsigned most = (1u << bits) - 1;
    memset(row, 0xFF, (size_t)info->output_width * 4);
    for (size_t x = 0; x < info->output_width; x++) {
        for (int channel = 0; channel < (count == 4 ? 4 : 3); channel++) {
            size_t at = x * count + (count == 4 ? channel : count == 3 ? 2 - channel : 0);
            unsigned sample = bits <= 8 ? ((uint8_t *)samples)[at] : ((uint16_t *)samples)[at];
            row[x * 4 + channel] = ((sample & most) * 255 + most / 2) / most;
        }
    }
}

static void start_decoding(j_decompress_ptr info, bool is_fast, bool watches_detail) {
#ifdef HAS_JPEG_INTERNALS
    if (is_fast) {
        pl_drop_fine_detail(info, info->scale_denom);
        jpeg_start_decompress(info);
        pl_read_scan_quickly(info);
        pl_halve_sharply(info);
        if (watches_detail) pl_watch_fine_detail(info);
        return;
    }
#endif
    jpeg_start_decompress(info);
}

// libjpeg notes spare bytes only on its way to the next marker. All pixels are read, so no fault there matters.
static void read_to_next_marker(j_decompress_ptr info, context *self) {
    if (!setjmp(self->exit)) jpeg_consume_input(info);
}

static bool decode(const uint8_t *bytes, size_t count, bool is_fast, int divisor, pl_bitmap *bitmap, bool *has_pattern,
                   pl_fault *fault) {
    context self;
    struct jpeg_decompress_struct info = {.err = errors_into(&self, fault)};
    if (setjmp(self.exit)) return stop_reading(&info, &self, false);
    unsigned profile_length = start_reading(&info, &self, bytes, count);
    bool is_cmyk = info.jpeg_color_space == JCS_CMYK || info.jpeg_color_space == JCS_YCCK;
    bool is_ordinary = pl_jpeg_is_ordinary(bytes, count);
    if (is_ordinary) info.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_BGRA;
    info.scale_num = 1;
    info.scale_denom = divisor;
    info.client_data = &self.state;
    start_decoding(&info, is_fast, has_pattern);
    if (!pl_bitmap_allocate(bitmap, info.output_width, info.output_height, false, fault)) {
        return stop_reading(&info, &self, false);
    }
    size_t row_bytes = (size_t)info.output_width * info.output_components * 2;
    void *samples = is_ordinary ? NULL : info.mem->alloc_large((j_common_ptr)&info, JPOOL_IMAGE, row_bytes + 256);
    while (info.output_scanline < info.output_height) {
        JSAMPROW row = bitmap->pixels + (size_t)info.output_scanline * bitmap->width * 4;
        if (is_ordinary) {
            jpeg_read_scanlines(&info, &row, 1);
        } else {
            read_unusual_row(&info, samples, row);
        }
    }
    if (!is_fast) read_to_next_marker(&info, &self);
    bitmap->has_spare_bytes = self.state.has_spare_bytes;
    if (has_pattern) *has_pattern = pl_has_fine_pattern(&self.state);
    if (is_cmyk) {
        pl_convert_cmyk(bitmap, info.saw_Adobe_marker, self.profile, profile_length);
    } else {
        pl_convert_profile(bitmap, self.profile, profile_length);
    }
    return stop_reading(&info, &self, true);
}

bool pl_jpeg_has_fast_path(void) {
#ifdef HAS_JPEG_INTERNALS
    // The library may have been updated since this was built. Only version 3 and later have this function.
    return !dlsym(RTLD_DEFAULT, "jpeg12_read_scanlines");
#else
    return false;
#endif
}

bool pl_jpeg_decode(const uint8_t *bytes, size_t count, bool may_be_fast, int *divisor, pl_bitmap *bitmap, pl_fault *fault) {
    if (!pl_jpeg_is_ordinary(bytes, count)) return decode(bytes, count, false, *divisor = 1, bitmap, NULL, fault);
    bool can_alias = *divisor == 2 || *divisor == 4, has_pattern = false;
    // Without a look at the coefficients, any picture may have a fine pattern.
    if (!may_be_fast) return decode(bytes, count, false, *divisor /= can_alias ? 2 : 1, bitmap, NULL, fault);
    if (!decode(bytes, count, true, *divisor, bitmap, can_alias ? &has_pattern : NULL, fault)) return false;
    if (!has_pattern) return true;
    free(bitmap->pixels);
    bitmap->pixels = NULL;
    return decode(bytes, count, true, *divisor /= 2, bitmap, NULL, fault);
}

bool pl_jpeg_walk(const uint8_t *bytes, size_t count, pl_window *window, pl_bytes *part) {
    context self;
    pl_fault fault;
    struct jpeg_decompress_struct info = {.err = errors_into(&self, &fault)};
    if (setjmp(self.exit)) return stop_reading(&info, &self, false);
    start_reading(&info, &self, bytes, count);
    if (!pl_jpeg_is_ordinary(bytes, count) || !pl_has_plain_scan(&info)) return stop_reading(&info, &self, false);
    size_t header_count = info.src->next_input_byte - bytes;
    info.scale_denom = 8;
    info.client_data = &self.state;
    jpeg_start_decompress(&info);
    return stop_reading(&info, &self, pl_walk_scan(&info, (pl_bytes){(uint8_t *)bytes, header_count}, window, part));
}

static void blank_blocks(j_decompress_ptr info, int index, jvirt_barray_ptr blocks, pl_window window) {
    const jpeg_component_info *component = info->comp_info + index;
    int width = DCTSIZE * info->max_h_samp_factor / component->h_samp_factor;
    int height = DCTSIZE * info->max_v_samp_factor / component->v_samp_factor;
    for (int y = 0; y < (int)component->height_in_blocks; y++) {
        JBLOCKROW row = *info->mem->access_virt_barray((j_common_ptr)info, blocks, y, 1, TRUE);
        bool is_row_kept = (y + 1) * height > window.top && y * height < window.bottom;
        for (int x = 0; x < (int)component->width_in_blocks; x++) {
            if (!is_row_kept || (x + 1) * width <= window.left || x * width >= window.right) memset(row[x], 0, sizeof row[x]);
        }
    }
}

bool pl_jpeg_blank(const uint8_t *bytes, size_t count, pl_window window, pl_bytes *file, pl_fault *fault) {
    context self;
    struct jpeg_decompress_struct info = {.err = errors_into(&self, fault)};
    struct jpeg_compress_struct copy = {.err = info.err};
    if (setjmp(self.exit)) {
        jpeg_destroy_compress(&copy);
        *file = (pl_bytes){0};
        return stop_reading(&info, &self, false);
    }
    start_reading(&info, &self, bytes, count);
    jvirt_barray_ptr *blocks = jpeg_read_coefficients(&info);
    for (int index = 0; index < info.num_components; index++) blank_blocks(&info, index, blocks[index], window);
    jpeg_create_compress(&copy);
    jpeg_mem_dest(&copy, &file->bytes, &file->count);
    jpeg_copy_critical_parameters(&info, &copy);
    // Readers take a marker as a sign of how the colours are stored.
    copy.write_Adobe_marker = info.saw_Adobe_marker;
    jpeg_write_coefficients(&copy, blocks);
    jpeg_finish_compress(&copy);
    jpeg_destroy_compress(&copy);
    return stop_reading(&info, &self, true);
}

bool pl_jpeg_encode(const pl_bitmap *bitmap, pl_jpeg_settings settings, pl_bytes *file, pl_fault *fault) {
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
    jpeg_set_quality(&info, settings.quality, TRUE);
    if (settings.has_full_chroma) {
        info.comp_info[0].h_samp_factor = info.comp_info[0].v_samp_factor = 1;
        info.optimize_coding = TRUE;
    }
    if (settings.dpi) {
        info.density_unit = 1;
        info.X_density = info.Y_density = settings.dpi;
    }
    jpeg_start_compress(&info, TRUE);
    if (settings.comment) jpeg_write_marker(&info, JPEG_COM, (const JOCTET *)settings.comment, strlen(settings.comment));
    while (info.next_scanline < info.image_height) {
        JSAMPROW row = bitmap->pixels + (size_t)info.next_scanline * bitmap->width * 4;
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    return true;
}
