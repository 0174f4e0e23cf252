#include "slide/proof/proof_state.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/files.h"

enum {
    MAX_KITS = 32,
    SEARCH_BYTES_A_THREAD = 1 << 20, /* kept back from the tables */
    ROOM_FOR_NAMES = 512             /* in a path, after the caller's part */
};

static void free_kits(Kit **link) {
    while (*link) {
        Kit *kit = *link;
        *link = kit->next;
        kit_free(kit);
    }
}

static void release(void *contents) {
    ProofStore *store = contents;
    checkpoint_close(&store->checkpoint);
    free_kits(&store->kits);
    free(store->cache.directory);
}

ProofStore *proof_store(tilesolve_solver *solver) {
    ProofStore *store = solver_store(solver, PROOF_STORE, sizeof *store, release);
    if (store)
        store->solver = solver;
    return store;
}

static uint64_t bytes_of_kits(const Kit *kit) {
    return kit ? kit_bytes(kit) + bytes_of_kits(kit->next) : 0;
}

static void count_bytes(const ProofStore *store) {
    store->solver->stores[PROOF_STORE].bytes = bytes_of_kits(store->kits);
}

Kit *store_take_kit(ProofStore *store, const Puzzle *puzzle, tilesolve_metric metric) {
    GoalKind goal = {puzzle->rows, puzzle->cols, puzzle->blank_home, metric};
    Kit **link = &store->kits;
    for (int count = 1; *link && memcmp(&(*link)->goal, &goal, sizeof goal) != 0; count++)
        if (count == MAX_KITS)
            free_kits(link);
        else
            link = &(*link)->next;
    Kit *kit = *link ? *link : kit_new(goal);
    if (kit) {
        *link = kit->next;
        kit->next = store->kits;
        store->kits = kit;
    }
    count_bytes(store);
    return kit;
}

static uint64_t memory_left(const ProofStore *store) {
    uint64_t left = solver_memory_left(store->solver);
    return left - MIN(left, (uint64_t)store->solver->settings.threads * SEARCH_BYTES_A_THREAD);
}

uint64_t store_table_memory(const ProofStore *store) {
    return memory_left(store) + bytes_of_kits(store->kits->next);
}

tilesolve_code store_equip(ProofStore *store, int level, Effort *effort) {
    Kit *kit = store->kits;
    if (kit_quote(kit, &store->cache, level)->peak_bytes > (double)memory_left(store)) {
        free_kits(&kit->next);
        count_bytes(store);
    }
    tilesolve_code code = kit_equip(kit, level, &store->cache, effort, memory_left(store));
    count_bytes(store);
    return code;
}

/* NULL stays NULL. */
static tilesolve_code copy_path(const char *path, char **copy, tilesolve_error *error) {
    if (path && (!*path || strlen(path) > PATH_BYTES - ROOM_FOR_NAMES))
        return fail_with(error, TILESOLVE_BAD_INPUT, "a path must have from 1 to %d bytes",
                         PATH_BYTES - ROOM_FOR_NAMES);
    *copy = path ? strdup(path) : NULL;
    return path && !*copy ? fail_no_memory(error) : TILESOLVE_OK;
}

tilesolve_code tilesolve_set_cache(tilesolve_solver *solver, const char *directory, tilesolve_error *error) {
    ProofStore *store = proof_store(solver);
    char *copy;
    tilesolve_code code = store ? copy_path(directory, &copy, error) : fail_no_memory(error);
    if (code)
        return code;
    free(store->cache.directory);
    store->cache = (Cache){.directory = copy};
    for (Kit *kit = store->kits; kit; kit = kit->next)
        kit->quoted = false;
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_set_checkpoint(tilesolve_solver *solver, const char *path, tilesolve_error *error) {
    ProofStore *store = proof_store(solver);
    char *copy;
    tilesolve_code code = store ? copy_path(path, &copy, error) : fail_no_memory(error);
    if (code)
        return code;
    checkpoint_close(&store->checkpoint);
    store->checkpoint.path = copy;
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_visit_tables(tilesolve_solver *solver, tilesolve_table_action action,
                                      tilesolve_table_fn each, void *context, tilesolve_error *error) {
    ProofStore *store = proof_store(solver);
    if (!store)
        return fail_no_memory(error);
    Effort effort = effort_begin(&solver->settings, INFINITY);
    return cache_visit(&store->cache, &effort, action, each, context, error);
}

static tilesolve_code equip_strongest(ProofStore *store, Effort *effort, tilesolve_error *error) {
    Kit *kit = store->kits;
    bool has_tables = false;
    for (int level = LEVELS - 1; level > 0; level--) {
        const Quote *quote = kit_quote(kit, &store->cache, level);
        has_tables |= quote->exists;
        if (!quote->exists || (level != kit->level && quote->peak_bytes > (double)store_table_memory(store)))
            continue;
        tilesolve_code code = store_equip(store, level, effort);
        if (code == TILESOLVE_STOPPED)
            return fail_with(error, code, "stopped before the tables were built");
        if (!code || level == kit->level)
            return TILESOLVE_OK;
    }
    return has_tables ? fail_with(error, TILESOLVE_NO_MEMORY, "no table fits in the memory allowed")
                      : TILESOLVE_OK;
}

tilesolve_code tilesolve_build_tables(tilesolve_solver *solver, const tilesolve_board *goal,
                                      tilesolve_error *error) {
    Puzzle puzzle;
    tilesolve_code code = puzzle_from_board(&puzzle, NULL, goal, goal, error);
    if (code)
        return code;
    ProofStore *store = proof_store(solver);
    Effort effort = effort_begin(&solver->settings, INFINITY);
    code = store && store_take_kit(store, &puzzle, solver->settings.metric)
               ? equip_strongest(store, &effort, error)
               : fail_no_memory(error);
    puzzle_free(&puzzle);
    return code;
}
