/* What a solver keeps for its proofs from one board to the next. */
#ifndef PROOF_PROOF_STATE_H
#define PROOF_PROOF_STATE_H

#include "core/solver.h"
#include "slide/proof/search/backward.h"
#include "slide/proof/storage/checkpoint.h"

typedef struct {
    tilesolve_solver *solver;
    Cache cache;
    Checkpoint checkpoint;
    tilesolve_cluster cluster; /* no ranks: none */
    TableSet *table_sets;      /* the one in use first, then by how lately they were */
    BackwardSearch backward;   /* for the board in hand */
} ProofState;

/* NULL when out of memory. */
ProofState *proof_state(tilesolve_solver *solver);

/* Makes the goal's table set the one in use. NULL when out of memory. */
TableSet *proof_select_tables(ProofState *proof, const Puzzle *puzzle, const Problem *problem,
                              tilesolve_metric metric);

/* Brings the solver's account of memory up to date. */
void proof_count_bytes(const ProofState *proof);
void proof_drop_perimeter(ProofState *proof);

/* What new tables may take. */
uint64_t proof_memory_left(const ProofState *proof);

/* The same, if the table sets that are not in use give way. */
uint64_t proof_table_memory(const ProofState *proof);

/* Moves the table set in use to a level. */
tilesolve_code proof_load_level(ProofState *proof, int level, Effort *effort);

#endif
