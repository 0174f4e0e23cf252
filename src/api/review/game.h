/* A sliding game under review: for each of its positions, the best line known to the goal and a proved lower
 * bound. Neighbouring positions are one move apart, so what is learned of one carries over to the next. */
#ifndef API_REVIEW_GAME_H
#define API_REVIEW_GAME_H

#include "tilesolve.h"

typedef struct {
    size_t offset; /* the letters played before it */
    char *line;    /* NULL until the review gets here */
    uint64_t length, lower_bound;
} GamePosition;

typedef struct {
    tilesolve_metric metric;
    char *letters;
    uint64_t played;         /* moves, in the metric */
    GamePosition *positions; /* the last `count`, in order; the very last is where the game ends */
    size_t count;
    size_t first;        /* the earliest that has a line; `count` at the start */
    uint64_t line_bytes; /* of all the lines */
    bool failed;         /* memory ran out */

    tilesolve_problem problem; /* its board is the position in view */
    uint32_t *cells;
    int blank;
    size_t offset; /* of the position in view */
} ReviewedGame;

/* Checks the problem and the moves, and copies the moves. Free the game whatever the result. */
tilesolve_code game_open(ReviewedGame *game, const tilesolve_problem *problem, const char *moves,
                         tilesolve_metric metric, tilesolve_error *error);
void game_free(ReviewedGame *game);

/* Brings the board after `offset` letters into view. */
const tilesolve_problem *game_view(ReviewedGame *game, size_t offset);

/* The game's own moves from `offset` to a position, forward or backward, and then that position's line. For
 * the caller to free; NULL when out of memory. */
char *game_line_through(ReviewedGame *game, size_t offset, const GamePosition *position);

/* Each keeps a better line or bound for a position: from a search, or by way of a neighbour. */
void game_record(ReviewedGame *game, size_t index, const tilesolve_result *result);
bool game_inherit(ReviewedGame *game, size_t index, size_t neighbour);

/* Passes lines and bounds on until no neighbours' lengths, or bounds, differ by more than one. */
void game_reconcile(ReviewedGame *game);

static inline bool position_is_proved(const GamePosition *position) {
    return position->line && position->lower_bound >= position->length;
}

#endif
