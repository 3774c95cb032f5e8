#include <qpdf/qpdf-c.h>
#include <stdlib.h>
#include <string.h>

#include "loading.h"

bool pl_pdf_set_boxes(const uint8_t *bytes, size_t count, const char *const *boxes, int page_count, uint8_t **result,
                      size_t *result_count, pl_complaint *complaint) {
    // qpdf 10 is libqpdf.so.28, and each major version since has added one.
    char file[32];
    snprintf(file, sizeof file, "libqpdf.so.%d", QPDF_MAJOR_VERSION + 18);
    void *library = load(file, "qpdf_get_page_n", complaint);
    if (!library) return false;
    qpdf_data pdf = CALL(qpdf_init);
    CALL(qpdf_silence_errors, pdf);
    CALL(qpdf_set_suppress_warnings, pdf, QPDF_TRUE);
    int status = CALL(qpdf_read_memory, pdf, "PDF", (const char *)bytes, count, NULL);
    for (int i = 0; !(status & QPDF_ERRORS) && i < 2 * page_count; i++) {
        if (!*boxes[i]) continue;
        qpdf_oh page = CALL(qpdf_get_page_n, pdf, i / 2);
        CALL(qpdf_oh_replace_key, pdf, page, i % 2 ? "/BleedBox" : "/TrimBox", CALL(qpdf_oh_parse, pdf, boxes[i]));
    }
    if (!CALL(qpdf_has_error, pdf) && !(CALL(qpdf_init_write_memory, pdf) & QPDF_ERRORS)) {
        CALL(qpdf_set_deterministic_ID, pdf, QPDF_TRUE);
        CALL(qpdf_set_stream_data_mode, pdf, qpdf_s_preserve);
        CALL(qpdf_write, pdf);
    }
    *result = NULL;
    if (CALL(qpdf_has_error, pdf)) {
        complain(complaint, CALL(qpdf_get_error_full_text, pdf, CALL(qpdf_get_error, pdf)));
    } else if ((*result = malloc(*result_count = CALL(qpdf_get_buffer_length, pdf)))) {
        memcpy(*result, CALL(qpdf_get_buffer, pdf), *result_count);
    } else {
        complain(complaint, "there is not enough memory");
    }
    CALL(qpdf_cleanup, &pdf);
    return *result != NULL;
}
