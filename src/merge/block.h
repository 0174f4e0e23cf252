/* The memory of one of a pass's growing arrays. The heap is quickest, since it hands the last pass's pages to
 * the next, but for the same reason it holds memory that no cap counts. So an array that is large beside its
 * cap gets pages of its own. */
#ifndef MERGE_BLOCK_H
#define MERGE_BLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty block. */
typedef struct {
    void *data;
    size_t bytes;
    bool on_pages;
} Block;

/* Keeps the contents, which may move. `cap` is the memory that the caller may hold in all. */
bool block_grow(Block *block, size_t bytes, uint64_t cap);

/* A new block of zeros; with no data on failure. */
Block block_of_zeros(size_t bytes, uint64_t cap);

void block_free(Block *block);

#endif
