/* tilesolve: sliding-tile puzzles and the merge game.
 *
 * The library never prints, exits or aborts. A function that can fail returns a tilesolve_code and, when
 * its last argument is not NULL, describes the failure there. Structs that the library hands out by
 * pointer may gain fields at the end; structs that the caller allocates never change. */
#ifndef TILESOLVE_H
#define TILESOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

#define TILESOLVE_VERSION "0.1.0"
#define TILESOLVE_MAX_SIDE 100

const char *tilesolve_version(void);

/* ---- Errors ---- */

typedef enum tilesolve_code {
    TILESOLVE_OK = 0,
    TILESOLVE_BAD_INPUT = 1,     /* a malformed board, move list, network or argument */
    TILESOLVE_TOO_LARGE = 2,     /* past a documented limit */
    TILESOLVE_NO_MEMORY = 3,     /* the system or the memory cap refused an allocation */
    TILESOLVE_IO_ERROR = 4,      /* a file could not be read or written, or is damaged */
    TILESOLVE_WRONG_MOVES = 5,   /* moves that leave the board or miss the goal */
    TILESOLVE_STOPPED = 6,       /* stopped before there was anything to return */
    TILESOLVE_INTERNAL_ERROR = 7 /* an answer failed the library's own replay */
} tilesolve_code;

typedef struct tilesolve_error {
    tilesolve_code code;
    int32_t cell;      /* the cell at fault, from 0 in reading order, or -1 */
    uint64_t line;     /* the line of text at fault, from 1, or 0 */
    char message[240]; /* the cause, without the line */
} tilesolve_error;

/* ---- Boards ---- */

/* Cells are in reading order and stay the caller's. 0 is the blank, or an empty cell of the merge game. */
typedef struct tilesolve_board {
    int32_t rows, cols;
    const uint32_t *cells;
} tilesolve_board;

typedef enum tilesolve_goal {
    TILESOLVE_BLANK_LAST = 0,
    TILESOLVE_BLANK_FIRST = 1,
    TILESOLVE_SNAIL = 2
} tilesolve_goal;

typedef enum tilesolve_metric {
    TILESOLVE_SINGLE = 0, /* each tile moved counts */
    TILESOLVE_MULTI = 1   /* a slide of several tiles in a line counts once */
} tilesolve_metric;

/* "blank-last", "blank-first" or "snail"; NULL for any other value. */
const char *tilesolve_goal_name(tilesolve_goal goal);

/* Writes a named goal to rows * cols cells. */
tilesolve_code tilesolve_make_goal(tilesolve_goal goal, int32_t rows, int32_t cols, uint32_t *cells,
                                   tilesolve_error *error);

/* Succeeds for a sliding board from 2x2 to 100x100 that holds each of 0 to rows * cols - 1 once. */
tilesolve_code tilesolve_check_board(const tilesolve_board *board, tilesolve_error *error);

/* Here and below, a NULL goal means blank-last, and moves are the letters U, D, L, R for the way the blank
 * goes, one for each tile moved. */
tilesolve_code tilesolve_is_solvable(const tilesolve_board *board, const tilesolve_board *goal,
                                     bool *solvable, tilesolve_error *error);

/* Plays the moves and writes the board that they lead to. `cells` may be the board's own. */
tilesolve_code tilesolve_apply(const tilesolve_board *board, const char *moves, uint32_t *cells,
                               tilesolve_error *error);

/* Succeeds only if the moves take the board to the goal. */
tilesolve_code tilesolve_verify(const tilesolve_board *board, const tilesolve_board *goal, const char *moves,
                                tilesolve_error *error);

uint64_t tilesolve_count_moves(const char *moves, tilesolve_metric metric);

/* Writes a board drawn uniformly from those that can reach the goal, and advances `*seed`. A seed names
 * the same boards on every machine. */
tilesolve_code tilesolve_shuffle(const tilesolve_board *goal, uint64_t *seed, uint32_t *cells,
                                 tilesolve_error *error);

/* ---- The solver ---- */

/* Holds settings, and keeps networks and tables from one board to the next. One call at a time may use a
 * solver; separate solvers are independent. */
typedef struct tilesolve_solver tilesolve_solver;

/* NULL when out of memory. */
tilesolve_solver *tilesolve_new(void);
void tilesolve_free(tilesolve_solver *solver);

/* Wall time a board. 0 restores the default: 1 s for a sliding board, no limit once a proof is asked for,
 * and 10 s for a merge board. */
void tilesolve_set_time(tilesolve_solver *solver, double seconds);

/* A fixed effort in place of the clock: the same answer on every machine and thread count. 0 turns it off. */
void tilesolve_set_width(tilesolve_solver *solver, uint32_t width);

/* Go on until the solution is proved shortest; for the merge game, until the moves are proved fewest. */
void tilesolve_set_optimal(tilesolve_solver *solver, bool optimal);

void tilesolve_set_metric(tilesolve_solver *solver, tilesolve_metric metric);

/* The default is 1. 0 means every core that the process may use. */
void tilesolve_set_threads(tilesolve_solver *solver, uint32_t threads);

/* A cap on tables and search together. 0, the default, means what the machine or container has free. */
void tilesolve_set_memory(tilesolve_solver *solver, uint64_t bytes);

/* Replaces the network for one board size with the contents of a .net file. The bytes are copied. */
tilesolve_code tilesolve_add_network(tilesolve_solver *solver, const void *bytes, size_t size,
                                     tilesolve_error *error);

/* The side of the network that suits a board best, as in nets/SIDE.net, or 0 if the board needs none. */
int32_t tilesolve_network_side(int32_t rows, int32_t cols);

typedef enum tilesolve_event {
    TILESOLVE_IMPROVED = 0,  /* a better solution */
    TILESOLVE_SEARCHING = 1, /* a better bound, or just more nodes */
    TILESOLVE_BUILDING = 2,  /* a table is being built */
    TILESOLVE_WARNING = 3    /* something went wrong that the solver can work around */
} tilesolve_event;

/* Valid only during the callback. */
typedef struct tilesolve_progress {
    tilesolve_event event;
    const char *moves;    /* IMPROVED: the new solution; otherwise NULL */
    const char *message;  /* BUILDING: the table's name; WARNING: the cause; otherwise NULL */
    uint64_t length;      /* of the best solution so far */
    uint64_t lower_bound; /* proved */
    uint64_t nodes;
    double seconds;  /* of search so far; BUILDING: of this build */
    double fraction; /* BUILDING: the part done, from 0 to 1 */
} tilesolve_progress;

/* Both callbacks run on the thread that called the solver. Once `stop` returns true, the solver returns the
 * best that it has. */
typedef void (*tilesolve_progress_fn)(const tilesolve_progress *progress, void *context);
typedef bool (*tilesolve_stop_fn)(void *context);
void tilesolve_set_progress(tilesolve_solver *solver, tilesolve_progress_fn progress, void *context);
void tilesolve_set_stop(tilesolve_solver *solver, tilesolve_stop_fn stop, void *context);

/* ---- Sliding tiles ---- */

typedef enum tilesolve_status {
    TILESOLVE_OPTIMAL = 0, /* proved */
    TILESOLVE_SOLVED = 1,
    TILESOLVE_UNSOLVABLE = 2
} tilesolve_status;

/* Owned by the solver, and valid until its next search. */
typedef struct tilesolve_result {
    tilesolve_status status;
    const char *moves;    /* NULL if unsolvable */
    uint64_t length;      /* in the chosen metric */
    uint64_t lower_bound; /* likewise */
    uint64_t nodes;
    double seconds; /* without table building */
} tilesolve_result;

/* A solvable board always gets a replayed solution, however short the time. */
tilesolve_code tilesolve_solve(tilesolve_solver *solver, const tilesolve_board *board,
                               const tilesolve_board *goal, const tilesolve_result **result,
                               tilesolve_error *error);

/* Like tilesolve_solve, but starts from a given solution, and returns one that is no longer. */
tilesolve_code tilesolve_shorten(tilesolve_solver *solver, const tilesolve_board *board,
                                 const tilesolve_board *goal, const char *moves,
                                 const tilesolve_result **result, tilesolve_error *error);

#include "tilesolve_proof.h"

#include "tilesolve_merge.h"

#include "tilesolve_text.h"

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
