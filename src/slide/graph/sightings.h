/* The boards that two beams have reached from opposite ends, each with its depth and last move. Nothing is
 * ever dropped, so a path can be traced back from any of them. */
#ifndef SLIDE_GRAPH_SIGHTINGS_H
#define SLIDE_GRAPH_SIGHTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_SIGHTED_DEPTH = 4095, SIGHTING_KEY_SHIFT = 20 };

/* From the lowest bit: the side, 1; the last move, 2; the round, 5; the depth, 12; and the key's high bits.
 */
typedef uint64_t Sighting;

typedef struct {
    Sighting *slots; /* 0 where empty */
    size_t size, used;
} Sightings;

static inline Sighting sighting_of(uint64_t key, int side, int move, int round, size_t depth) {
    return key >> SIGHTING_KEY_SHIFT << SIGHTING_KEY_SHIFT | depth << 8 |
           (unsigned)(round << 3 | move << 1 | side);
}

static inline size_t sighting_depth(Sighting sighting) {
    return sighting >> 8 & MOST_SIGHTED_DEPTH;
}

static inline int sighting_move(Sighting sighting) {
    return sighting >> 1 & 3;
}

/* The bits that a sighting leaves out choose its slot, so nearly the whole key counts. */
static inline Sighting *first_slot(const Sightings *sightings, uint64_t key) {
    uint64_t turned = key << (64 - SIGHTING_KEY_SHIFT) | key >> SIGHTING_KEY_SHIFT;
    return &sightings->slots[(turned >> 32) * sightings->size >> 32];
}

/* The board's slot for this side, which may be empty. `*other` gets its sighting from the other side, or 0;
 * that may be missed if this side has seen it. */
static inline Sighting *find_sighting(const Sightings *sightings, uint64_t key, int side, Sighting *other) {
    Sighting *slot = first_slot(sightings, key);
    for (*other = 0; *slot;
         slot = slot + 1 == sightings->slots + sightings->size ? sightings->slots : slot + 1)
        if (!((*slot ^ key) >> SIGHTING_KEY_SHIFT)) {
            if ((int)(*slot & 1) == side)
                break;
            *other = *slot;
        }
    return slot;
}

/* Notes a sighting in its slot, unless the board was seen at a lower depth, or at the same in this round.
 * Rounds count down. */
static inline bool note_sighting(Sightings *sightings, Sighting *slot, Sighting sighting) {
    if (*slot && *slot >> 3 <= sighting >> 3)
        return false;
    sightings->used += !*slot;
    *slot = sighting;
    return true;
}

#endif
