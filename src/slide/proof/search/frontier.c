#include "slide/proof/search/frontier.h"

#include <stdlib.h>
#include <string.h>

Trail *frontier_grow(Frontier *frontier, size_t count) {
    if (!frontier->trails || frontier->count + count > frontier->capacity) {
        size_t capacity = 2 * frontier->count + count + 16;
        char *trails = realloc(frontier->trails, capacity * frontier->stride);
        if (!trails)
            return NULL;
        frontier->trails = trails;
        frontier->capacity = capacity;
    }
    Trail *first = frontier_at(frontier, frontier->count);
    frontier->count += count;
    return memset(first, 0, count * frontier->stride);
}

bool frontier_add(Frontier *frontier, const Trail *trail) {
    Trail *copy = frontier_grow(frontier, 1);
    if (copy)
        memcpy(copy, trail, frontier->stride);
    return copy;
}

bool frontier_add_all(Frontier *frontier, const Frontier *more) {
    Trail *copies = frontier_grow(frontier, more->count);
    if (copies && more->count)
        memcpy(copies, more->trails, more->count * more->stride);
    return copies;
}

static int compare_lengths(const void *first, const void *second) {
    return ((const Trail *)first)->length - ((const Trail *)second)->length;
}

void frontier_sort(Frontier *frontier) {
    if (frontier->count > 1)
        qsort(frontier->trails, frontier->count, frontier->stride, compare_lengths);
}

void frontier_reset(Frontier *frontier, size_t stride) {
    free(frontier->trails);
    *frontier = (Frontier){.stride = stride};
}
