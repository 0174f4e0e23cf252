/* Searches a frontier on several threads, until it is empty or told to pause. */
#ifndef PROOF_PARALLEL_DFS_H
#define PROOF_PARALLEL_DFS_H

#include "slide/proof/search/heuristic.h"

enum { LEAST_STACK_BYTES = 4 << 20 };

typedef enum {
    DFS_CONTINUE,
    DFS_PAUSE,
    DFS_SHARE /* go on, but move some large subtrees to the gift if they can be spared */
} DfsOrder;

typedef struct {
    const Heuristic *heuristic;
    int threads;
    uint64_t memory; /* for the stacks; each may take LEAST_STACK_BYTES regardless */
    Frontier *open;  /* on return, exactly what is still unsearched */
    Frontier *found; /* gains the solutions */
    Frontier *gift;  /* for the poll to empty; needed only if it asks for one */
    size_t wanted;   /* pauses once it has found this many */
    /* Asked on the calling thread every few tens of microseconds, with the nodes so far. */
    DfsOrder (*poll)(void *context, uint64_t nodes);
    void *context;
    uint64_t nodes; /* on return: expanded */
} ParallelDfs;

/* False when out of memory. The frontier may then have lost trails, and must not be used. */
bool parallel_dfs_run(ParallelDfs *dfs);

#endif
