/* Any shape and goal gets a valid solution, at any effort. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/testing.h"
#include "support/truth.h"

/* A named goal, or one time in four a random one. */
static void solve_random_board(tilesolve_solver *solver, int rows, int cols, uint64_t *seed) {
    uint32_t *goal_cells = calloc(rows * cols, sizeof *goal_cells),
             *cells = calloc(rows * cols, sizeof *cells);
    tilesolve_board goal = {rows, cols, goal_cells}, board = {rows, cols, cells};
    uint32_t kind = random_below(seed, 4);
    assert_ok(tilesolve_make_goal(kind % 3, rows, cols, goal_cells, NULL));
    if (kind == 3)
        assert_ok(tilesolve_shuffle(&goal, seed, goal_cells, NULL));
    assert_ok(tilesolve_shuffle(&goal, seed, cells, NULL));
    tilesolve_metric metric = random_below(seed, 4) ? TILESOLVE_SINGLE : TILESOLVE_MULTI;
    tilesolve_set_metric(solver, metric);
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &board, &goal, &result, NULL));
    assert_true(moves_reach_goal(&board, &goal, result->moves));
    assert_int_equal(result->length, tilesolve_count_moves(result->moves, metric));
    assert_true(result->lower_bound <= result->length);
    assert_int_equal(result->status == TILESOLVE_OPTIMAL, result->lower_bound == result->length);
    free(goal_cells);
    free(cells);
}

static void with_no_time(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e-9);
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        int rows = 2 + (int)random_below(&seed, 9), cols = 2 + (int)random_below(&seed, 9);
        solve_random_board(solver, rows, cols, &seed);
    }
    static const int extremes[][2] = {{2, 100}, {100, 2}, {3, 99}, {100, 100}};
    for (int i = 0; i < 4; i++)
        solve_random_board(solver, extremes[i][0], extremes[i][1], &seed);
    tilesolve_free(solver);
}

static void cut_short_by_the_clock(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t seed = 2;
    for (int i = 0; i < 400; i++) {
        tilesolve_set_time(solver, 1e-5 * (1 << random_below(&seed, 11)));
        int rows = 2 + (int)random_below(&seed, 23), cols = 2 + (int)random_below(&seed, 23);
        solve_random_board(solver, rows, cols, &seed);
    }
    tilesolve_free(solver);
}

static void at_narrow_widths(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t seed = 3;
    for (int i = 0; i < 150; i++) {
        tilesolve_set_width(solver, 1 + random_below(&seed, 12));
        int rows = 2 + (int)random_below(&seed, 19), cols = 2 + (int)random_below(&seed, 19);
        solve_random_board(solver, rows, cols, &seed);
    }
    tilesolve_free(solver);
}

static void unsolvable_boards_are_not_searched(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_board board = {4, 4, (const uint32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0}};
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &board, NULL, &result, NULL));
    assert_int_equal(result->status, TILESOLVE_UNSOLVABLE);
    assert_null(result->moves);
    assert_int_equal(result->nodes, 0);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_time),
        cmocka_unit_test(cut_short_by_the_clock),
        cmocka_unit_test(at_narrow_widths),
        cmocka_unit_test(unsolvable_boards_are_not_searched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
