/* Beyond breadth-first search, a problem's real levels of tables must agree with the search that has none. */
#include <string.h>

#include "api/solve.h"
#include "base/random.h"
#include "slide/proof/proof_state.h"
#include "support/testing.h"

enum { GOALS = 35, BOARDS_A_GOAL = 4, MOST_CELLS = 81 };
enum { WALLS = 1, ALIKE = 2, FREE = 4 };

/* Points into itself, so it must not be copied. */
typedef struct {
    tilesolve_problem problem;
    uint32_t solved[MOST_CELLS], board[MOST_CELLS], goal[MOST_CELLS];
} Walked;

/* No wall is near enough to the blank to shut it in. */
static void pose_goal(Walked *walked, int rows, int cols, int features, uint64_t *seed) {
    for (int cell = 0; cell < rows * cols; cell++) {
        bool wall = features & WALLS && (cell >= 2 * cols || cell % cols > 1) && !random_below(seed, 6);
        uint32_t tile = 1 + (features & ALIKE ? (uint32_t)random_below(seed, 5) : (uint32_t)cell);
        walked->solved[cell] = wall ? TILESOLVE_WALL : cell == cols + 1 ? 0 : tile;
        walked->goal[cell] =
            features & FREE && !wall && !random_below(seed, 3) ? TILESOLVE_FREE : walked->solved[cell];
    }
    walked->problem =
        (tilesolve_problem){.board = {rows, cols, walked->board}, .goal = {rows, cols, walked->goal}};
}

static void walk(Walked *walked, int steps, uint64_t *seed) {
    memcpy(walked->board, walked->solved, sizeof walked->board);
    for (int last = NO_DIRECTION, tries = 0; steps; tries++) {
        int direction = (int)random_below(seed, DIRECTIONS);
        const char move[] = {MOVE_LETTERS[direction], '\0'};
        if ((opposite(direction) != last || tries > 20) &&
            !tilesolve_problem_apply(&walked->problem.board, move, walked->board, NULL)) {
            last = direction;
            tries = 0;
            steps--;
        }
    }
}

typedef struct {
    uint64_t length, solutions;
    bool had_the_level;
} Proved;

static bool count_solution(const tilesolve_result *solution, void *context) {
    (void)solution;
    ((Proved *)context)->solutions++;
    return true;
}

static bool keep_to_level(tilesolve_solver *solver, const tilesolve_problem *problem, int level) {
    Attempt attempt;
    assert_ok(attempt_begin_problem(&attempt, solver, problem, true, NULL));
    ProofState *proof = proof_state(solver);
    TableSet *table_set = proof_select_tables(proof, &attempt.puzzle, attempt.problem, attempt.metric);
    bool exists = table_set_level_cost(table_set, &proof->cache, level)->exists;
    if (exists && table_set->level != level)
        assert_ok(proof_load_level(proof, level, &attempt.effort));
    table_set->refused_level = 0;
    attempt_free(&attempt);
    return exists;
}

/* A narrow beam leaves the solution for the proof to find. */
static Proved prove_at_level(tilesolve_solver *solver, const tilesolve_problem *problem, int level) {
    Proved proved = {.had_the_level = keep_to_level(solver, problem, level)};
    const tilesolve_result *result;
    bool complete;
    tilesolve_set_width(solver, 1);
    assert_ok(
        tilesolve_problem_solve_all(solver, problem, count_solution, &proved, &result, &complete, NULL));
    assert_true(complete && result->status == TILESOLVE_OPTIMAL);
    proved.length = result->length;
    return proved;
}

static int check_goal(Walked *walked, tilesolve_metric metric, int level, int steps, uint64_t *seed) {
    tilesolve_solver *bare = tilesolve_new(), *solver = tilesolve_new();
    tilesolve_set_metric(bare, metric);
    tilesolve_set_metric(solver, metric);
    int compared = 0;
    for (int board = 0; board < BOARDS_A_GOAL; board++) {
        walk(walked, steps, seed);
        Proved expected = prove_at_level(bare, &walked->problem, 0),
               proved = prove_at_level(solver, &walked->problem, level);
        assert_int_equal(proved.length, expected.length);
        assert_int_equal(proved.solutions, expected.solutions);
        compared += proved.had_the_level;
    }
    tilesolve_free(bare);
    tilesolve_free(solver);
    return compared;
}

/* The last shape has too many cells for class tables. */
static void larger_problems_agree_across_levels(void **state) {
    (void)state;
    static const int shapes[][2] = {{4, 4}, {3, 6}, {5, 5}, {6, 5}, {9, 9}};
    uint64_t seed = 1;
    int compared = 0;
    for (int goal = 0; goal < GOALS; goal++) {
        const int *shape = shapes[goal % COUNT_OF(shapes)];
        Walked walked;
        int features = 1 + goal % 7;
        pose_goal(&walked, shape[0], shape[1], features, &seed);
        tilesolve_metric metric = goal % 3 ? TILESOLVE_SINGLE : TILESOLVE_MULTI;
        /* The bounds with no tables are weak for slides, and for alike tiles. */
        int steps = metric == TILESOLVE_MULTI ? 8 : features & ALIKE ? 12 : 24;
        compared += check_goal(&walked, metric, 1 + goal % 2, steps, &seed);
    }
    assert_true(compared > GOALS * BOARDS_A_GOAL / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(larger_problems_agree_across_levels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
