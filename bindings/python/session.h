/* What Python would do too slowly: answering the stop callback, and looping over an array of boards.
 * tilesolve/_native.py repeats these declarations. */
#ifndef PYTHON_SESSION_H
#define PYTHON_SESSION_H

#include <stdatomic.h>

#include "tilesolve.h"

typedef struct {
    tilesolve_solver *solver;
    /* Runs Python code, which is when Python sees a signal. Gets an event, or NULL if there is none. */
    void (*listen)(const tilesolve_progress *progress);
    atomic_bool stopped; /* any thread may set it */
    bool polls, wants_progress;
    double next_poll; /* 0 at the start of a call */
    char *lines;      /* the moves of the solutions gathered, each with a newline */
    size_t length, capacity;
    uint64_t solutions_left;
    bool out_of_memory;
} Session;

/* Returns false when out of memory. The session must start as zeros, and not move. */
bool tilesolve_python_open(Session *session);
void tilesolve_python_close(Session *session);

/* These three take `count` boards that lie one after another from the problem's, and share its goal. */

/* Returns the index of the first bad board, or `count`. */
size_t tilesolve_python_check(const tilesolve_problem *first, size_t count, tilesolve_error *error);

/* The moves go to the session's lines. */
tilesolve_code tilesolve_python_solve(Session *session, const tilesolve_problem *first, size_t count,
                                      tilesolve_result *results, tilesolve_error *error);

tilesolve_code tilesolve_python_estimate(Session *session, const tilesolve_problem *first, size_t count,
                                         bool use_tables, tilesolve_estimates *estimates,
                                         tilesolve_error *error);

/* Gathers up to `limit` shortest solutions in the session's lines. */
tilesolve_code tilesolve_python_solve_all(Session *session, const tilesolve_problem *problem, uint64_t limit,
                                          const tilesolve_result **result, bool *complete,
                                          tilesolve_error *error);

#endif
