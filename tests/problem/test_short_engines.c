/* Each engine for short solutions on its own, with no prover to make up for it. */
#include <math.h>
#include <stdio.h>

#include "api/solve.h"
#include "problem/problems.h"
#include "slide/graph/as_permutation.h"
#include "slide/graph/construct.h"
#include "slide/graph/crop.h"
#include "slide/graph/one_way.h"
#include "slide/graph/two_way.h"

typedef struct {
    tilesolve_solver *solver;
    Attempt attempt;
    Search search;
} Bench;

/* False unless there is a problem with moves to make. */
static bool begin(Bench *bench, const tilesolve_problem *problem, uint32_t width) {
    *bench = (Bench){.solver = tilesolve_new()};
    tilesolve_set_width(bench->solver, width);
    tilesolve_set_threads(bench->solver, 1);
    assert_ok(attempt_begin_problem(&bench->attempt, bench->solver, problem, false, NULL));
    if (!bench->attempt.problem || !bench->attempt.best.length)
        return false;
    assert_true(search_begin(&bench->search, &bench->attempt, &tuned_graph_weights, width));
    return true;
}

static void end(Bench *bench) {
    search_free(&bench->search);
    attempt_free(&bench->attempt);
    tilesolve_free(bench->solver);
}

static void wide_beams_find_the_shortest(void **state) {
    (void)state;
    uint64_t seed = 3;
    int improved = 0;
    for (int trial = 0; trial < 1200; trial++) {
        SmallProblem small;
        random_problem(&small, 7, &seed);
        Bench bench;
        if (begin(&bench, &small.problem, 1000)) {
            Stretch whole = {0, bench.attempt.best.length};
            bool exhausted = true;
            assert_true(bench.attempt.problem->free_cells || trial % 3 == 0
                            ? search_one_way(&bench.search, whole, false)
                            : search_two_ways(&bench.search, whole, INFINITY, &exhausted));
            assert_true(exhausted);
            assert_int_equal(bench.attempt.best_cost, true_solution(&small.problem, TILESOLVE_SINGLE).length);
            improved += bench.attempt.best_cost < whole.to;
        }
        end(&bench);
    }
    assert_true(improved > 20);
}

static void near_homes_can_always_be_reached(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int trial = 0; trial < 400; trial++) {
        Recipe recipe = {2 + trial % 3, 2 + trial / 3 % 3, 0, trial % 5 * 15, trial % 2 ? 0 : 2 + trial % 11};
        Bench bench;
        if (begin(&bench, &random_case(recipe, &seed)->problem, 1) &&
            problem_cells(bench.attempt.problem) > 4) {
            bench.attempt.best_cost = NO_SOLUTION;
            assert_true(
                solve_as_permutation(&bench.attempt, trial % 2 * bench.attempt.best.length / 2, INFINITY));
            assert_true(bench.attempt.best_cost != NO_SOLUTION);
        }
        end(&bench);
    }
}

static void sweeps_reach_the_goal_and_beat_carrying(void **state) {
    (void)state;
    uint64_t seed = 5, carried = 0, swept = 0;
    for (int trial = 0; trial < 90; trial++) {
        Recipe recipe = {3 + trial % 7, 4 + trial % 8, trial % 3 * 8, trial % 4 * trial % 90,
                         trial % 5 * trial};
        Bench bench;
        if (begin(&bench, &random_case(recipe, &seed)->problem, 16)) {
            Verdict verdict;
            Path path = {0};
            assert_true(verdict_reach(&verdict, bench.attempt.problem, NULL, NULL));
            construct_solution(bench.attempt.problem, &verdict, &bench.search, &path);
            size_t length = problem_first_arrival(bench.attempt.problem, path.moves, path.length);
            assert_true(length != SIZE_MAX);
            carried += bench.attempt.best.length, swept += length;
            path_free(&path);
            verdict_free(&verdict);
        }
        end(&bench);
    }
    assert_true(swept < carried * 9 / 10);
}

/* At a width of 1 the beams seldom meet, so nearly all the gain is from their best nodes. */
static void beams_that_do_not_meet_still_gain(void **state) {
    (void)state;
    uint64_t seed = 7;
    int tried = 0, improved = 0;
    for (int trial = 0; trial < 40; trial++) {
        Bench bench;
        if (begin(&bench, &random_case((Recipe){6, 6, 8, 0, 0}, &seed)->problem, 1)) {
            Stretch whole = {0, bench.attempt.best.length};
            bool exhausted;
            assert_true(search_two_ways(&bench.search, whole, INFINITY, &exhausted));
            tried++, improved += bench.attempt.best_cost < whole.to;
        }
        end(&bench);
    }
    assert_true(2 * improved > tried);
}

static int cells_after_crop(const char *last_row) {
    char board[64];
    snprintf(board, sizeof board, "1234567/89=bcde/fghijkl/mnopqrs/%s", last_row);
    const Case *made = written_case(board, "1234567/89=bcde/fghijkl/mnopqrs/ABCDEF0");
    Problem problem, cropped;
    Verdict verdict;
    assert_ok(problem_from_boards(&problem, &made->problem, NULL));
    assert_true(crop_problem(&cropped, &verdict, &problem));
    assert_true(verdict.solvable);
    int cells = problem_cells(&cropped) - cropped.walls;
    verdict_free(&verdict);
    problem_free(&cropped);
    problem_free(&problem);
    return cells;
}

static void a_crop_keeps_the_narrowest_solvable_margin(void **state) {
    (void)state;
    assert_int_equal(cells_after_crop("ABCD0EF"), 7);
    assert_int_equal(cells_after_crop("BCADEF0"), 7 + 6 + 4); /* one step leaves the blank cut off */
}

static void a_far_board_keeps_its_first_homes(void **state) {
    (void)state;
    uint64_t seed = 6;
    Bench bench;
    assert_true(begin(&bench, &random_case((Recipe){2, 70, 0, 0, 2000}, &seed)->problem, 4));
    assert_non_null(bench.attempt.assigned);
    uint64_t first = bench.attempt.best_cost;
    assert_true(solve_as_permutation(&bench.attempt, 0, INFINITY));
    assert_null(bench.attempt.assigned);
    assert_true(bench.attempt.best_cost < first);
    end(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(wide_beams_find_the_shortest),
                                       cmocka_unit_test(near_homes_can_always_be_reached),
                                       cmocka_unit_test(sweeps_reach_the_goal_and_beat_carrying),
                                       cmocka_unit_test(beams_that_do_not_meet_still_gain),
                                       cmocka_unit_test(a_crop_keeps_the_narrowest_solvable_margin),
                                       cmocka_unit_test(a_far_board_keeps_its_first_homes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
