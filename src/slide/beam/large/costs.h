/* What a roam minimises: the squared offsets, and the ways in which neighbours help or block each other. */
#ifndef SLIDE_BEAM_LARGE_COSTS_H
#define SLIDE_BEAM_LARGE_COSTS_H

#include <stdalign.h>

#include "slide/beam/large/field.h"

enum {
    ONE_UNIT = 1024,   /* the weights' 1: about what a useful move gains */
    HEADING_LIMIT = 2, /* a tile's heading is its offset, clamped to this on each axis */
    /* A move is judged by the tiles within REACH of the blank. Their rows are padded to a vector. */
    REACH = 3,
    NEAR_ROWS = 2 * REACH + 1,
    NEAR_COLS = 8,
    NEAR_HEADINGS = NEAR_ROWS * NEAR_COLS * 2,
    PAIR_STEP = 4, /* the weights of pairs are rounded to this, so that they fit a byte */
    PAIR_SHIFT = 6,
    PAIR_KINDS = 4
};

/* train/tune/roam.c tunes these. */
typedef struct {
    int distance;      /* for each cell of Manhattan distance: saves moves now, and jams later */
    int near_distance; /* more, for the last three cells on an axis */
    int turn;
    int edge; /* for the blank on the board's edge */
    /* For the product of two tiles' headings along the line that joins them, and across it; by their offset:
     * (0, 1), (1, 1), (0, 2), (1, 2). Tiles that follow or pass each other let the blank make useful loops,
     * and tiles that meet head on do not. */
    int along[PAIR_KINDS], across[PAIR_KINDS];
} RoamWeights;

extern const RoamWeights tuned_roam_weights;

/* What one move changes, for each heading near the blank. The padding makes all the weights sum to 0, so a
 * constant may be added to the headings: x86 multiplies unsigned bytes by signed ones. */
typedef struct {
    alignas(64) int8_t weights[ROUND_UP(NEAR_HEADINGS, 64)];
} PairRow;

typedef struct {
    /* By the blank's direction and the moved tile's offset, clamped to one more than a heading. */
    PairRow pairs[DIRECTIONS][2 * REACH + 1][2 * REACH + 1];
    uint8_t pair_lines[256]; /* that index, by an offset as a byte */
    int32_t steps[2][256];   /* by the sense in which the blank goes, and the tile's offset on that axis */
    int32_t pair_scale;      /* brings a sum of pairs, shifted by PAIR_SHIFT, to the cost of squares */
    int32_t unit;            /* ONE_UNIT, in the cost of squares */
    int32_t turn, edge;
} Costs;

void costs_init(Costs *costs, const RoamWeights *weights);

void costs_scale(Costs *costs, const RoamWeights *weights, int spread);

#endif
