/* Boards on their way from a solved one. Their tiles are numbered by the cell that they start on, from 1, so
 * that each can be told both as the caller's tile and as the class that the goal sees in it. */
#ifndef API_SHUFFLE_SCRAMBLE_H
#define API_SHUFFLE_SCRAMBLE_H

#include "base/random.h"
#include "slide/model/problem.h"
#include "tilesolve.h"

enum { EXACT_KEY_CELLS = 16 };

/* The solved board that every scramble starts from. */
typedef struct {
    tilesolve_metric metric;
    int cells;
    Problem classed;
    uint32_t *tiles;        /* the caller's */
    uint32_t *posed, *goal; /* the board and goal to be solved: under a label, they hold labels */
    bool plain;             /* every tile has one home, and there are no walls */
    bool one_goal;          /* only one arrangement of the classes meets the goal */
} Origin;

/* Boards with the same classes on the same cells have the same key. Up to EXACT_KEY_CELLS no others do; past
 * that it is a 64-bit hash. */
typedef struct {
    uint32_t *cells;
    int blank;
    uint64_t key;
} Scramble;

/* Free the origin whatever the result. `label` may be NULL. */
tilesolve_code origin_open(Origin *origin, const tilesolve_problem *solved, const tilesolve_label *label,
                           tilesolve_metric metric, tilesolve_error *error);
void origin_free(Origin *origin);

/* Starts as the solved board. False when out of memory. Free its cells. */
bool scramble_open(Scramble *scramble, const Origin *origin);
void scramble_reset(Scramble *scramble, const Origin *origin);
void scramble_copy(Scramble *copy, const Scramble *scramble, const Origin *origin);

/* Writes the board with `tiles`, which is the origin's `tiles` or `posed`. */
void scramble_write(const Scramble *scramble, const Origin *origin, const uint32_t *tiles, uint32_t *cells);

tilesolve_code scramble_uniformly(Scramble *scramble, const Origin *origin, uint64_t *seed,
                                  tilesolve_error *error);

/* Random moves in the origin's metric. One undoes the last only in a dead end. */
void scramble_walk(Scramble *scramble, const Origin *origin, uint64_t moves, uint64_t *seed);

static inline uint64_t tile_key(const Origin *origin, uint32_t number, int cell) {
    uint64_t tile_class = origin->classed.tiles[number - 1];
    return origin->cells <= EXACT_KEY_CELLS ? tile_class << 4 * cell : mix_bits(tile_class << 16 | cell);
}

static inline void scramble_move(Scramble *scramble, const Origin *origin, int direction) {
    int from = scramble->blank + cell_step(direction, origin->classed.cols);
    uint32_t number = scramble->cells[from];
    scramble->key ^= tile_key(origin, number, from) ^ tile_key(origin, number, scramble->blank);
    scramble->cells[scramble->blank] = number;
    scramble->cells[scramble->blank = from] = 0;
}

#endif
