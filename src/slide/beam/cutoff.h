/* Where a beam cuts a level: by bisection on the score, since counting with vectors is cheaper than sorting.
 */
#ifndef SLIDE_BEAM_CUTOFF_H
#define SLIDE_BEAM_CUTOFF_H

#include "slide/beam/level.h"

/* The highest limit that has about `width` scores under it at most, but always has the lowest. `count` is a
 * multiple of SCORE_GROUP, and the scores are aligned to 64 bytes. */
int16_t score_limit(const BeamKernel *kernel, const int16_t *scores, size_t count, int lowest, size_t width);

/* The keys met lately, a slot each; a collision merely forgets one. The low half of a key picks the slot,
 * which holds the high half, so that even a large table seldom takes a new key for an old one. */
typedef struct {
    uint32_t *keys, mask;
} SeenKeys;

/* A power of two that suits a beam of this capacity. */
size_t seen_slots(size_t capacity);

/* Notes the key, and says whether it is new. */
static inline bool first_sight(SeenKeys seen, uint64_t key) {
    bool fresh = seen.keys[key & seen.mask] != (uint32_t)(key >> 32);
    seen.keys[key & seen.mask] = (uint32_t)(key >> 32);
    return fresh;
}

/* Added to a search's root key, this makes the keys of earlier searches strangers with no need to clear them.
 */
#define SALT_STEP 0x9e3779b97f4a7c15U

#endif
