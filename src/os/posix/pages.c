#include "os/pages.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/numbers.h"
#include "os/posix/mappings.h"

static size_t mapped_size(size_t bytes) {
    return ROUND_UP(bytes + !bytes, (size_t)sysconf(_SC_PAGESIZE));
}

void *pages_allocate(size_t bytes) {
    if (bytes > SIZE_MAX / 2)
        return NULL;
    size_t size = mapped_size(bytes), slack = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *mapping = mmap(NULL, size + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    if (!slack)
        return mapping;
    size_t skipped = -(uintptr_t)mapping % HUGE_PAGE;
    if (skipped)
        munmap(mapping, skipped);
    munmap(mapping + skipped + size, slack - skipped);
    prefer_huge_pages(mapping + skipped, size);
    return mapping + skipped;
}

void pages_free(void *block, size_t bytes) {
    if (block)
        munmap(block, mapped_size(bytes));
}

void *pages_grow(void *block, size_t bytes, size_t new_bytes) {
#ifdef MREMAP_MAYMOVE
    void *mapping = mremap(block, mapped_size(bytes), mapped_size(new_bytes), MREMAP_MAYMOVE);
    return mapping == MAP_FAILED ? NULL : mapping;
#else
    void *larger = pages_allocate(new_bytes);
    if (larger) {
        memcpy(larger, block, bytes);
        pages_free(block, bytes);
    }
    return larger;
#endif
}
