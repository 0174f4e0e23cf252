#include "slide/beam/network_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/solver.h"
#include "os/pages.h"
#include "slide/beam/builtin_networks.h"

/* Unpacking gets this share of a board's time, while another network stands in. It begins once the boards so
 * far would have paid for it, so that a lone board in a hurry loses nothing. */
#define UNPACKING_SHARE 0.2
#define UNPACKING_SECONDS_A_BYTE 1e-9

/* A virtual machine may take this long to supply one. */
#define HUGE_PAGE_SECONDS 0.002

/* Asking the system how much memory is free takes a quarter of a millisecond, and a brief search needs
 * little. */
#define BRIEF_SECONDS 0.005
#define UNASKED_BYTES ((size_t)8 << 20)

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

/* Blocks do best with the middle networks, which are better trained than the largest. The fewer seams of
 * larger blocks count for more on a large board that is lightly scrambled, and on a thin one. */
static int wanted_side(int rows, int cols) {
    if (MAX(rows, cols) <= LARGEST_NETWORK || MIN(rows, cols) < THINNEST_THICK)
        return MAX(rows, cols);
    return MAX(rows, cols) <= 2 * LARGEST_NETWORK ? 12 : 14;
}

int32_t tilesolve_network_side(int32_t rows, int32_t cols) {
    for (int rank = 0; rank < SIDES && (int64_t)rows * cols > MOST_CELLS_WITHOUT_NETWORK; rank++)
        if (network_is_published(side_in_order(wanted_side(rows, cols), rank)))
            return side_in_order(wanted_side(rows, cols), rank);
    return 0;
}

void network_cache_settle(NetworkCache *cache) {
    uint64_t *held = &cache->solver->stores[BEAM_STORE].bytes;
    *held = 0;
    for (int side = SMALLEST_NETWORK; side <= LARGEST_NETWORK; side++)
        *held += cache->networks[side] ? network_bytes(side) : 0;
    bool unasked = cache->in_a_hurry && !cache->solver->settings.memory && !cache->solver->system_memory;
    cache->workspace.limit =
        unasked ? UNASKED_BYTES : (size_t)MIN(solver_memory_left(cache->solver), SIZE_MAX / 4);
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

static const Network *network_at_hand(const NetworkCache *cache, int side) {
    if (cache->networks[side] && network_is_ready(cache->networks[side]))
        return cache->networks[side];
    return cache->added_files[side] ? NULL : unpacked_builtin_network(side);
}

static void unpack(NetworkCache *cache, int side, const Effort *effort, double seconds) {
    double deadline = effort_now(effort) + seconds;
    if (!cache->networks[side]) {
        network_cache_settle(cache);
        cache->networks[side] = network_bytes(side) < cache->workspace.limit ? network_new(side) : NULL;
        cache->workspace.fell_short |= !cache->networks[side];
        network_cache_settle(cache);
    }
    Weights weights = weights_in_file(network_file(cache, side));
    for (Network *network = cache->networks[side];
         network && !network_is_ready(network) && effort_now(effort) < deadline;)
        network_unpack_step(network, &weights);
}

static const Network *best_at_hand(const NetworkCache *cache, int board_side) {
    const Network *network = NULL;
    for (int rank = 0; rank < SIDES && !network; rank++)
        network = network_at_hand(cache, side_in_order(board_side, rank));
    return network;
}

static bool is_worth_unpacking(NetworkCache *cache, int side, double seconds) {
    cache->seconds_wanted[side] += seconds;
    return cache->seconds_wanted[side] >= UNPACKING_SECONDS_A_BYTE * (double)network_bytes(side) &&
           (network_bytes(side) < HUGE_PAGE || seconds >= HUGE_PAGE_SECONDS / 2);
}

const Network *network_for(NetworkCache *cache, int board_side, const Effort *effort, double seconds) {
    cache->in_a_hurry = seconds < BRIEF_SECONDS;
    for (int rank = 0; rank < SIDES; rank++) {
        int side = side_in_order(board_side, rank);
        if (!network_file(cache, side))
            continue;
        /* With none to stand in, half the time is well spent. */
        double share = best_at_hand(cache, board_side) ? UNPACKING_SHARE : 0.5;
        if (!network_at_hand(cache, side) && is_worth_unpacking(cache, side, share * seconds))
            unpack(cache, side, effort, share * seconds);
        break;
    }
    return best_at_hand(cache, board_side);
}

const Network *network_holding(NetworkCache *cache, int board_side) {
    for (int side = MAX(board_side, SMALLEST_NETWORK); side <= LARGEST_NETWORK; side++) {
        if (!network_file(cache, side))
            continue;
        if (!network_at_hand(cache, side))
            unpack(cache, side, &(Effort){.settings = &cache->solver->settings}, INFINITY);
        return network_at_hand(cache, side);
    }
    return NULL;
}
