// librsvg and qpdf, loaded when first used. Linked in, they would slow every start, and most runs need neither.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Filled in by each function that returns false.
typedef struct {
    char text[256];
} pl_complaint;

// An SVG's size in CSS pixels, or that of its view box.
bool pl_svg_size(const uint8_t *bytes, size_t count, double *width, double *height, pl_complaint *complaint);

// Draws an SVG into a `cairo_t`, at the origin. It is given no address, so it can load nothing outside itself.
bool pl_svg_draw(const uint8_t *bytes, size_t count, void *cairo, double width, double height, pl_complaint *complaint);

// Sets each page's TrimBox and BleedBox. `boxes` holds the two in turn for each page, as PDF arrays or empty
// strings. The caller frees `result`.
bool pl_pdf_set_boxes(const uint8_t *bytes, size_t count, const char *const *boxes, int page_count, uint8_t **result,
                      size_t *result_count, pl_complaint *complaint);
