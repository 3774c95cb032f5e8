// GIF and BMP, through gdk-pixbuf.
#include "shared.h"

// The little that is used of its interface, whose headers would bring in all of GLib's.
void *gdk_pixbuf_loader_new_with_type(const char *, pl_glib_error **);
void gdk_pixbuf_loader_set_size(void *, int, int);
int gdk_pixbuf_loader_write(void *, const uint8_t *, size_t, pl_glib_error **);
int gdk_pixbuf_loader_close(void *, pl_glib_error **);
void *gdk_pixbuf_loader_get_animation(void *);
int gdk_pixbuf_animation_is_static_image(void *);
void *gdk_pixbuf_animation_get_static_image(void *);
const uint8_t *gdk_pixbuf_read_pixels(void *);
int gdk_pixbuf_get_width(void *), gdk_pixbuf_get_height(void *), gdk_pixbuf_get_rowstride(void *), gdk_pixbuf_get_n_channels(void *);
unsigned long g_signal_connect_data(void *, const char *, void *, void *, void *, int);
void g_object_unref(void *);
void g_error_free(pl_glib_error *);

typedef struct {
    void *library;
    pl_header *header;
} measuring;

// A size of nothing makes the loader stop.
static void note_size(void *loader, int width, int height, measuring *self) {
    void *library = self->library;
    *self->header = (pl_header){width, height, .orientation = 1, .working_bytes = (size_t)width * height * 8};
    CALL(gdk_pixbuf_loader_set_size, loader, 0, 0);
}

static bool take_pixels(void *library, void *loader, pl_bitmap *bitmap, pl_fault *fault) {
    void *frames = CALL(gdk_pixbuf_loader_get_animation, loader);
    if (frames && !CALL(gdk_pixbuf_animation_is_static_image, frames)) return pl_fail(fault, "it is an animation; save one frame of it");
    void *image = frames ? CALL(gdk_pixbuf_animation_get_static_image, frames) : NULL;
    if (!image) return pl_fail(fault, "its pixels cannot be decoded");
    int channels = CALL(gdk_pixbuf_get_n_channels, image);
    if (!pl_bitmap_allocate(bitmap, CALL(gdk_pixbuf_get_width, image), CALL(gdk_pixbuf_get_height, image), channels == 4, fault)) return false;
    pl_copy_rgb_rows(bitmap, CALL(gdk_pixbuf_read_pixels, image), CALL(gdk_pixbuf_get_rowstride, image), channels);
    pl_premultiply(bitmap);
    return true;
}

static uint64_t field(const uint8_t *bytes, int count) { return count == 0 ? 0 : bytes[0] | field(bytes + 1, count - 1) << 8; }

// gdk-pixbuf would leave the missing rows blank, and say nothing.
static bool is_whole_bmp(const uint8_t *bytes, size_t count, const pl_header *header) {
    if (count < 38) return false;
    bool is_os2 = field(bytes + 14, 4) == 12;
    uint64_t depth = field(bytes + (is_os2 ? 24 : 28), 2), compression = is_os2 ? 0 : field(bytes + 30, 4);
    bool has_runs = compression == 1 || compression == 2;
    uint64_t length = has_runs ? field(bytes + 34, 4) : (header->width * depth + 31) / 32 * 4 * header->height;
    return field(bytes + 10, 4) + length <= count;
}

// Fills in whichever of `header` and `bitmap` is given.
static bool load(const uint8_t *bytes, size_t count, pl_header *header, pl_bitmap *bitmap, pl_fault *fault) {
    void *library = pl_load("libgdk_pixbuf-2.0.so.0", "libgdk-pixbuf-2.0-0", "gdk_pixbuf_read_pixels", fault);
    if (!library) return false;
    pl_glib_error *error = NULL;
    void *loader = CALL(gdk_pixbuf_loader_new_with_type, bytes[0] == 'G' ? "gif" : "bmp", &error);
    bool is_well = loader != NULL;
    if (loader) {
        measuring listener = {library, header};
        if (header) CALL(g_signal_connect_data, loader, "size-prepared", note_size, &listener, NULL, 0);
        // A loader that fails to take the bytes closes itself.
        is_well = CALL(gdk_pixbuf_loader_write, loader, bytes, count, &error) && CALL(gdk_pixbuf_loader_close, loader, &error);
        is_well = header ? header->width > 0 && header->height > 0 : is_well && take_pixels(library, loader, bitmap, fault);
        CALL(g_object_unref, loader);
    }
    if (!is_well && !fault->text[0]) pl_fail(fault, error ? error->message : "the file ends early or is malformed");
    if (error) CALL(g_error_free, error);
    return is_well;
}

bool pl_pixbuf_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault) {
    if (!load(bytes, count, header, NULL, fault)) return false;
    return bytes[0] == 'G' || is_whole_bmp(bytes, count, header) || pl_fail(fault, "the file ends early or is malformed");
}

bool pl_pixbuf_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault) { return load(bytes, count, NULL, bitmap, fault); }
