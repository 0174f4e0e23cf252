/* How many tiles there are of each size, and the bounds that follow from that alone. A tile's level is its
 * base-2 logarithm, and level 0 is an empty cell. */
#ifndef MERGE_TILE_COUNTS_H
#define MERGE_TILE_COUNTS_H

#include "tilesolve.h"

enum { LEVELS = 32 };

typedef struct {
    uint16_t count[LEVELS];
    int top; /* the highest level present */
} Tally;

/* The fewest and largest tiles that add up to a given tile. */
typedef struct {
    int tiles;
    int lowest; /* the level of the smallest */
} Recipe;

static inline int level_of(uint32_t tile) {
    return 31 - __builtin_clz(tile | 1);
}

static inline uint64_t tile_of(int level) {
    return ((uint64_t)1 << level) & ~(uint64_t)1;
}

/* The tiles' sum must reach the level. Powers of two taken largest first never overshoot. */
static inline Recipe recipe_for(const Tally *tally, int level) {
    int tiles = 0;
    for (uint32_t missing = 1;; missing *= 2, level--) {
        if (tally->count[level] >= missing)
            return (Recipe){.tiles = tiles + (int)missing, .lowest = level};
        tiles += tally->count[level];
        missing -= tally->count[level];
    }
}

/* A lower bound on the moves that make a tile of this level, which the tiles' sum must reach. A classic move
 * raises a tile by one level at most. A cascade joins at most a whole line, of `longest_line` tiles. */
static inline uint32_t moves_needed(const Tally *tally, int level, tilesolve_rule rule, int longest_line) {
    if (tally->top >= level)
        return 0;
    Recipe recipe = recipe_for(tally, level);
    if (rule == TILESOLVE_CLASSIC)
        return level - recipe.lowest;
    uint32_t moves = 1;
    for (int joined = longest_line; joined < recipe.tiles; joined *= longest_line)
        moves++;
    return moves;
}

#endif
