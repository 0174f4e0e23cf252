#include "slide/beam/network_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/solver.h"
#include "slide/beam/builtin_networks.h"

/* A network with a larger side takes many milliseconds to unpack. It gets only a share of the time, so that a
 * smaller one can stand in until it is ready; and none of a time that one slow huge page could overrun. */
enum { LARGEST_PROMPT_SIDE = 10 };
#define SLOW_UNPACKING_SHARE 0.4
#define HUGE_PAGE_SECONDS 0.0025

#define LARGEST_KEPT_WORKSPACE ((size_t)16 << 20)

static void release_side(NetworkCache *cache, int side) {
    network_free(cache->networks[side]);
    free(cache->added_files[side]);
    cache->networks[side] = NULL;
    cache->added_files[side] = NULL;
}

static void release_cache(void *contents) {
    for (int side = SMALLEST_NETWORK; side <= LARGEST_NETWORK; side++)
        release_side(contents, side);
    workspace_release(&((NetworkCache *)contents)->workspace);
}

NetworkCache *network_cache(tilesolve_solver *solver) {
    NetworkCache *cache = solver_store(solver, BEAM_STORE, sizeof *cache, release_cache);
    if (cache && !cache->kernel) {
        cache->kernel = fastest_beam_kernel();
        cache->solver = solver;
    }
    return cache;
}

tilesolve_code tilesolve_add_network(tilesolve_solver *solver, const void *bytes, size_t size,
                                     tilesolve_error *error) {
    int side;
    tilesolve_code code = weights_check_file(bytes, size, &side, error);
    if (code)
        return code;
    NetworkCache *cache = network_cache(solver);
    void *copy = cache ? malloc(size) : NULL;
    if (!copy)
        return fail_no_memory(error);
    release_side(cache, side);
    cache->added_files[side] = memcpy(copy, bytes, size);
    network_cache_settle(cache);
    return TILESOLVE_OK;
}

/* Sides from best to worst for a board: those that hold it, smallest first, then the rest, largest first. */
static int side_in_order(int board_side, int rank) {
    int best = CLAMP(board_side, SMALLEST_NETWORK, LARGEST_NETWORK);
    return best + rank <= LARGEST_NETWORK ? best + rank : LARGEST_NETWORK - rank;
}

enum { SIDES = LARGEST_NETWORK - SMALLEST_NETWORK + 1 };

int32_t tilesolve_network_side(int32_t rows, int32_t cols) {
    for (int rank = 0; rank < SIDES && (int64_t)rows * cols > MOST_CELLS_WITHOUT_NETWORK; rank++)
        if (network_is_published(side_in_order(MAX(rows, cols), rank)))
            return side_in_order(MAX(rows, cols), rank);
    return 0;
}

void network_cache_settle(NetworkCache *cache) {
    uint64_t *held = &cache->solver->stores[BEAM_STORE].bytes;
    *held = 0;
    for (int side = SMALLEST_NETWORK; side <= LARGEST_NETWORK; side++)
        *held += cache->networks[side] ? network_bytes(side) : 0;
    cache->workspace.limit = (size_t)MIN(solver_memory_left(cache->solver), SIZE_MAX / 4);
    if (cache->workspace.bytes > cache->workspace.limit)
        workspace_release(&cache->workspace);
    *held += cache->workspace.bytes;
}

void network_cache_trim(NetworkCache *cache) {
    if (cache->workspace.bytes > LARGEST_KEPT_WORKSPACE)
        workspace_release(&cache->workspace);
    network_cache_settle(cache);
}

static const void *network_file(const NetworkCache *cache, int side) {
    return cache->added_files[side] ? cache->added_files[side] : builtin_network(side);
}

static const Network *ready_network(NetworkCache *cache, int side, const Effort *effort, double deadline) {
    const void *file = network_file(cache, side);
    if (file && !cache->networks[side] && effort_now(effort) < deadline) {
        network_cache_settle(cache);
        cache->networks[side] = network_bytes(side) < cache->workspace.limit ? network_new(side) : NULL;
        network_cache_settle(cache);
    }
    Network *network = cache->networks[side];
    cache->workspace.fell_short |= file && !network;
    if (!network)
        return NULL;
    Weights weights = weights_in_file(file);
    while (!network_is_ready(network) && effort_now(effort) < deadline)
        network_unpack_step(network, &weights);
    bool will_do = side > LARGEST_PROMPT_SIDE ? network_is_ready(network) : network_is_usable(network);
    return will_do ? network : NULL;
}

const Network *network_for(NetworkCache *cache, int board_side, const Effort *effort, double seconds) {
    const Network *network = NULL;
    double now = effort_now(effort);
    double early_deadline = seconds > HUGE_PAGE_SECONDS ? now + SLOW_UNPACKING_SHARE * seconds : now;
    for (int rank = 0; rank < SIDES && !network; rank++) {
        int side = side_in_order(board_side, rank);
        network =
            ready_network(cache, side, effort, side > LARGEST_PROMPT_SIDE ? early_deadline : now + seconds);
    }
    return network;
}

const Network *network_holding(NetworkCache *cache, int board_side) {
    Effort effort = {.settings = &cache->solver->settings};
    for (int side = MAX(board_side, SMALLEST_NETWORK); side <= LARGEST_NETWORK; side++)
        if (network_file(cache, side))
            return cache->networks[side] && network_is_ready(cache->networks[side])
                       ? cache->networks[side]
                       : ready_network(cache, side, &effort, INFINITY);
    return NULL;
}
