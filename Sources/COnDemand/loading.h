#pragma once
#include <dlfcn.h>
#include <stdio.h>

#include "on_demand.h"

// Calls a function of `library` under the type that its declaration gives it.
#define CALL(name, ...) ((__typeof__(name) *)dlsym(library, #name))(__VA_ARGS__)

static inline bool complain(pl_complaint *complaint, const char *text) {
    snprintf(complaint->text, sizeof complaint->text, "%s", text);
    return false;
}

// The library, if it is installed and new enough to have `newest_function`.
static inline void *load(const char *file, const char *newest_function, pl_complaint *complaint) {
    void *library = dlopen(file, RTLD_LAZY);
    if (library && dlsym(library, newest_function)) return library;
    snprintf(complaint->text, sizeof complaint->text, "%s is needed for this; install or update it", file);
    return NULL;
}
