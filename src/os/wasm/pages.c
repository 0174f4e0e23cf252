/* WebAssembly has one heap, and no pages of its own to hand out. */
#include "os/pages.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

void *pages_allocate(size_t bytes) {
    void *block = bytes > SIZE_MAX / 2 ? NULL : aligned_alloc(64, ROUND_UP(bytes + !bytes, 64));
    return block ? memset(block, 0, bytes) : NULL;
}

void pages_free(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

void *pages_grow(void *block, size_t bytes, size_t new_bytes) {
    (void)bytes;
    return realloc(block, new_bytes);
}
