/* tune_roam [STEPS [SIDE [WIDTH]]]: tunes the roam's weights by simultaneous perturbation. Each step solves
 * one fresh board with the weights moved one way and the other, and goes toward the shorter. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "core/solver.h"
#include "slide/beam/large/large_pass.h"
#include "slide/beam/network_cache.h"
#include "slide/model/board.h"

enum { WEIGHTS = sizeof(RoamWeights) / sizeof(int), REPORTS = 10 };

/* A weight is moved by this much, and by a fifth of its size. */
#define LEAST_PERTURBATION 8.0

/* Perturbations that a weight goes when the lengths differ by their mean. */
#define RATE 5.0

typedef struct {
    Searcher searcher;
    const Network *network;
    double weights[WEIGHTS], sizes[WEIGHTS];
    uint64_t seed;
} Tuner;

static double length_with(Tuner *tuner, const Puzzle *puzzle, const double *signs, double way) {
    int rounded[WEIGHTS];
    RoamWeights weights;
    for (int i = 0; i < WEIGHTS; i++)
        rounded[i] = (int)lround(tuner->weights[i] + way * signs[i] * tuner->sizes[i]);
    memcpy(&weights, rounded, sizeof weights);
    Path path =
        run_large_pass(&tuner->searcher, &(LargePass){tuner->network, &weights, puzzle, 0, 0}, INFINITY);
    double length = (double)path.length;
    path_free(&path);
    return length;
}

/* Returns the moves for each unit of Manhattan distance, or NAN if no such board can be made. */
static double take_step(Tuner *tuner, int side, double rate) {
    uint32_t cells[MAX_CELLS];
    tilesolve_board board = {side, side, cells};
    Puzzle puzzle;
    if (tilesolve_make_goal(TILESOLVE_BLANK_LAST, side, side, cells, NULL) ||
        tilesolve_shuffle(&board, &tuner->seed, cells, NULL) ||
        puzzle_from_board(&puzzle, NULL, &board, NULL, NULL))
        return NAN;
    double signs[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++)
        signs[i] = random_next(&tuner->seed) % 2 ? 1 : -1;
    double forth = length_with(tuner, &puzzle, signs, 1), back = length_with(tuner, &puzzle, signs, -1);
    double mean = (forth + back) / 2, distance = puzzle_manhattan(&puzzle);
    /* A roam that stalls would throw the weights far. */
    double difference = CLAMP((forth - back) / mean, -0.03, 0.03);
    for (int i = 0; i < WEIGHTS; i++)
        tuner->weights[i] -= rate * difference * signs[i] * tuner->sizes[i];
    puzzle_free(&puzzle);
    return mean / distance;
}

static void tune(Tuner *tuner, int steps, int side) {
    int start[WEIGHTS], steps_a_report = MAX(steps / REPORTS, 1);
    memcpy(start, &tuned_roam_weights, sizeof start);
    for (int i = 0; i < WEIGHTS; i++) {
        tuner->weights[i] = start[i];
        tuner->sizes[i] = LEAST_PERTURBATION + abs(start[i]) / 5.0;
    }
    for (int step = 0; step < steps;) {
        double sum = 0;
        for (int i = 0; i < steps_a_report; i++, step++)
            sum += take_step(tuner, side, RATE * (1 - (double)step / steps));
        printf("%.4f times Manhattan:", sum / steps_a_report);
        for (int i = 0; i < WEIGHTS; i++)
            printf(" %.0f", tuner->weights[i]);
        puts("");
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    long numbers[] = {2000, 24, 16};
    for (int i = 1; i < argc && i <= 3; i++)
        numbers[i - 1] = strtol(argv[i], NULL, 10);
    tilesolve_solver *solver = tilesolve_new();
    NetworkCache *cache = solver ? network_cache(solver) : NULL;
    if (!cache)
        return 1;
    Effort effort = effort_begin(&solver->settings, INFINITY);
    Tuner tuner = {.searcher = {.effort = &effort,
                                .workspace = &cache->workspace,
                                .kernel = cache->kernel,
                                .threads = 1,
                                .fixed_width = (size_t)MAX(numbers[2], 1)},
                   .network = network_holding(cache, 10)};
    network_cache_settle(cache);
    tune(&tuner, (int)numbers[0], (int)CLAMP(numbers[1], 4, TILESOLVE_MAX_SIDE));
    tilesolve_free(solver);
    return 0;
}
