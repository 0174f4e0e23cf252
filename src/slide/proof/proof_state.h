/* What a solver keeps for its proofs from one board to the next. */
#ifndef PROOF_PROOF_STATE_H
#define PROOF_PROOF_STATE_H

#include "core/solver.h"
#include "slide/proof/checkpoint.h"
#include "slide/proof/tables/table_set.h"

typedef struct {
    tilesolve_solver *solver;
    Cache cache;
    Checkpoint checkpoint;
    tilesolve_cluster cluster; /* no ranks: none */
    Kit *kits;                 /* the one in use first, then by how lately they were */
} ProofStore;

/* NULL when out of memory. */
ProofStore *proof_store(tilesolve_solver *solver);

/* Makes the goal's kit the one in use. NULL when out of memory. */
Kit *store_take_kit(ProofStore *store, const Puzzle *puzzle, tilesolve_metric metric);

/* What new tables may take, if the kits that are not in use give way. */
uint64_t store_table_memory(const ProofStore *store);

/* Moves the kit in use to a level. */
tilesolve_code store_equip(ProofStore *store, int level, Effort *effort);

#endif
