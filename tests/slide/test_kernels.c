/* Every kernel that this processor can run must make exactly the same search. The node count is the search's
 * signature: it changes only when a network or the search does. This file does without cmocka, so that it can
 * be built for another processor and run under an emulator. */
#include <inttypes.h>
#include <stdio.h>

#include "api/solve.h"
#include "base/random.h"
#include "slide/beam/network_cache.h"
#include "slide/beam/passes/passes.h"

#define SIGNATURE 837381

typedef struct {
    uint64_t nodes, moves_hash;
} Trace;

static const struct {
    int rows, cols;
    uint32_t width;
    tilesolve_metric metric;
} cases[] = {
    {4, 4, 50, TILESOLVE_SINGLE},   {5, 5, 1500, TILESOLVE_SINGLE},  {7, 7, 100, TILESOLVE_SINGLE},
    {10, 10, 30, TILESOLVE_SINGLE}, {8, 3, 20, TILESOLVE_SINGLE},    {6, 6, 40, TILESOLVE_MULTI},
    {18, 19, 10, TILESOLVE_SINGLE}, {3, 4, 22000, TILESOLVE_SINGLE},
};

static bool trace_kernel(tilesolve_solver *solver, const BeamKernel *kernel, Trace *trace) {
    NetworkCache *store = network_cache(solver);
    if (!store)
        return false;
    store->kernel = kernel;
    uint64_t seed = 1;
    bool begun = true;
    for (size_t i = 0; i < COUNT_OF(cases) && begun; i++) {
        uint32_t cells[18 * 19];
        tilesolve_board board = {cases[i].rows, cases[i].cols, cells};
        tilesolve_make_goal(TILESOLVE_BLANK_LAST, board.rows, board.cols, cells, NULL);
        tilesolve_shuffle(&board, &seed, cells, NULL);
        tilesolve_set_width(solver, cases[i].width);
        tilesolve_set_metric(solver, cases[i].metric);
        Attempt attempt;
        begun = attempt_begin(&attempt, solver, &board, NULL, false, NULL) == TILESOLVE_OK;
        if (begun)
            find_short_solutions(&attempt, 0);
        trace->nodes += attempt.nodes;
        for (size_t move = 0; move < attempt.best.length; move++)
            trace->moves_hash = mix_bits(trace->moves_hash + attempt.best.moves[move] + 1);
        attempt_free(&attempt);
    }
    return begun;
}

int main(void) {
    const BeamKernel *kernels[MAX_BEAM_KERNELS];
    int count = beam_kernels(kernels), failed = 0;
    Trace traces[MAX_BEAM_KERNELS] = {0};
    tilesolve_solver *solver = tilesolve_new();
    for (int i = 0; i < count; i++) {
        bool same = solver && trace_kernel(solver, kernels[i], &traces[i]) && traces[i].nodes == SIGNATURE &&
                    traces[i].moves_hash == traces[0].moves_hash;
        printf("%-8s %" PRIu64 " nodes, moves %016" PRIx64 "%s\n", kernels[i]->name, traces[i].nodes,
               traces[i].moves_hash, same ? "" : "  WRONG");
        failed += !same;
    }
    tilesolve_free(solver);
    printf("%d passed, %d failed\n", count - failed, failed);
    return failed > 0;
}
