#include "slide/beam/network_cache.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "core/solver.h"
#include "os/clock.h"
#include "os/pages.h"
#include "slide/beam/builtin_networks.h"

/* Boards this small are proved at once. */
enum { MOST_CELLS_WITHOUT_NETWORK = 9 };

/* A network with a larger side takes many milliseconds to unpack. It gets only a share of the time, so that a
 * smaller one can stand in until it is ready; and none of a time that one slow huge page could overrun. */
enum { LARGEST_PROMPT_SIDE = 10 };
#define SLOW_UNPACKING_SHARE 0.4
#define HUGE_PAGE_SECONDS 0.0025

#define LARGEST_KEPT_WORKSPACE ((size_t)16 << 20)

static void release_workspace(NetworkCache *store) {
    pages_free(store->workspace, store->workspace_bytes);
    *store->bytes_held -= store->workspace_bytes;
    store->workspace = NULL;
    store->workspace_bytes = 0;
}

static void release_side(NetworkCache *store, int side) {
    if (store->networks[side])
        *store->bytes_held -= network_bytes(side);
    network_free(store->networks[side]);
    free(store->added_files[side]);
    store->networks[side] = NULL;
    store->added_files[side] = NULL;
}

static void release_store(void *contents) {
    for (int side = SMALLEST_NETWORK; side <= LARGEST_NETWORK; side++)
        release_side(contents, side);
    release_workspace(contents);
}

NetworkCache *network_cache(tilesolve_solver *solver) {
    NetworkCache *store = solver_store(solver, BEAM_STORE, sizeof *store, release_store);
    if (store && !store->kernel) {
        store->kernel = fastest_beam_kernel();
        store->bytes_held = &solver->stores[BEAM_STORE].bytes;
    }
    return store;
}

tilesolve_code tilesolve_add_network(tilesolve_solver *solver, const void *bytes, size_t size,
                                     tilesolve_error *error) {
    int side;
    tilesolve_code code = weights_check_file(bytes, size, &side, error);
    if (code)
        return code;
    NetworkCache *store = network_cache(solver);
    void *copy = store ? malloc(size) : NULL;
    if (!copy)
        return fail_no_memory(error);
    release_side(store, side);
    store->added_files[side] = memcpy(copy, bytes, size);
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

static const Network *ready_network(NetworkCache *store, tilesolve_solver *solver, int side,
                                    double deadline) {
    const void *file = store->added_files[side] ? store->added_files[side] : builtin_network(side);
    if (file && !store->networks[side] && clock_seconds() < deadline &&
        network_bytes(side) < workspace_limit(store, solver)) {
        if (network_bytes(side) > solver_memory_left(solver))
            release_workspace(store);
        store->networks[side] = network_new(side);
        *store->bytes_held += store->networks[side] ? network_bytes(side) : 0;
    }
    Network *network = store->networks[side];
    store->fell_short |= file && !network;
    if (!network)
        return NULL;
    Weights weights = weights_in_file(file);
    while (!network_is_ready(network) && clock_seconds() < deadline)
        network_unpack_step(network, &weights);
    bool will_do = side > LARGEST_PROMPT_SIDE ? network_is_ready(network) : network_is_usable(network);
    return will_do ? network : NULL;
}

const Network *network_for(NetworkCache *store, Attempt *attempt, double deadline) {
    if (puzzle_cells(&attempt->puzzle) <= MOST_CELLS_WITHOUT_NETWORK)
        return NULL;
    const Network *network = NULL;
    double now = clock_seconds(), seconds = deadline - now;
    double early_deadline = seconds > HUGE_PAGE_SECONDS ? now + SLOW_UNPACKING_SHARE * seconds : now;
    for (int rank = 0; rank < SIDES && !network; rank++) {
        int side = side_in_order(attempt->puzzle.cols, rank);
        network = ready_network(store, attempt->solver, side,
                                side > LARGEST_PROMPT_SIDE ? early_deadline : deadline);
    }
    return network;
}

const Network *network_holding(NetworkCache *store, tilesolve_solver *solver, int board_side) {
    for (int side = MAX(board_side, SMALLEST_NETWORK); side <= LARGEST_NETWORK; side++)
        if (store->added_files[side] || builtin_network(side))
            return ready_network(store, solver, side, INFINITY);
    return NULL;
}

size_t workspace_limit(const NetworkCache *store, tilesolve_solver *solver) {
    uint64_t limit = solver_memory_left(solver) + store->workspace_bytes;
    return (size_t)MIN(limit, SIZE_MAX / 4);
}

void *workspace_take(NetworkCache *store, size_t bytes) {
    if (bytes > store->workspace_bytes) {
        release_workspace(store);
        store->workspace = pages_allocate(bytes);
        store->workspace_bytes = store->workspace ? bytes : 0;
        *store->bytes_held += store->workspace_bytes;
    }
    return store->workspace;
}

void workspace_trim(NetworkCache *store) {
    if (store->workspace_bytes > LARGEST_KEPT_WORKSPACE)
        release_workspace(store);
}
