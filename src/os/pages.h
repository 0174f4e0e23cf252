/* Large zeroed blocks, on huge pages where the system has them: tables and beams are read at random, and
 * small pages would add a TLB miss to most reads. */
#ifndef OS_PAGES_H
#define OS_PAGES_H

#include <stddef.h>
#include <stdint.h>

/* A smaller block gets ordinary pages. */
#define HUGE_PAGE ((size_t)2 << 20)

/* Aligned to at least 64 bytes; NULL on failure. Pages take memory only once they are written. */
void *pages_allocate(size_t bytes);

/* `bytes` is the size that was asked for. NULL is ignored. */
void pages_free(void *block, size_t bytes);

/* Enlarges a block from pages_allocate, without a second copy where the system can. The new part is not
 * zeroed, nor the alignment kept. NULL on failure, which leaves the block as it was. */
void *pages_grow(void *block, size_t bytes, size_t new_bytes);

#endif
