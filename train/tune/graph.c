/* Fits the weights of the beams for walls by coordinate descent. The measure is the geometric mean of the
 * lengths on seeded boards at a fixed width, so a run repeats on any machine. */
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "api/solve.h"
#include "base/numbers.h"
#include "base/random.h"
#include "slide/graph/problem_passes.h"
#include "slide/model/board.h"
#include "tilesolve.h"

enum { ROUNDS = 2, FIRST_STEP = 6, SEED = 7 };

/* A smaller gain is taken for noise. */
#define LEAST_GAIN 0.002

#define WEIGHT(field)                                                                                        \
    { #field, offsetof(GraphWeights, field) }
static const struct {
    const char *name;
    size_t offset;
} WEIGHTS[] = {WEIGHT(whole.step),          WEIGHT(whole.square),      WEIGHT(sweep.step),
               WEIGHT(sweep.square),        WEIGHT(sweep.wrong),       WEIGHT(pairs[0].astray),
               WEIGHT(pairs[0].apart),      WEIGHT(pairs[0].reversed), WEIGHT(pairs[1].astray),
               WEIGHT(pairs[1].apart),      WEIGHT(pairs[1].reversed), WEIGHT(filling.carry),
               WEIGHT(filling.later_carry), WEIGHT(filling.walk),      WEIGHT(filling.missing),
               WEIGHT(filling.inside),      WEIGHT(filling.stranger),  WEIGHT(filling.filled),
               WEIGHT(filling.forgiven),    WEIGHT(pair_move)};

typedef struct {
    uint32_t side, wall_percent, walk, boards, width;
    tilesolve_solver *solver;
    GraphWeights weights;
} Tuner;

static _Noreturn void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(2);
}

static void make_board(const Tuner *tuner, uint64_t *seed, uint32_t *goal, uint32_t *cells) {
    int side = (int)tuner->side, count = side * side;
    for (int cell = 0; cell < count; cell++)
        goal[cell] = random_below(seed, 100) < tuner->wall_percent ? TILESOLVE_WALL : (uint32_t)cell + 1;
    goal[count - 1] = 0;
    tilesolve_problem solved = {.board = {side, side, goal}, .goal = {side, side, goal}};
    tilesolve_scramble_request request = {
        .kind = tuner->walk ? TILESOLVE_SCRAMBLE_WALK : TILESOLVE_SCRAMBLE_UNIFORM, .moves = tuner->walk};
    tilesolve_scrambler *scrambler;
    tilesolve_error error;
    if (tilesolve_scrambler_new(tuner->solver, &solved, &request, &scrambler, &error) ||
        tilesolve_scramble(scrambler, seed, cells, NULL, &error))
        fail(error.message);
    tilesolve_scrambler_free(scrambler);
}

static double mean_length(const Tuner *tuner) {
    uint32_t goal[MAX_CELLS], cells[MAX_CELLS];
    int side = (int)tuner->side;
    tilesolve_problem problem = {.board = {side, side, cells}, .goal = {side, side, goal}};
    uint64_t seed = SEED;
    double logs = 0;
    for (uint32_t board = 0; board < tuner->boards; board++) {
        make_board(tuner, &seed, goal, cells);
        Attempt attempt;
        tilesolve_error error;
        if (attempt_begin_problem(&attempt, tuner->solver, &problem, false, &error))
            fail(error.message);
        if (attempt.problem && !find_short_problem_solutions(&attempt, &tuner->weights, INFINITY))
            fail("out of memory");
        logs += log((double)attempt.best_cost + 1);
        attempt_free(&attempt);
    }
    return exp(logs / tuner->boards) - 1;
}

/* Raises the weight by halves while that gains; failing that, lowers it by thirds. Returns the new best. */
static double fit_weight(Tuner *tuner, int *weight, double best) {
    int first = *weight;
    for (int sign = 1; sign >= -1 && *weight == first; sign -= 2)
        while (sign > 0 || *weight > 0) {
            int old = *weight;
            *weight += sign * (old ? MAX(old / (sign > 0 ? 2 : 3), 1) : FIRST_STEP);
            double length = mean_length(tuner);
            if (length > best * (1 - LEAST_GAIN)) {
                *weight = old;
                break;
            }
            best = length;
        }
    return best;
}

static uint32_t read_number(const char *word, uint32_t least, uint32_t most) {
    char *end;
    unsigned long number = strtoul(word, &end, 10);
    if (*end || number < least || number > most)
        fail("a number is out of range");
    return (uint32_t)number;
}

int main(int count, char **words) {
    if (count != 7)
        fail("usage: tune_graph SIDE WALL_PERCENT WALK BOARDS WIDTH PREFIX\n"
             "Fits the weights whose names begin with PREFIX. A WALK of 0 means uniform boards.");
    Tuner tuner = {read_number(words[1], 2, TILESOLVE_MAX_SIDE),
                   read_number(words[2], 1, 50),
                   read_number(words[3], 0, TILESOLVE_MAX_MOVES),
                   read_number(words[4], 1, 100000),
                   read_number(words[5], 1, 100000),
                   tilesolve_new(),
                   tuned_graph_weights};
    if (!tuner.solver)
        fail("out of memory");
    tilesolve_set_width(tuner.solver, tuner.width);
    double best = mean_length(&tuner);
    printf("%.1f at first\n", best);
    for (size_t step = 0; step < ROUNDS * COUNT_OF(WEIGHTS); step++) {
        const char *name = WEIGHTS[step % COUNT_OF(WEIGHTS)].name;
        int *weight = (int *)((char *)&tuner.weights + WEIGHTS[step % COUNT_OF(WEIGHTS)].offset);
        if (strncmp(name, words[6], strlen(words[6])) != 0)
            continue;
        best = fit_weight(&tuner, weight, best);
        printf("%.1f with %s = %d\n", best, name, *weight);
        fflush(stdout);
    }
    tilesolve_free(tuner.solver);
    return 0;
}
