/* What the reviews of both games share: their time, and a result that is one block in the solver's care. */
#ifndef API_REVIEW_RESULT_H
#define API_REVIEW_RESULT_H

#include "core/effort.h"
#include "tilesolve.h"

/* For a whole game; may be INFINITY. */
double review_seconds(const Settings *settings);

/* The letters that the first move of `moves` takes. */
size_t first_move_letters(const char *moves, tilesolve_metric metric);

/* A review's texts and losses, which belong to the review until they are kept. A loss's `played` and `better`
 * are worked out from its `offset` and `line`. */
typedef struct {
    const char *game;
    tilesolve_metric metric;
    const char *moves, *finish; /* may be NULL */
    tilesolve_loss *losses;
    size_t loss_count;
} Findings;

/* Copies the findings into the solver, in place of its last result, and points them to the copies. Returns
 * room there for the result's struct, or NULL when out of memory. */
void *keep_findings(tilesolve_solver *solver, Findings *findings, size_t result_bytes);

#endif
