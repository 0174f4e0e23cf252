/* A trail is a path from the start, and stands for the subtree below it. A frontier is a list of trails: all
 * that is left of an iteration. It depends on no table, so it is what threads and machines trade and a
 * checkpoint saves. */
#ifndef PROOF_SEARCH_FRONTIER_H
#define PROOF_SEARCH_FRONTIER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_TRAIL_MOVES = UINT16_MAX };

typedef struct {
    uint16_t length;
    uint8_t packed[]; /* two bits a move; zeros after the last */
} Trail;

static inline size_t trail_bytes(size_t most_moves) {
    return sizeof(Trail) + (most_moves + 7) / 8 * 2;
}

static inline unsigned trail_move(const Trail *trail, unsigned index) {
    return trail->packed[index / 4] >> index % 4 * 2 & 3;
}

/* Makes `child`, which is a copy of `parent`, one move longer. It reads only the parent, since a read of the
 * fresh copy would wait for the copying. */
static inline void trail_branch(Trail *child, const Trail *parent, unsigned direction) {
    unsigned length = parent->length;
    child->packed[length / 4] = (uint8_t)(parent->packed[length / 4] | direction << length % 4 * 2);
    child->length = (uint16_t)(length + 1);
}

static inline void trail_extend(Trail *trail, unsigned direction) {
    trail_branch(trail, trail, direction);
}

/* Starts zeroed but for `stride`. */
typedef struct {
    size_t stride; /* bytes a trail */
    size_t count, capacity;
    char *trails;
} Frontier;

static inline Trail *frontier_at(const Frontier *frontier, size_t index) {
    return (Trail *)(frontier->trails + index * frontier->stride);
}

/* Adds `count` empty trails and returns the first, or NULL when out of memory. */
Trail *frontier_grow(Frontier *frontier, size_t count);

/* These return false when out of memory. */
bool frontier_add(Frontier *frontier, const Trail *trail);
bool frontier_add_all(Frontier *frontier, const Frontier *more);

/* Shortest first. Work is taken from the end, so small subtrees are finished before large ones are opened. */
void frontier_sort(Frontier *frontier);

/* Empties the frontier, for trails of a new size. */
void frontier_reset(Frontier *frontier, size_t stride);

#endif
