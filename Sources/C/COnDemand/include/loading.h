// Opens a library when it is first used. Linked in, each would slow every start, and most runs need none.
#pragma once
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>

// Filled in by each function that returns false or null.
typedef struct {
    char text[256];
} pl_fault;

// Calls a function of `library` under the type that its declaration gives it.
#define CALL(name, ...) ((__typeof__(name) *)dlsym(library, #name))(__VA_ARGS__)

static inline bool pl_fail(pl_fault *fault, const char *text) {
    snprintf(fault->text, sizeof fault->text, "%s", text);
    return false;
}

// The library, if it is installed and new enough to have `newest_function`.
static inline void *pl_load(const char *file, const char *package, const char *newest_function, pl_fault *fault) {
    void *library = dlopen(file, RTLD_LAZY);
    if (library && dlsym(library, newest_function)) return library;
    snprintf(fault->text, sizeof fault->text, "%s is needed for this; install or update it (on Debian, the package %s)", file, package);
    return NULL;
}

// GLib's GError, whose header would bring in all the others.
typedef struct {
    unsigned domain;
    int code;
    char *message;
} pl_glib_error;
