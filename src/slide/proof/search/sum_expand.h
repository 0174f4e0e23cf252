/* The nodes of a sum of class tables, and their expansion. */
#ifndef PROOF_SEARCH_SUM_EXPAND_H
#define PROOF_SEARCH_SUM_EXPAND_H

#include "slide/proof/search/group_moves.h"

enum { SUM_BATCH = BATCH / 2 };

/* One sum bounds the moves to come. With a perimeter, another bounds those back to the root. */
enum { AHEAD, BEHIND, SUMS };

typedef struct {
    bool is_goal;
    uint8_t blank;
    AutomatonState allowed;
    uint16_t sums[SUMS];
    uint64_t hash;
    uint8_t tiles[]; /* by cell; the groups' states follow */
} SumNode;

/* What a move of one tile means to one sum. */
typedef struct {
    const BlockIndex *blocks; /* NULL for a tile in no group */
    const OrderIndex *orders;
    const uint8_t *entries;
    uint32_t order_count;
    uint32_t offset; /* of the group's state in a node */
} SumLookup;

typedef struct {
    GraphMoves moves;
    unsigned places; /* the most tiles of a group */
    bool backward;
    SumLookup by_tile[SUMS][MAX_GRAPH_CELLS];
    uint64_t keys[][MAX_GRAPH_CELLS]; /* with a perimeter: by tile and cell */
} SumLookups;

SPECIALISED GroupState *state_at(const SumNode *node, size_t offset) {
    return (GroupState *)((char *)node + offset);
}

/* The quickest that this processor can run. */
Expand sum_expander(void);

#endif
