#include "trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games.h"
#include "model.h"

void trial_init(Trial *trial, int side, size_t width) {
    /* Solutions of uniform boards take about side^3 moves. */
    BeamShape shape = {side, 2 * width, 1, 3 * side * side * side / 2 + 100};
    trial->width = width;
    trial->memory = allocate(beam_bytes(&shape), 1);
    beam_init(&trial->beam, &shape, fastest_beam_kernel(), trial->memory);
}

void trial_free(Trial *trial) {
    free(trial->memory);
}

size_t trial_solve(Trial *trial, const Network *network, const Puzzle *puzzle) {
    Beam *beam = &trial->beam;
    beam_start(beam, network, puzzle, 0);
    do
        beam_score_level(beam);
    while (!beam_sees_goal(beam) && beam_select(beam, trial->width));
    return beam_sees_goal(beam) ? beam->depth + 1 : 0;
}

double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

void report_lengths(const Network *network, size_t width, int boards) {
    Trial trial;
    trial_init(&trial, network->side, width);
    uint64_t seed = 987654321, moves = 0, solved = 0;
    double start = processor_seconds();
    for (int i = 0; i < boards; i++) {
        Game game;
        game_start_uniform(&game, network->side, network->side, &seed);
        size_t length = trial_solve(&trial, network, &game.puzzle);
        solved += length > 0;
        moves += length;
    }
    printf("width %zu: %d of %d solved, mean %.2f moves, %.2f ms\n", width, (int)solved, boards,
           (double)moves / (double)MAX(solved, 1), (processor_seconds() - start) * 1e3 / boards);
    trial_free(&trial);
}
