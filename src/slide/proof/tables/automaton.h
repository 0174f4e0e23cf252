/* Duplicate-move pruning (Taylor and Korf, 1993). A sequence of moves is redundant if another has the same
 * effect, needs no more room, and is shorter, or as long and earlier in the order U, D, L, R. The automaton
 * refuses every path that contains a redundant sequence. The earliest shortest solution contains none, so it
 * always stays. */
#ifndef PROOF_TABLES_AUTOMATON_H
#define PROOF_TABLES_AUTOMATON_H

#include "slide/model/path.h"
#include "slide/proof/tables/table.h"

enum { MAX_AUTOMATON_DEPTH = 15 };

/* A state's number times 16, plus a bit for each direction that it allows. */
typedef uint32_t AutomatonState;

enum { ALL_DIRECTIONS = 15, AUTOMATON_START = ALL_DIRECTIONS };

/* An automaton is an array of these, by the state's number. */
typedef struct {
    AutomatonState next[DIRECTIONS];
} AutomatonRow;

/* Refuses only a move that undoes the last, and so keeps every shortest solution. */
extern const AutomatonRow NO_UNDOING[1 + DIRECTIONS];

typedef struct {
    int rows, cols; /* sequences that need more room are left alone */
    int depth;      /* the longest sequence to examine */
    bool walls;     /* room is the very cells that a sequence visits, not the rectangle round them */
} AutomatonRecipe;

/* A TableMaker. */
tilesolve_code make_automaton(Table *table, const void *recipe, Build *build);

/* Bounds the sequences that the maker examines. It needs 8 bytes for each. */
uint64_t automaton_sequences(int depth);

static inline const AutomatonRow *automaton_row(const AutomatonRow *automaton, AutomatonState state) {
    return &automaton[state >> 4];
}

static inline AutomatonState automaton_step(const AutomatonRow *automaton, AutomatonState state,
                                            unsigned direction) {
    return automaton_row(automaton, state)->next[direction];
}

#endif
