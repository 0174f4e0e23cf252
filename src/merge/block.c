#include "merge/block.h"

#include <stdlib.h>
#include <string.h>

#include "os/pages.h"

/* Arrays on the heap are below this part of the cap. */
enum { HEAP_DIVISOR = 256 };

static bool fits_heap(size_t bytes, uint64_t cap) {
    return bytes < cap / HEAP_DIVISOR;
}

Block block_of_zeros(size_t bytes, uint64_t cap) {
    bool on_pages = !fits_heap(bytes, cap);
    return (Block){on_pages ? pages_allocate(bytes) : calloc(1, bytes), bytes, on_pages};
}

static void *move_to_pages(Block *block, size_t bytes) {
    void *pages = pages_allocate(bytes);
    if (!pages)
        return NULL;
    if (block->data)
        memcpy(pages, block->data, block->bytes);
    free(block->data);
    block->on_pages = true;
    return pages;
}

bool block_grow(Block *block, size_t bytes, uint64_t cap) {
    void *data = block->on_pages         ? pages_grow(block->data, block->bytes, bytes)
                 : fits_heap(bytes, cap) ? realloc(block->data, bytes)
                                         : move_to_pages(block, bytes);
    if (!data)
        return false;
    block->data = data;
    block->bytes = bytes;
    return true;
}

void block_free(Block *block) {
    if (block->on_pages)
        pages_free(block->data, block->bytes);
    else
        free(block->data);
    *block = (Block){0};
}
