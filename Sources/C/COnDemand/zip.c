#include <stdlib.h>
#include <zip.h>

#include "on_demand.h"

struct pl_zip_entry {
    void *library;
    zip_t *archive;
    zip_file_t *file;
};

static void note_damage(pl_fault *fault, const char *cause) {
    snprintf(fault->text, sizeof fault->text, "it is damaged or incomplete (%s); save or download it again", cause);
}

static zip_t *open_archive(void *library, const void *bytes, size_t count, pl_fault *fault) {
    zip_error_t error;
    CALL(zip_error_init, &error);
    zip_source_t *source = CALL(zip_source_buffer_create, bytes, count, 0, &error);
    zip_t *archive = source ? CALL(zip_open_from_source, source, ZIP_RDONLY, &error) : NULL;
    if (!archive) {
        note_damage(fault, CALL(zip_error_strerror, &error));
        CALL(zip_source_free, source);
    }
    CALL(zip_error_fini, &error);
    return archive;
}

pl_zip_entry *pl_zip_open(const void *bytes, size_t count, const char *name, uint64_t *unpacked_size, pl_fault *fault) {
    // Debian 13 gives the same interface the next number.
    pl_fault unused;
    void *library = pl_load("libzip.so.5", "libzip5", "zip_open_from_source", &unused);
    if (!library) library = pl_load("libzip.so.4", "libzip4 or libzip5", "zip_open_from_source", fault);
    zip_t *archive = library ? open_archive(library, bytes, count, fault) : NULL;
    if (!archive) return NULL;
    zip_stat_t status;
    if (CALL(zip_stat, archive, name, ZIP_FL_NOCASE, &status) == 0) {
        zip_file_t *file = CALL(zip_fopen_index, archive, status.index, 0);
        pl_zip_entry *entry = file ? malloc(sizeof *entry) : NULL;
        if (entry) {
            *unpacked_size = status.size;
            *entry = (pl_zip_entry){library, archive, file};
            return entry;
        }
        note_damage(fault, CALL(zip_strerror, archive));
        if (file) CALL(zip_fclose, file);
    }
    CALL(zip_discard, archive);
    return NULL;
}

int64_t pl_zip_read(pl_zip_entry *entry, void *buffer, size_t room, pl_fault *fault) {
    void *library = entry->library;
    int64_t count = CALL(zip_fread, entry->file, buffer, room);
    if (count < 0) note_damage(fault, CALL(zip_file_strerror, entry->file));
    return count;
}

void pl_zip_close(pl_zip_entry *entry) {
    void *library = entry->library;
    CALL(zip_fclose, entry->file);
    CALL(zip_discard, entry->archive);
    free(entry);
}
