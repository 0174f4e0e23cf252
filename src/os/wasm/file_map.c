/* Emscripten's mmap only copies the file, so callers may as well read it. */
#include "os/files.h"

void *file_map(const File *file) {
    (void)file;
    return NULL;
}

void file_unmap(void *contents, size_t bytes) {
    (void)contents, (void)bytes;
}
