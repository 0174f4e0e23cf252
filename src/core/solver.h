/* The solver handle. Each engine keeps what outlives a board in a store that it makes on first use. */
#ifndef CORE_SOLVER_H
#define CORE_SOLVER_H

#include "core/effort.h"

typedef enum { BEAM_STORE, PROOF_STORE, LOOKUP_STORE, STORE_COUNT } StoreKind;

typedef struct {
    void *contents;
    void (*release)(void *contents);
    uint64_t bytes; /* held now; the engine keeps this up to date */
} Store;

struct tilesolve_solver {
    Settings settings;
    Store stores[STORE_COUNT];
    uint64_t system_memory; /* free when first asked, or 0 */
    char *moves;            /* the letters of the latest result */
    tilesolve_result result;
    tilesolve_merge_result merge_result;
};

/* The store's contents: `size` zeroed bytes at first. `release` frees what they point to. NULL when out of
 * memory. */
void *solver_store(tilesolve_solver *solver, StoreKind kind, size_t size, void (*release)(void *contents));

/* The memory cap, less what the stores hold. */
uint64_t solver_memory_left(tilesolve_solver *solver);

/* Room for a result's `count` letters and their terminator, in place of the last. NULL when out of memory. */
char *solver_moves_buffer(tilesolve_solver *solver, size_t count);

#endif
