/* Temporal differences settle slowly, and not quite rightly, on what pays only hundreds of moves later. So
 * the broad shapes of a network are tuned by simultaneous perturbation: each board is solved with the shapes
 * moved one way and the other, and they go toward the shorter solution. */
#include "tuning.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "files.h"
#include "games.h"
#include "shapes.h"
#include "trials.h"

enum { REPORTS = 10, SAMPLES = 1500, SPAN = 4 };

/* How much of a shape is added to measure its effect. */
#define PROBE 0.1

/* A shape with less effect of its own, in moves, would be moved far for little. */
#define LEAST_EFFECT 0.14

/* A stall would throw the shapes far. */
#define MOST_DIFFERENCE 0.06

typedef struct {
    Model *model, *base;
    Trial trial;
    uint64_t *seed;
    Game samples[SAMPLES][3]; /* boards of solutions, SPAN moves apart */
    double moves_left[SAMPLES];
    double effects[SHAPES][SAMPLES];
    double axes[SHAPES][SHAPES]; /* mixtures of shapes */
    int axis_count;
    double amounts[SHAPES];
} Tuner;

static void copy_game(Game *copy, const Game *game) {
    *copy = *game;
    copy->puzzle.tiles = copy->tiles;
}

static void take_samples(Tuner *tuner) {
    int side = tuner->model->side;
    uint8_t *moves = allocate(tuner->trial.beam.shape.max_depth, 1);
    for (int count = 0; count < SAMPLES;) {
        Game game;
        game_start_uniform(&game, side, side, tuner->seed);
        trial_solve(&tuner->trial, tuner->base->network, &game.puzzle);
        const Beam *beam = &tuner->trial.beam;
        beam_trace(beam, beam_best_move(beam), moves);
        for (size_t move = 0; move + 3 * SPAN <= beam->depth && count < SAMPLES; count++) {
            tuner->moves_left[count] = (double)(beam->depth + 1 - move);
            for (int i = 0; i < 3; i++, move += SPAN) {
                copy_game(&tuner->samples[count][i], &game);
                puzzle_play(&game.puzzle, moves + move, SPAN);
            }
        }
    }
    free(moves);
}

/* A beam sees only how moves differ, so this is a second difference, scaled to one move. */
static double unevenness(const Game boards[3], const Network *network) {
    int32_t sum = puzzle_estimate(&boards[0].puzzle, network) -
                  2 * puzzle_estimate(&boards[1].puzzle, network) +
                  puzzle_estimate(&boards[2].puzzle, network);
    return (double)sum / ONE_MOVE / sqrt(2 * SPAN);
}

static void measure_effects(Tuner *tuner) {
    double before[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        before[i] = unevenness(tuner->samples[i], tuner->base->network);
    for (int shape = 0; shape < SHAPES; shape++) {
        double amounts[SHAPES] = {0};
        amounts[shape] = -PROBE;
        apply_shapes(tuner->model, tuner->base, amounts);
        for (int i = 0; i < SAMPLES; i++)
            tuner->effects[shape][i] =
                (before[i] - unevenness(tuner->samples[i], tuner->model->network)) / PROBE / sqrt(SAMPLES);
    }
}

static void add_multiple(double *total, const double *part, double factor, int count) {
    for (int i = 0; i < count; i++)
        total[i] += factor * part[i];
}

/* Shapes overlap, and some nearly cancel. Gram-Schmidt mixes them into axes whose effects are unrelated and
 * equal in size. An axis that adds little to those before it is left out. */
static void find_axes(Tuner *tuner) {
    for (int shape = 0; shape < SHAPES; shape++) {
        double axis[SHAPES] = {0}, *effect = tuner->effects[shape];
        axis[shape] = 1;
        for (int other = 0; other < tuner->axis_count; other++) {
            double overlap = dot(effect, tuner->effects[other], SAMPLES);
            add_multiple(effect, tuner->effects[other], -overlap, SAMPLES);
            add_multiple(axis, tuner->axes[other], -overlap, SHAPES);
        }
        double size = sqrt(dot(effect, effect, SAMPLES));
        if (size < LEAST_EFFECT)
            continue;
        for (int i = 0; i < SAMPLES; i++)
            tuner->effects[tuner->axis_count][i] = effect[i] / size;
        add_multiple(tuner->axes[tuner->axis_count++], axis, 1 / size, SHAPES);
    }
}

static double length_with(Tuner *tuner, const Puzzle *puzzle, const double *change, double way) {
    double amounts[SHAPES] = {0};
    add_multiple(amounts, tuner->amounts, 1, SHAPES);
    add_multiple(amounts, change, way, SHAPES);
    apply_shapes(tuner->model, tuner->base, amounts);
    size_t length = trial_solve(&tuner->trial, tuner->model->network, puzzle);
    return (double)(length ? length : tuner->trial.beam.shape.max_depth);
}

/* Returns the moves for each unit of Manhattan distance. */
static double take_step(Tuner *tuner, double spread, double rate) {
    Game game;
    game_start_uniform(&game, tuner->model->side, tuner->model->side, tuner->seed);
    double change[SHAPES] = {0}, size = spread / sqrt(tuner->axis_count);
    for (int axis = 0; axis < tuner->axis_count; axis++)
        add_multiple(change, tuner->axes[axis], random_next(tuner->seed) % 2 ? size : -size, SHAPES);
    double forth = length_with(tuner, &game.puzzle, change, 1),
           back = length_with(tuner, &game.puzzle, change, -1);
    double mean = (forth + back) / 2;
    add_multiple(tuner->amounts, change,
                 -rate * CLAMP((forth - back) / mean, -MOST_DIFFERENCE, MOST_DIFFERENCE), SHAPES);
    return mean / puzzle_manhattan(&game.puzzle);
}

/* Tuning heeds only the beam's choices, so the estimates are scaled back to real move counts. */
static void calibrate(Tuner *tuner) {
    double estimates = 0, moves = 0;
    for (int i = 0; i < SAMPLES; i++) {
        estimates += (double)puzzle_estimate(&tuner->samples[i][0].puzzle, tuner->model->network) / ONE_MOVE;
        moves += tuner->moves_left[i];
    }
    model_inflate(tuner->model, (float)(moves / estimates));
}

void tune_model(Model *model, const TuningSettings *settings, uint64_t *seed, const char *path) {
    Tuner *tuner = allocate(1, sizeof *tuner);
    tuner->model = model;
    tuner->seed = seed;
    tuner->base = model_new(model->side, seed);
    model_adopt(tuner->base, &model->weights);
    model_adopt(model, &tuner->base->weights);
    trial_init(&tuner->trial, model->side, (size_t)settings->width);
    take_samples(tuner);
    measure_effects(tuner);
    find_axes(tuner);
    long boards = (long)settings->boards, board = 0;
    for (int report = 1; report <= REPORTS; report++) {
        double sum = 0, first = (double)board;
        for (; board < boards * report / REPORTS; board++)
            sum +=
                take_step(tuner, settings->spread, settings->rate * (1 - (double)board / settings->boards));
        apply_shapes(model, tuner->base, tuner->amounts);
        save_model(model, path);
        fprintf(stderr, "board %ld, %.0f s: %.4f times Manhattan\n", board, processor_seconds(),
                sum / fmax((double)board - first, 1));
    }
    calibrate(tuner);
    trial_free(&tuner->trial);
    model_free(tuner->base);
    free(tuner);
}
