/* Carves arrays out of one block. Run the same steps with no memory first, to learn the block's size. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "base/numbers.h"

typedef struct {
    char *memory;
    uint64_t bytes;
} Arena;

/* Each array starts on a cache line. */
static inline void *arena_take(Arena *arena, uint64_t count, size_t size) {
    void *array = arena->memory ? arena->memory + arena->bytes : NULL;
    arena->bytes += ROUND_UP(count * size, 64);
    return array;
}

#endif
