/* What a solver keeps for its proofs from one board to the next. */
#ifndef PROOF_PROOF_STATE_H
#define PROOF_PROOF_STATE_H

#include "core/solver.h"
#include "slide/proof/storage/checkpoint.h"
#include "slide/proof/tables/table_set.h"

typedef struct {
    tilesolve_solver *solver;
    Cache cache;
    Checkpoint checkpoint;
    tilesolve_cluster cluster; /* no ranks: none */
    TableSet *table_sets;      /* the one in use first, then by how lately they were */
} ProofState;

/* NULL when out of memory. */
ProofState *proof_state(tilesolve_solver *solver);

/* Makes the goal's table set the one in use. NULL when out of memory. */
TableSet *proof_select_tables(ProofState *proof, const Puzzle *puzzle, tilesolve_metric metric);

/* What new tables may take, if the table sets that are not in use give way. */
uint64_t proof_table_memory(const ProofState *proof);

/* Moves the table set in use to a level. */
tilesolve_code proof_load_level(ProofState *proof, int level, Effort *effort);

/* The former names, until at_distance.c has left them. */
#define ProofStore ProofState
#define proof_store proof_state

#endif
