/* The first stage of a batch, for the heuristics that read pattern tables: the moves that its nodes may make.
 */
#ifndef SLIDE_PROOF_SEARCH_BATCH_MOVES_H
#define SLIDE_PROOF_SEARCH_BATCH_MOVES_H

#include "slide/proof/search/heuristic.h"
#include "slide/proof/search/pattern_read.h"

enum { MAX_MOVES = BATCH * DIRECTIONS };

/* How each of their nodes begins. */
typedef struct {
    bool is_goal;
    uint8_t blank;
    uint8_t tiles[MAX_PATTERN_CELLS];
    AutomatonState allowed;
} NodeHead;

typedef struct {
    const NodeHead *parent;
    uint8_t direction, blank, from, tile;
    uint32_t half_bound;
} Move;

static inline NodeHead head_of_root(const Puzzle *puzzle) {
    NodeHead head = {.blank = (uint8_t)puzzle->blank, .allowed = AUTOMATON_START};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        head.tiles[cell] = (uint8_t)puzzle->tiles[cell];
    return head;
}

/* The child is a copy of its parent so far. */
SPECIALISED void move_head(const Heuristic *heuristic, NodeHead *child, Move move) {
    child->is_goal = node_trail(heuristic, move.parent)->length + 1U == heuristic->bound;
    child->blank = move.from;
    child->tiles[move.blank] = move.tile;
    child->allowed = automaton_step(heuristic->automaton, move.parent->allowed, move.direction);
    trail_branch(node_trail(heuristic, child), node_trail(heuristic, move.parent), move.direction);
}

static inline void tighten_bounds(const Heuristic *heuristic, size_t count, Move *moves) {
    uint64_t scale = caution_scale(heuristic);
    for (size_t i = 0; i < count; i++)
        moves[i].half_bound -=
            half_slack_kept(scale, heuristic->bound - node_trail(heuristic, moves[i].parent)->length);
}

/* Returns their number. `numbers` has room for one more, and is left counting them. */
SPECIALISED size_t list_moves(const Heuristic *heuristic, const BlankMoves *blank_moves, const char *parents,
                              size_t count, uint32_t *numbers, Move *moves) {
    size_t listed = 0, node_bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++) {
        const NodeHead *parent = (const NodeHead *)(parents + i * node_bytes);
        unsigned allowed = parent->allowed & blank_moves->on_board[parent->blank];
        __builtin_prefetch(automaton_row(heuristic->automaton, parent->allowed));
        for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
            numbers[listed] = (uint32_t)(i * node_bytes + direction);
            listed += allowed >> direction & 1;
        }
    }
    uint32_t half_bound = heuristic->bound / 2;
    for (size_t i = 0; i < listed; i++) {
        uint8_t direction = numbers[i] % DIRECTIONS;
        const NodeHead *parent = (const NodeHead *)(parents + numbers[i] - direction);
        uint8_t from = (uint8_t)(parent->blank + blank_moves->steps[direction]);
        moves[i] = (Move){parent, direction, parent->blank, from, parent->tiles[from], half_bound};
        numbers[i] = (uint32_t)i;
    }
    if (heuristic->caution)
        tighten_bounds(heuristic, listed, moves);
    return listed;
}

#endif
