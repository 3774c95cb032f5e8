#include <stdlib.h>

#include "loading.h"

const pl_qpdf *pl_qpdf_load(pl_complaint *complaint) {
    // qpdf 10 is libqpdf.so.28, and each major version since has added one.
    char file[32];
    snprintf(file, sizeof file, "libqpdf.so.%d", QPDF_MAJOR_VERSION + 18);
    void *library = load(file, "qpdf_oh_new_binary_unicode_string", complaint);
    pl_qpdf *functions = library ? malloc(sizeof *functions) : NULL;
    if (!functions) return NULL;
#define PL_FIND(name) functions->call_##name = (__typeof__(qpdf_##name) *)dlsym(library, "qpdf_" #name);
    PL_QPDF_FUNCTIONS(PL_FIND)
    return functions;
}
