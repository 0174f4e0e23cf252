/* An ear decomposition of a block: a shortest cycle, the core, and then paths that each join two cells of
 * what came before. Whatever is left when the last ears are taken away is still two-connected. */
#ifndef SLIDE_GRAPH_EARS_H
#define SLIDE_GRAPH_EARS_H

#include "slide/model/blocks.h"

enum { SQUARE = 4 }; /* the cells of the shortest cycle that a grid has */

typedef struct {
    const uint16_t *cells;
    int size;
    int before, after; /* the earlier cells next to its first and its last; NO_CELL for the core */
} Ear;

typedef struct {
    Ear *list; /* the core first, with its cells in order */
    int count;
    uint16_t *cells; /* of all the ears, in that order */
} Ears;

/* The cells of the core and of the ears as far as this one. */
static inline int cells_up_to(const Ears *ears, int ear) {
    return (int)(ears->list[ear].cells - ears->cells) + ears->list[ear].size;
}

/* The block must be no ring. Of the shortest cycles, the core is one nearest to `centre`. Ears grow outward
 * from it, over free cells first. False when out of memory; free the ears either way. */
bool ears_find(Ears *ears, const Problem *problem, const Block *block, int centre);
void ears_free(Ears *ears);

/* Makes each ear lie near the next. False when out of memory. */
bool ears_put_in_order(Ears *ears, const Problem *problem, int centre);

#endif
