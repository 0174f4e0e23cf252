/* A beam search ranked by the network, a level at a time. The caller chooses each level's width:
 *
 *     beam_start, then repeat: beam_score_level, beam_select
 *
 * Nodes whose blanks share a cell have much the same moves ahead, and fare alike. So a score can include a
 * cost for that crowding, which spends the width on more different paths.
 *
 * A board smaller than the network's sits in its lower right corner, with the rest solved and walled off. */
#ifndef SLIDE_BEAM_BEAM_H
#define SLIDE_BEAM_BEAM_H

#include "slide/beam/cutoff.h"
#include "slide/model/puzzle.h"

enum { CROWDING = ONE_MOVE * 7 / 16 };

typedef struct {
    int side;
    size_t capacity;  /* the widest level */
    int levels_kept;  /* 1 to search, more to learn from the tree */
    size_t max_depth; /* the most levels */
} BeamShape;

typedef struct {
    BeamShape shape;
    const BeamKernel *kernel;
    Level level;
    size_t depth; /* moves from the root to the level's nodes */
    int lowest;   /* the level's best score */
    int crowding; /* the cost of each doubling of a crowd, up to ONE_MOVE; beam_init sets CROWDING */
    uint8_t exits[MAX_NETWORK_CELLS];
    uint32_t *place_levels;
    WordStart *word_starts;
    /* Places in the pool: a stack of those set free, and how many have ever been used. */
    uint32_t *free_places;
    size_t free_count, places_used;
    /* The level's nodes that were met before, among the first `checked`. */
    uint32_t *repeats;
    size_t repeat_count, checked;
    uint32_t crowds[MAX_NETWORK_CELLS]; /* how many of the others have their blank on each cell */
    SeenKeys seen;
    uint64_t salt;
    /* Each level's kept moves as a bitmap: four bits a node are enough to trace any path back. */
    uint64_t *history;
    size_t *history_starts; /* in words, by depth */
} Beam;

uint64_t beam_bytes(const BeamShape *shape);

/* `memory` has beam_bytes(shape) bytes, is aligned to 64, and stays the caller's. */
void beam_init(Beam *beam, const BeamShape *shape, const BeamKernel *kernel, void *memory);

/* The puzzle's blank belongs in its last cell, and it is not solved. `turn_cost` is added to a path's score
 * for each change of direction. */
void beam_start(Beam *beam, const Network *network, const Puzzle *puzzle, int turn_cost);

/* Makes the level's nodes and scores their moves. */
void beam_score_level(Beam *beam);

/* The same in parts, for threads. Any of them may expand separate ranges of the level's words at once. One
 * may meanwhile look for repeats up to a word that all have passed, and finishes the level in the end. */
static inline void beam_expand(const Beam *beam, size_t from, size_t to) {
    beam->kernel->expand(&beam->level, from, to);
}
void beam_find_repeats(Beam *beam, size_t word);
void beam_finish_level(Beam *beam);

static inline bool beam_sees_goal(const Beam *beam) {
    return beam->lowest == GOAL_SCORE;
}

/* Makes about `width` of the best new moves the next level. False, with the level unchanged, if there is no
 * new move or the depth is used up. */
bool beam_select(Beam *beam, size_t width);

/* The move of the level before that made this node of a depth, as an index into that level's scores. */
size_t beam_move_to(const Beam *beam, size_t depth, size_t node);

/* The best move of this level, as an index into its scores. */
size_t beam_best_move(const Beam *beam);

/* Writes the depth + 1 moves that end with that one. */
void beam_trace(const Beam *beam, size_t move, uint8_t *moves);

/* The network's estimate of the moves left, in units of ONE_MOVE, plus the node's cost of turns. */
int32_t node_estimate(const Node *node, const Network *network);

/* The same for a puzzle whose blank belongs in its last cell. */
int32_t puzzle_estimate(const Puzzle *puzzle, const Network *network);

#endif
