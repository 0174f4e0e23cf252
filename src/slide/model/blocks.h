/* The blocks, or two-connected parts, of the cells that the blank can reach. A block's entrance is its cell
 * nearest to the blank. The tiles on its other cells never leave it, since the blank must go out by the cell
 * through which it came in; so each block is a puzzle of its own. */
#ifndef SLIDE_MODEL_BLOCKS_H
#define SLIDE_MODEL_BLOCKS_H

#include "slide/model/problem.h"

enum { NO_BLOCK = UINT16_MAX };

typedef struct {
    const uint16_t *cells; /* the entrance first; a ring's are in order */
    int size;
    bool is_ring; /* a plain cycle, or the two ends of a corridor's step */
} Block;

typedef struct {
    Block *list; /* each block comes before the one that holds its entrance */
    int count;
    uint16_t
        *block_of; /* for each cell: the block of its tile. NO_BLOCK for the blank, and out of its reach. */
    uint16_t *members;
} Blocks;

/* False when out of memory. Free the result either way. */
bool blocks_find(Blocks *blocks, const Problem *problem);
void blocks_free(Blocks *blocks);

static inline bool blank_can_reach(const Blocks *blocks, const Problem *problem, int cell) {
    return blocks->block_of[cell] != NO_BLOCK || cell == problem->blank;
}

/* Whether moves within a block that is no ring can take the tile on each of its cells to homes[cell], and the
 * blank likewise. By Wilson's theorem (1974) the parity of the plain puzzle is the only obstacle: the one
 * exception has a cycle of five cells, which no grid has. */
bool parity_allows(const uint16_t *cells, int count, const uint16_t *homes, int blank, int cols);

#endif
