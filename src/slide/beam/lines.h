/* The solver that never fails: it places tiles one at a time, a line after another. */
#ifndef SLIDE_BEAM_LINES_H
#define SLIDE_BEAM_LINES_H

#include "slide/model/puzzle.h"

/* A puzzle being worked on in place. */
typedef struct {
    Puzzle *puzzle;
    Path *path;
    uint16_t *cell_of; /* by tile */
    uint8_t *exits;    /* by cell: a bit for each direction that leads to a tile not yet fixed */
} WorkingBoard;

static inline void working_move(const WorkingBoard *board, int direction) {
    int from = board->puzzle->blank;
    puzzle_move(board->puzzle, direction);
    board->cell_of[board->puzzle->tiles[from]] = (uint16_t)from;
    path_push(board->path, direction);
}

/* Brings a tile to a cell, or part of the way, better than the plain method does. */
typedef struct {
    void (*carry)(void *context, const WorkingBoard *board, int tile, int target);
    void *context;
} Carrier;

/* Both functions take a solvable puzzle whose blank belongs in the last cell, change it in place and append
 * the moves. Running out of memory shows as `path->failed`. */

/* Solves the top rows and left columns, until at most `side` of each are left. `carrier` may be NULL. */
void peel_lines(Puzzle *puzzle, Path *path, int side, const Carrier *carrier);

/* Takes a few nanoseconds a move. */
void solve_by_lines(Puzzle *puzzle, Path *path);

#endif
