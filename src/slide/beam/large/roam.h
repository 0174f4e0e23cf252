/* Sorts a large board roughly. No tile is placed: the blank wanders, and nearly every move takes a tile
 * nearer to its home. */
#ifndef SLIDE_BEAM_LARGE_ROAM_H
#define SLIDE_BEAM_LARGE_ROAM_H

#include "slide/beam/large/costs.h"
#include "slide/beam/searcher.h"

/* What it takes to finish line by line and to close, for each unit of Manhattan distance. */
#define LINES_SECONDS_PER_DISTANCE 1.3e-7

/* Kept in hand, for each move, to replay and spell the answer. */
#define CLOSING_SECONDS_PER_MOVE 1e-8

typedef struct {
    const RoamWeights *weights;
    Puzzle *position;
    int final_spread;
    /* A solution played backward solves the inverse board, so the blank roams from both ends: on from the
     * start, and back from the goal. Two threads can do that side by side. */
    Path ends[2];
    bool ran_out; /* only the time to finish line by line is left */
} Roam;

/* Goes on until the spread is low enough, or stops falling, or the time is spent. The board is no
 * taller than wide, and the blank's home is its last cell, before and after. */
void roam(Searcher *searcher, Roam *roam, double seconds);

#endif
