/* A beam search on one real board. A node is only a path; the nodes of a level are kept in depth-first order,
 * and the board is walked from each to the next. So a node costs the same on a board of any size, and a
 * heuristic may look at any cell. */
#ifndef SLIDE_GRAPH_TREE_BEAM_H
#define SLIDE_GRAPH_TREE_BEAM_H

#include "slide/graph/mover.h"

#define FORBIDDEN_MOVE INT32_MAX

/* What a heuristic keeps for a node. */
typedef struct {
    int32_t cost;   /* adds up along the path */
    int32_t score;  /* the lower the better: the cost, and whatever depends on the board alone */
    int32_t steps;  /* that the tiles still have to make */
    uint16_t wrong; /* cells; 0 ends the search */
    uint16_t ear;   /* the one being filled, in a sweep */
} Rating;

/* Changes the rating of the board as it stands into that after the blank goes to `cell`. The score may be
 * FORBIDDEN_MOVE. */
typedef void (*RateMove)(void *context, Mover *board, int cell, Rating *rating);

typedef struct {
    Mover *board;          /* belongs to the beam until tree_beam_end */
    const uint16_t *kinds; /* by tile; boards that differ only within kinds are the same */
    RateMove rate;
    void *context;
    Rating start;
    int turn_cost;     /* for each change of direction */
    size_t most_moves; /* a longer path is of no use */
    size_t patience;   /* levels with no new lowest score, after which the search gives up */
} BeamTask;

typedef enum { BEAM_GOES_ON, BEAM_ARRIVED, BEAM_GAVE_UP } BeamState;

typedef struct {
    BeamState state;
    size_t depth;
    size_t width; /* of the last level that was expanded */
    Rating best;  /* of all nodes so far */
} BeamProgress;

typedef struct TreeBeam TreeBeam;

uint64_t tree_beam_bytes(size_t capacity, int cells);

/* NULL when out of memory. */
TreeBeam *tree_beam_new(size_t capacity, int cells);
void tree_beam_free(TreeBeam *beam);

/* The progress is the beam's own, and follows the search. */
const BeamProgress *tree_beam_begin(TreeBeam *beam, const BeamTask *task);

/* Makes the next level, of at most `width` nodes. */
void tree_beam_advance(TreeBeam *beam, size_t width);

/* For a heuristic that has changed: the next level has the best node, whatever its score. */
void tree_beam_forget_best(TreeBeam *beam);

/* Plays the moves to the best node, which is the goal if that was reached. */
void tree_beam_end(TreeBeam *beam);

#endif
