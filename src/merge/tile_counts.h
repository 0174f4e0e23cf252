/* How many tiles there are of each size, and the bounds that follow from that alone. A tile's level is its
 * base-2 logarithm, and level 0 is an empty cell. */
#ifndef MERGE_TILE_COUNTS_H
#define MERGE_TILE_COUNTS_H

#include "tilesolve.h"

enum { LEVELS = 32 };

typedef struct {
    uint16_t of_level[LEVELS];
    int top; /* the highest level present */
} TileCounts;

/* The fewest and largest tiles that add up to a given tile. */
typedef struct {
    int tiles;
    int lowest; /* the level of the smallest */
} Parts;

static inline int level_of(uint32_t tile) {
    return 31 - __builtin_clz(tile | 1);
}

static inline uint64_t tile_of(int level) {
    return ((uint64_t)1 << level) & ~(uint64_t)1;
}

/* The tiles' sum must reach the level. Powers of two taken largest first never overshoot. */
static inline Parts fewest_parts(const TileCounts *counts, int level) {
    int tiles = 0;
    for (uint32_t missing = 1;; missing *= 2, level--) {
        if (counts->of_level[level] >= missing)
            return (Parts){.tiles = tiles + (int)missing, .lowest = level};
        tiles += counts->of_level[level];
        missing -= counts->of_level[level];
    }
}

/* A lower bound on the moves that make a tile of this level, which the tiles' sum must reach. A classic move
 * raises a tile by one level at most. A cascade joins at most a whole line, of `longest_line` tiles. */
static inline uint32_t moves_needed(const TileCounts *counts, int level, tilesolve_rule rule,
                                    int longest_line) {
    if (counts->top >= level)
        return 0;
    Parts parts = fewest_parts(counts, level);
    if (rule == TILESOLVE_CLASSIC)
        return level - parts.lowest;
    uint32_t moves = 1;
    for (int joined = longest_line; joined < parts.tiles; joined *= longest_line)
        moves++;
    return moves;
}

#endif
