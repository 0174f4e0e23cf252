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
    uint64_t nodes;
} Quest;

/* A better answer is written in two steps: `quest_improve` gives room for its pushes, or NULL when out of
 * memory, and `quest_announce` spells them and tells the caller. */
char *quest_improve(Quest *quest, int level, uint32_t length);
void quest_announce(Quest *quest);

void quest_report(const Quest *quest, tilesolve_event event);

#endif
