/* What the heuristics of class tables share. */
#ifndef PROOF_SEARCH_GROUP_MOVES_H
#define PROOF_SEARCH_GROUP_MOVES_H

#include "slide/proof/search/heuristic.h"

typedef struct {
    Graph graph;
    uint8_t exits[MAX_GRAPH_CELLS]; /* a bit for each direction that the blank can take from a cell */
    bool prunes_alike;
} GraphMoves;

static inline void graph_moves_open(GraphMoves *moves, const Graph *graph, bool every_path) {
    *moves = (GraphMoves){.graph = *graph};
    for (int cell = 0; cell < graph->count; cell++) {
        for (int direction = 0; direction < DIRECTIONS; direction++)
            moves->exits[cell] |= (graph->next[cell][direction] != OFF_GRAPH) << direction;
        moves->prunes_alike |= !every_path && cell > 1 && graph->classes[cell] == graph->classes[cell - 2];
    }
}

/* Round three alike tiles, two moves make the same board in either order. Like the automaton, this keeps the
 * order that comes first: the vertical move before the horizontal. Returns the directions that it refuses. */
SPECIALISED unsigned redundant_turns(const Graph *graph, const uint8_t *tiles, unsigned blank,
                                     const Trail *trail) {
    unsigned last = trail->length ? trail_move(trail, trail->length - 1U) : UP, refused = 0;
    if (!is_horizontal((int)last))
        return 0;
    unsigned before = graph->next[blank][opposite((int)last)], moved = graph->classes[tiles[before]];
    for (unsigned direction = UP; direction <= DOWN; direction++) {
        unsigned ahead = graph->next[blank][direction], corner = graph->next[before][direction];
        if (ahead != OFF_GRAPH && corner != OFF_GRAPH)
            refused |= ((graph->classes[tiles[ahead]] == moved) & (graph->classes[tiles[corner]] == moved))
                       << direction;
    }
    return refused;
}

SPECIALISED unsigned useful_moves(const GraphMoves *moves, const uint8_t *tiles, unsigned blank,
                                  const Trail *trail) {
    return moves->exits[blank] &
           ~(moves->prunes_alike ? redundant_turns(&moves->graph, tiles, blank, trail) : 0);
}

static inline uint8_t blank_of(const GraphBoard *board) {
    uint8_t cell = 0;
    while (board->tiles[cell])
        cell++;
    return cell;
}

#endif
