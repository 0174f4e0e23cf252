/* A position as the search sees it: the lines of tiles that stand on the wall last pushed against.
 *
 * Gaps, empty lines and the board's size have no effect on later moves, so they are dropped, and a position
 * shrinks as its tiles merge. Moves are named relative to the wall, and lines are listed from the wall before
 * it. Turned and mirrored boards so come out as the same bytes, without any comparing of images. */
#ifndef MERGE_POSITION_H
#define MERGE_POSITION_H

#include "merge/rules.h"
#include "merge/tile_counts.h"

typedef enum {
    AGAIN,    /* toward the wall */
    BACK,     /* away from it */
    TO_FIRST, /* along it, toward the first line */
    TO_LAST,
    PUSHES
} Push;

/* Each line is its length and then its tiles' levels, from the wall outward. A zero follows the last line. */
enum { MAX_POSITION_BYTES = MAX_MERGE_CELLS + TILESOLVE_MAX_SIDE + 1 };

/* A board's rows from the left wall, and its columns from the top. The search starts as if the last two moves
 * had been up and left. */
void rows_of_board(const tilesolve_board *board, uint8_t *lines);
void columns_of_board(const tilesolve_board *board, uint8_t *lines);

/* Writes the lines that run along the wall, which TO_FIRST and TO_LAST push. Returns whether the position is
 * packed toward its first line too: the two lists are then the same board. */
bool cross_lines(const uint8_t *lines, uint8_t *crossing);

/* Pushes every line toward its start or its end, and records the merges in `counts`. Returns the size of the
 * new position, without the final zero. */
size_t push_lines(const uint8_t *lines, bool toward_end, tilesolve_rule rule, uint8_t *pushed,
                  TileCounts *counts);

void tile_counts_of(const uint8_t *lines, TileCounts *counts);

/* Of the smallest rectangle that holds the position. */
int longer_side(const uint8_t *lines);

/* Turns pushes into the letters U, D, L, R, in place. */
void spell_pushes(char *pushes, size_t count);

#endif
