/* A solution in pieces. Each is a puzzle of its own that a network can hold, and starts where the last ends,
 * so they can be solved in any order, and side by side. */
#ifndef SLIDE_BEAM_PIECES_H
#define SLIDE_BEAM_PIECES_H

#include "slide/beam/searcher.h"
#include "slide/model/puzzle.h"

typedef struct {
    Puzzle puzzle; /* with no tiles, the moves stay as they are */
    Path moves;    /* the best so far; none at first */
    bool stalled;  /* the last search had to be finished line by line */
} Piece;

/* Starts zeroed. */
typedef struct {
    Piece *pieces;
    size_t count, capacity;
    bool failed; /* out of memory */
} Pieces;

/* A zeroed piece at the end; NULL when out of memory. */
Piece *pieces_add(Pieces *pieces);
void pieces_free(Pieces *pieces);

/* Searches each piece once, in a view of corner.h, and keeps the better moves. The time is shared by the
 * pieces' Manhattan distances. `network` may be NULL. */
void pieces_solve(Pieces *pieces, Searcher *searcher, const Network *network, int view, double seconds);

/* Appends all their moves. */
void pieces_join(const Pieces *pieces, Path *path);

#endif
