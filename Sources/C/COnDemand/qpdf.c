#include <stdlib.h>

#include "on_demand.h"

const pl_qpdf *pl_qpdf_load(pl_fault *fault) {
    // qpdf 10 is libqpdf.so.28, and each major version since has added one.
    char file[32], package[32];
    snprintf(package, sizeof package, "libqpdf%d", QPDF_MAJOR_VERSION + 18);
    snprintf(file, sizeof file, "libqpdf.so.%d", QPDF_MAJOR_VERSION + 18);
    void *library = pl_load(file, package, "qpdf_oh_new_binary_unicode_string", fault);
    pl_qpdf *functions = library ? malloc(sizeof *functions) : NULL;
    if (!functions) return NULL;
#define PL_FIND(name) functions->call_##name = (__typeof__(qpdf_##name) *)dlsym(library, "qpdf_" #name);
    PL_QPDF_FUNCTIONS(PL_FIND)
    return functions;
}
