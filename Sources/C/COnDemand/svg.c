#include "on_demand.h"

// The little that is used of librsvg's interface, whose headers would bring in all of GLib's and GDK's.
typedef struct {
    double x, y, width, height;
} rectangle;

enum { rsvg_unlimited = 1 };
void *g_memory_input_stream_new_from_data(const void *, long, void *);
void *rsvg_handle_new_from_stream_sync(void *, void *, int, void *, pl_glib_error **);
void rsvg_handle_set_dpi(void *, double);
int rsvg_handle_get_intrinsic_size_in_pixels(void *, double *, double *);
void rsvg_handle_get_intrinsic_dimensions(void *, int *, void *, int *, void *, int *, rectangle *);
int rsvg_handle_render_document(void *, void *, const rectangle *, pl_glib_error **);
void g_object_unref(void *);
void g_error_free(pl_glib_error *);

// Measures the picture if `cairo` is null, and otherwise draws it.
static bool use(const uint8_t *bytes, size_t count, void *cairo, rectangle *frame, pl_fault *fault) {
    void *library = pl_load("librsvg-2.so.2", "librsvg2-2", "rsvg_handle_get_intrinsic_size_in_pixels", fault);
    if (!library) return false;
    pl_glib_error *error = NULL;
    void *stream = CALL(g_memory_input_stream_new_from_data, bytes, (long)count, NULL);
    // The bytes have been parsed once already, under limits of Placard's own.
    void *handle = CALL(rsvg_handle_new_from_stream_sync, stream, NULL, rsvg_unlimited, NULL, &error);
    CALL(g_object_unref, stream);
    bool is_well = handle != NULL;
    if (handle) {
        CALL(rsvg_handle_set_dpi, handle, 96);
        if (cairo) {
            is_well = CALL(rsvg_handle_render_document, handle, cairo, frame, &error);
        } else if (!CALL(rsvg_handle_get_intrinsic_size_in_pixels, handle, &frame->width, &frame->height)) {
            int has_view_box = 0;
            CALL(rsvg_handle_get_intrinsic_dimensions, handle, NULL, NULL, NULL, NULL, &has_view_box, frame);
            is_well = has_view_box;
        }
        CALL(g_object_unref, handle);
    }
    if (!is_well) pl_fail(fault, error ? error->message : "it has neither a size nor a viewBox");
    if (error) CALL(g_error_free, error);
    return is_well;
}

bool pl_svg_size(const uint8_t *bytes, size_t count, double *width, double *height, pl_fault *fault) {
    rectangle frame = {0};
    bool is_well = use(bytes, count, NULL, &frame, fault);
    *width = frame.width;
    *height = frame.height;
    return is_well;
}

bool pl_svg_draw(const uint8_t *bytes, size_t count, void *cairo, double width, double height, pl_fault *fault) {
    return use(bytes, count, cairo, &(rectangle){0, 0, width, height}, fault);
}
