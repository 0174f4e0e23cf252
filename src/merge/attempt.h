/* One board's search. It keeps the best tile so far and a proved upper bound, and is over when they meet. */
#ifndef MERGE_ATTEMPT_H
#define MERGE_ATTEMPT_H

#include "core/solver.h"

typedef struct {
    tilesolve_solver *solver;
    const tilesolve_board *board;
    tilesolve_rule rule;
    uint32_t max_moves;
    Effort effort;
    int best, bound; /* levels */
    char *moves;     /* the letters that make `best`; the solver owns them */
    uint32_t length;
    bool fewest;
    bool out_of_memory; /* the moves could not be stored */
    bool reached_cap;   /* a pass ended for want of memory */
    uint64_t nodes;
} MergeAttempt;

/* A better answer is written in two steps: `merge_attempt_improve` gives room for its pushes, or NULL when
 * out of memory, and `merge_attempt_announce` spells them and tells the caller. */
char *merge_attempt_improve(MergeAttempt *attempt, int level, uint32_t length);
void merge_attempt_announce(MergeAttempt *attempt);

void merge_attempt_report(const MergeAttempt *attempt, tilesolve_event event);

#endif
