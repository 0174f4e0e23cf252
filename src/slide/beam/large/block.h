/* A block is a part of a large board that a network can hold. Its goal has the tiles of its core at home, and
 * gives every other tile a cell on the way to its own. */
#ifndef SLIDE_BEAM_LARGE_BLOCK_H
#define SLIDE_BEAM_LARGE_BLOCK_H

#include "slide/beam/box.h"

typedef struct {
    Box box;
    Box core;        /* the tiles whose homes are here are all in the box */
    Box ahead;       /* the cells that the next block takes over; the blank ends on one */
    int band_bottom; /* tiles whose homes are above this row, but not in the core, must end ahead */
    bool leftward;
} Block;

typedef struct {
    int stay;       /* how much a tile outside the core likes to stay put, where 4 is its liking for home */
    int corner;     /* likewise, for each step between the blank's last cell and a corner */
    int32_t *costs; /* room for MOST_MATCHED squared */
} BlockGoals;

/* Whether the tiles that must end ahead have room there. */
bool block_has_room(const Block *block, const Puzzle *board);

/* Makes the puzzle that takes the block to its goal, and leaves the board as it will be then. False when out
 * of memory. */
bool take_block(Puzzle *puzzle, const Block *block, Puzzle *board, const BlockGoals *goals);

#endif
