#include "core/solver.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "os/resources.h"
#include "os/threads.h"
#include "tilesolve.h"

const char *tilesolve_version(void) {
    return TILESOLVE_VERSION;
}

tilesolve_solver *tilesolve_new(void) {
    tilesolve_solver *solver = calloc(1, sizeof *solver);
    if (solver)
        solver->settings.threads = 1;
    return solver;
}

void tilesolve_free(tilesolve_solver *solver) {
    if (!solver)
        return;
    for (Store *store = solver->stores; store < solver->stores + STORE_COUNT; store++) {
        if (store->contents)
            store->release(store->contents);
        free(store->contents);
    }
    free(solver->moves);
    free(solver);
}

void *solver_store(tilesolve_solver *solver, StoreKind kind, size_t size, void (*release)(void *contents)) {
    Store *store = &solver->stores[kind];
    if (!store->contents)
        *store = (Store){.contents = calloc(1, size), .release = release};
    return store->contents;
}

uint32_t tilesolve_default_threads(void) {
    uint64_t cores = cores_available();
    return (uint32_t)CLAMP(cores, 1, MAX_THREADS);
}

/* An eighth of what is free stays with the system. Never 0, which as a cap would mean no cap. */
uint64_t tilesolve_default_memory(void) {
    return memory_available() / 8 * 7 + 1;
}

uint64_t solver_memory_left(tilesolve_solver *solver) {
    if (!solver->system_memory)
        solver->system_memory = tilesolve_default_memory();
    uint64_t cap = solver->settings.memory, left = solver->system_memory;
    if (cap)
        left = MIN(left, cap);
    for (int kind = 0; kind < STORE_COUNT; kind++)
        left -= MIN(left, solver->stores[kind].bytes);
    return left;
}

char *solver_moves_buffer(tilesolve_solver *solver, size_t count) {
    free(solver->moves);
    return solver->moves = malloc(count + 1);
}

void tilesolve_set_time(tilesolve_solver *solver, double seconds) {
    solver->settings.seconds = seconds > 0 ? seconds : 0;
}

void tilesolve_set_width(tilesolve_solver *solver, uint32_t width) {
    solver->settings.width = width;
}

void tilesolve_set_optimal(tilesolve_solver *solver, bool optimal) {
    solver->settings.optimal = optimal;
}

void tilesolve_set_metric(tilesolve_solver *solver, tilesolve_metric metric) {
    solver->settings.metric = metric == TILESOLVE_MULTI ? TILESOLVE_MULTI : TILESOLVE_SINGLE;
}

void tilesolve_set_threads(tilesolve_solver *solver, uint32_t threads) {
    solver->settings.threads = (int)(threads ? MIN(threads, MAX_THREADS) : tilesolve_default_threads());
}

void tilesolve_set_memory(tilesolve_solver *solver, uint64_t bytes) {
    solver->settings.memory = bytes;
}

void tilesolve_set_progress(tilesolve_solver *solver, tilesolve_progress_fn progress, void *context) {
    solver->settings.progress = progress;
    solver->settings.progress_context = context;
}

void tilesolve_set_stop(tilesolve_solver *solver, tilesolve_stop_fn stop, void *context) {
    solver->settings.stop = stop;
    solver->settings.stop_context = context;
}
