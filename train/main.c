/* Trains one network by self-play, on one core. docs/training.md explains the settings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backward.h"
#include "base/random.h"
#include "blur.h"
#include "files.h"
#include "games.h"
#include "losses.h"
#include "trials.h"
#include "tuning.h"

enum { MOST_GAMES = 512, REPORTS = 10, WARM_UP_STEPS = 300 };

/* A game is dropped after this many moves with no new lowest Manhattan distance. */
enum { PATIENCE = 96 };

typedef struct {
    const char *start, *second_start, *output;
    double side, steps, games, batch, width, depth, rate, window_rate, blur, inflate, detours, seed, trials;
    LossSettings loss;
    TuningSettings tuning;
} Recipe;

typedef struct {
    Model *model;
    Tree tree;
    Game games[MOST_GAMES];
    uint64_t seed;
    double squared_error;
    long trees, won, dropped;
} Training;

static _Noreturn void usage(void) {
    fputs("usage: tilesolve-train side=N out=FILE [from=FILE] [steps=N] [SETTING=NUMBER...]\n", stderr);
    exit(2);
}

static void read_setting(Recipe *recipe, char *word) {
    const struct {
        const char *name;
        double *value, least, most;
    } numbers[] = {
        {"side", &recipe->side, SMALLEST_NETWORK, LARGEST_NETWORK},
        {"steps", &recipe->steps, 0, 2e9},
        {"games", &recipe->games, 1, MOST_GAMES},
        {"batch", &recipe->batch, 1, 1e6},
        {"width", &recipe->width, 1, MAX_TREE_WIDTH},
        {"depth", &recipe->depth, 2, MAX_TREE_DEPTH},
        {"rate", &recipe->rate, 0, 1},
        {"window-rate", &recipe->window_rate, 0, 1},
        {"blur", &recipe->blur, 0, 0.5},
        {"inflate", &recipe->inflate, 0.1, 10},
        {"detours", &recipe->detours, 0, 1},
        {"seed", &recipe->seed, 0, 1e15},
        {"trials", &recipe->trials, 0, 1e6},
        {"lambda", &recipe->loss.lambda, 0, 1},
        {"centring", &recipe->loss.centring, 0, 1},
        {"baseline", &recipe->loss.baseline, 0, 1},
        {"rank-weight", &recipe->loss.rank_weight, 0, 1e3},
        {"temperature", &recipe->loss.temperature, 0.01, 1e3},
        {"rank-gap", &recipe->loss.rank_gap, 0, MAX_TREE_DEPTH},
        {"tune", &recipe->tuning.boards, 0, 2e9},
        {"tune-width", &recipe->tuning.width, 1, 1e5},
        {"tune-spread", &recipe->tuning.spread, 0, 10},
        {"tune-rate", &recipe->tuning.rate, 0, 1e3},
    };
    const char *name = strsep(&word, "=");
    if (!word)
        usage();
    if (strcmp(name, "from") == 0 || strcmp(name, "and") == 0 || strcmp(name, "out") == 0) {
        *(*name == 'f' ? &recipe->start : *name == 'a' ? &recipe->second_start : &recipe->output) = word;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (strcmp(name, numbers[i].name) != 0)
            continue;
        char *end;
        double value = *numbers[i].value = strtod(word, &end);
        if (end != word && !*end && value >= numbers[i].least && value <= numbers[i].most)
            return;
        fprintf(stderr, "%s must be from %g to %g\n", name, numbers[i].least, numbers[i].most);
        exit(2);
    }
    fprintf(stderr, "there is no setting named %s\n", name);
    usage();
}

static void learn_from_a_game(Training *training, const Recipe *recipe) {
    Game *game = &training->games[random_below(&training->seed, (uint32_t)recipe->games)];
    Tree *tree = &training->tree;
    tree_grow(tree, training->model->network, &game->puzzle, (int)recipe->width, (int)recipe->depth);
    training->squared_error += measure_losses(tree, &recipe->loss, &game->recent_error);
    training->trees++;
    propagate_back(tree, training->model);
    puzzle_play(&game->puzzle, tree->moves, tree->depth);
    for (int depth = 0; depth < tree->depth; depth++) {
        int distance = level_node(&tree->levels[depth], tree->on_path[depth])->distance;
        game->moves_since_lowest = distance < game->lowest_distance ? 0 : game->moves_since_lowest + 1;
        game->lowest_distance = MIN(game->lowest_distance, distance);
    }
    if (tree->reached_goal || game->moves_since_lowest > PATIENCE) {
        ++*(tree->reached_goal ? &training->won : &training->dropped);
        game_start_mixed(game, training->model->side, &training->seed);
    } else if (recipe->detours > 0 && random_fraction(&training->seed) < recipe->detours) {
        game_take_detour(game, &training->seed);
    }
}

static void train(Training *training, const Recipe *recipe) {
    long steps = (long)recipe->steps;
    for (int i = 0; i < (int)recipe->games; i++)
        game_start_mixed(&training->games[i], training->model->side, &training->seed);
    for (long step = 1; step <= steps; step++) {
        for (int i = 0; i < (int)recipe->batch; i++)
            learn_from_a_game(training, recipe);
        blur_gradients(training->model, (float)recipe->blur);
        double pace = MIN(1.0, (double)step / WARM_UP_STEPS) * (1.005 - (double)step / recipe->steps);
        model_step(training->model, (float)(pace * recipe->rate / recipe->side),
                   (float)(pace * recipe->window_rate));
        if (step * REPORTS / steps == (step - 1) * REPORTS / steps)
            continue;
        save_model(training->model, recipe->output);
        fprintf(stderr, "step %ld, %.0f s: squared error %.2f, %ld games won, %ld dropped\n", step,
                processor_seconds(), training->squared_error / (double)training->trees, training->won,
                training->dropped);
        training->squared_error = 0;
        training->trees = training->won = training->dropped = 0;
    }
}

static void load_start(Model *model, const Recipe *recipe) {
    if (recipe->start)
        load_model(model, recipe->start);
    if (recipe->second_start) {
        Model *other = model_new(model->side, &(uint64_t){0});
        load_model(other, recipe->second_start);
        model_average(model, other);
        model_free(other);
    }
    model_inflate(model, (float)recipe->inflate);
}

int main(int argc, char **argv) {
    Recipe recipe = {
        .steps = 20000,
        .games = 96,
        .batch = 96,
        .width = 6,
        .depth = 32,
        .rate = 0.004,
        .window_rate = 0.015,
        .blur = 0.4,
        .inflate = 1,
        .trials = 100,
        .loss = {.lambda = 0.93, .centring = 0.88, .rank_weight = 1, .temperature = 1, .rank_gap = 10},
        .tuning = {.width = 32, .spread = 0.25, .rate = 2}};
    for (int i = 1; i < argc; i++)
        read_setting(&recipe, argv[i]);
    if (recipe.side == 0 || (recipe.second_start && !recipe.start) ||
        (!recipe.output && recipe.steps + recipe.tuning.boards > 0))
        usage();
    Training *training = allocate(1, sizeof *training);
    training->seed = (uint64_t)recipe.seed;
    training->model = model_new((int)recipe.side, &training->seed);
    load_start(training->model, &recipe);
    BeamShape shape = {(int)recipe.side, MAX_TREE_WIDTH, MAX_TREE_DEPTH, MAX_TREE_DEPTH};
    void *memory = allocate(beam_bytes(&shape), 1);
    beam_init(&training->tree.beam, &shape, fastest_beam_kernel(), memory);
    /* Scores must be the estimates themselves. */
    training->tree.beam.crowding = 0;
    train(training, &recipe);
    if (recipe.tuning.boards >= 1)
        tune_model(training->model, &recipe.tuning, &training->seed, recipe.output);
    if (recipe.output)
        save_model(training->model, recipe.output);
    if (recipe.trials >= 1) {
        report_lengths(training->model->network, 32, 4 * (int)recipe.trials);
        report_lengths(training->model->network, 512, (int)recipe.trials);
    }
    model_free(training->model);
    free(training);
    free(memory);
    return 0;
}
