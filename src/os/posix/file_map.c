#include "os/files.h"
#include "os/posix/mappings.h"

void *file_map(const File *file) {
    void *contents = mmap(NULL, file->bytes, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (contents == MAP_FAILED)
        return NULL;
    prefer_huge_pages(contents, file->bytes);
    return contents;
}

void file_unmap(void *contents, size_t bytes) {
    munmap(contents, bytes);
}
