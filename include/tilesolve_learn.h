/* ---- Reviews, estimates and scrambles ---- */
#ifndef TILESOLVE_LEARN_H
#define TILESOLVE_LEARN_H

#include "tilesolve_problem.h"

#pragma GCC visibility push(default)

/* Writes the board from which the moves lead to `board`, which may be any with one blank. `cells` may be the
 * board's own. */
tilesolve_code tilesolve_apply_backward(const tilesolve_board *board, const char *moves, uint32_t *cells,
                                        tilesolve_error *error);

/* A move that made the best finish worse. In the multi-tile metric, a move is a whole slide. These come in
 * arrays, so the struct never changes. */
typedef struct tilesolve_loss {
    uint64_t move;   /* from 1 */
    uint64_t offset; /* the letters played before it */
    const char *played;
    const char *better; /* empty if the board was at its goal */
    const char *line;   /* the best finish known from before the move, replayed; it begins with `better` */
    uint64_t cost;      /* how much longer the best finish became; merge game: how much smaller the tile */
    bool proved;        /* if not, the cost compares only the best finishes that were found */
} tilesolve_loss;

/* Owned by the solver, and valid until its next search. Lengths are in the chosen metric. */
typedef struct tilesolve_review_result {
    tilesolve_status status; /* OPTIMAL when every move's cost is proved: they add up to length - best */
    uint64_t played;         /* the length of the moves given */
    const char *finish;      /* from where they end to the goal; empty if they reach it, NULL if unsolvable */
    uint64_t length;         /* of the moves given and the finish */
    const char *moves;       /* the best solution of the board; NULL if unsolvable */
    uint64_t best;           /* its length */
    uint64_t lower_bound;
    const tilesolve_loss *losses; /* in the order of play */
    size_t loss_count;
    uint64_t unreviewed; /* the first so many moves, for which time or memory ran out */
    double seconds;
} tilesolve_review_result;

/* The moves need not reach the goal. The solver's time is for the whole game, and by default 8 s. */
tilesolve_code tilesolve_review(tilesolve_solver *solver, const tilesolve_problem *problem, const char *moves,
                                const tilesolve_review_result **result, tilesolve_error *error);

/* Owned by the solver, and valid until its next search. */
typedef struct tilesolve_merge_review_result {
    tilesolve_status status; /* OPTIMAL when every move's cost is proved: they add up to best - reachable */
    uint64_t played;         /* the length of the moves given */
    uint64_t value;          /* the largest tile where they end */
    const char *finish;      /* from there to the largest tile still in reach */
    uint64_t reachable;      /* that tile */
    const char *moves;       /* from the start to the largest tile */
    uint64_t best;           /* that tile */
    uint64_t upper_bound;
    const tilesolve_loss *losses; /* the first is the move after which `best` was out of reach */
    size_t loss_count;
    double seconds;
} tilesolve_merge_review_result;

/* `max_moves` counts from the start of the game. The time is as for tilesolve_review. */
tilesolve_code tilesolve_merge_review(tilesolve_solver *solver, const tilesolve_board *board,
                                      tilesolve_rule rule, uint32_t max_moves, const char *moves,
                                      const tilesolve_merge_review_result **result, tilesolve_error *error);

/* All but `lower_bound` count single-tile moves, whatever the metric. */
typedef struct tilesolve_estimates {
    bool solvable;            /* if not, there is no lower bound or network value */
    uint64_t misplaced;       /* goal cells that lack their tile */
    uint64_t manhattan;       /* round the walls; alike tiles may share their nearest goal cell */
    uint64_t linear_conflict; /* includes the Manhattan distance, and adds to it only on a plain board */
    uint64_t lower_bound;     /* in the metric */
    bool from_tables;         /* tables were consulted for the lower bound */
    double network;           /* no bound; negative where no network covers the board */
} tilesolve_estimates;

/* Searches nothing, and builds no table. With `use_tables`, the lower bound draws on those that the solver
 * holds or has in its cache, which can take ten times as long as all the rest. */
tilesolve_code tilesolve_estimate(tilesolve_solver *solver, const tilesolve_problem *problem, bool use_tables,
                                  tilesolve_estimates *estimates, tilesolve_error *error);

typedef enum tilesolve_scramble_kind {
    TILESOLVE_SCRAMBLE_UNIFORM = 0,  /* the boards of tilesolve_problem_shuffle */
    TILESOLVE_SCRAMBLE_WALK = 1,     /* `moves` random moves; one undoes the last only in a dead end */
    TILESOLVE_SCRAMBLE_DISTANCE = 2, /* proved `moves` from the goal, as by tilesolve_shuffle_at_distance */
    TILESOLVE_SCRAMBLE_RANGE = 3     /* at a proved distance that is drawn from `moves` to `most_moves` */
} tilesolve_scramble_kind;

typedef struct tilesolve_scramble_request {
    tilesolve_scramble_kind kind;
    uint32_t moves, most_moves;
    bool unique;   /* no two boards differ only in tiles that the goal does not tell apart */
    bool labelled; /* the goal asks only for `label`; the boards keep their own tiles all the same */
    tilesolve_label label;
} tilesolve_scramble_request;

/* Makes boards for one goal, and keeps what it has learned about the goal from one to the next. */
typedef struct tilesolve_scrambler tilesolve_scrambler;

/* The problem's board must meet its goal, and is where every scramble starts. Both are copied. The solver
 * must outlive the scrambler, and keep its metric. */
tilesolve_code tilesolve_scrambler_new(tilesolve_solver *solver, const tilesolve_problem *solved,
                                       const tilesolve_scramble_request *request,
                                       tilesolve_scrambler **scrambler, tilesolve_error *error);
void tilesolve_scrambler_free(tilesolve_scrambler *scrambler);

/* Writes the next board and advances `*seed`. For a distance or a range, `*distance` is the board's, unless
 * it is NULL. A seed names the same boards on every machine. Fails with TILESOLVE_TOO_LARGE when there is no
 * further board to be had, and with TILESOLVE_STOPPED after the solver's time, by default 10 s a board. */
tilesolve_code tilesolve_scramble(tilesolve_scrambler *scrambler, uint64_t *seed, uint32_t *cells,
                                  uint32_t *distance, tilesolve_error *error);

#pragma GCC visibility pop

#endif
