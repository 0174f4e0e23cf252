/* Carves arrays out of one block. Run the same steps with no memory first, to learn the block's size. */
#ifndef BASE_LAYOUT_H
#define BASE_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

#include "base/numbers.h"

typedef struct {
    char *memory;
    uint64_t bytes;
} Layout;

/* Each array starts on a cache line. */
static inline void *layout_take(Layout *layout, uint64_t count, size_t size) {
    void *array = layout->memory ? layout->memory + layout->bytes : NULL;
    layout->bytes += ROUND_UP(count * size, 64);
    return array;
}

#endif
