/* Exact solvability. Wherever the blank ends, it leaves each block by that block's cell nearest to there. So
 * each block is asked by which cells the blank may leave it, and the answers are added along the tree. */
#ifndef SLIDE_MODEL_SOLVABLE_H
#define SLIDE_MODEL_SOLVABLE_H

#include "slide/model/blocks.h"

#define NO_ENDING INT32_MAX

typedef struct {
    Blocks blocks;
    /* Beside `blocks.members`: NO_ENDING unless the block can be put right with the blank on that cell. For a
     * ring, the fewest moves that do it, negative if they go against the order of its cells. */
    int32_t *endings;
    int last_cell; /* where the blank can end, as far from the cells that the goal asks for as may be */
    bool solvable;
} Verdict;

/* False when out of memory. Free the verdict either way. `reason` may be NULL, and then so may `given`. */
bool verdict_reach(Verdict *verdict, const Problem *problem, const tilesolve_problem *given,
                   tilesolve_error *reason);
void verdict_free(Verdict *verdict);

int32_t block_ending(const Verdict *verdict, const Block *block, int cell);

/* Turns the cells that the blank cannot reach into walls. The verdict stays valid. */
void wall_off_unreachable(Problem *problem, const Blocks *blocks);

#endif
