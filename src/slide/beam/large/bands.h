/* Covers a roughly sorted board with overlapping blocks: along a band of rows, and back along the next. No
 * block's goal depends on the moves that solve an earlier one, so the whole plan comes before any search. */
#ifndef SLIDE_BEAM_LARGE_BANDS_H
#define SLIDE_BEAM_LARGE_BANDS_H

#include "slide/beam/large/block.h"
#include "slide/beam/pieces.h"

typedef struct {
    int side;    /* of the largest block */
    int overlap; /* that blocks are expected to need */
    BlockGoals goals;
} BandLayout;

/* Adds the pieces that solve the board, whose blank belongs in the last cell. It is left solved. */
void plan_bands(Pieces *pieces, Puzzle *board, const BandLayout *layout);

#endif
