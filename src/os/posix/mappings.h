/* Hints for mmap that not every system has. */
#ifndef OS_POSIX_MAPPINGS_H
#define OS_POSIX_MAPPINGS_H

#include <stddef.h>
#include <sys/mman.h>

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

static inline void prefer_huge_pages(void *mapping, size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(mapping, bytes, MADV_HUGEPAGE);
#else
    (void)mapping, (void)bytes;
#endif
}

#endif
