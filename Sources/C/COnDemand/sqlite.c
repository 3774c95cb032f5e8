#include <pthread.h>

#include "on_demand.h"

static pl_sqlite functions;
static pl_fault failure;

static void load(void) {
    void *library = pl_load("libsqlite3.so.0", "libsqlite3-0", "sqlite3_extended_errcode", &failure);
    if (!library) return;
#define PL_LOAD(name) functions.call_##name = dlsym(library, "sqlite3_" #name);
    PL_SQLITE_FUNCTIONS(PL_LOAD)
}

const pl_sqlite *pl_sqlite_load(pl_fault *fault) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    *fault = failure;
    return functions.call_open_v2 ? &functions : NULL;
}
