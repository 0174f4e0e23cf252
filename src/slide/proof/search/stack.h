/* One thread's depth-first search: a stack of nodes, expanded a batch at a time from the top. */
#ifndef PROOF_SEARCH_STACK_H
#define PROOF_SEARCH_STACK_H

#include "slide/proof/search/heuristic.h"

/* Starts zeroed but for `heuristic` and `most_bytes`. Functions that return false have run out of memory. */
typedef struct {
    const Heuristic *heuristic;
    uint64_t most_bytes;
    char *parents; /* the batch in hand, and then the nodes */
    char *nodes;
    size_t count, capacity;
} Stack;

static inline char *stack_node(const Stack *stack, size_t index) {
    return stack->nodes + index * stack->heuristic->node_bytes;
}

/* Pushes the node at the end of a trail, unless the heuristic rules out a step on the way. */
bool stack_push_trail(Stack *stack, const Trail *trail);

/* Replaces the top nodes with their children, or adds them to `found` if they are the goal. */
bool stack_expand(Stack *stack, Frontier *found, uint64_t *expanded);

/* Moves the bottom `count` nodes, which have the largest subtrees, to a frontier. */
bool stack_give(Stack *stack, size_t count, Frontier *frontier);

void stack_free(Stack *stack);

#endif
