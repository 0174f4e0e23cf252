/* Every bound that an estimate gives, against breadth-first distances. */
#include <string.h>

#include "learn/meeting.h"
#include "support/testing.h"
#include "support/truth.h"
#include "tilesolve.h"

static tilesolve_estimates estimate(tilesolve_solver *solver, const tilesolve_problem *problem) {
    tilesolve_estimates estimates;
    assert_ok(tilesolve_estimate(solver, problem, true, &estimates, NULL));
    return estimates;
}

static tilesolve_estimates check_bounds(tilesolve_solver *solver, tilesolve_metric metric,
                                        const tilesolve_problem *problem, uint64_t distance) {
    tilesolve_estimates found = estimate(solver, problem);
    assert_true(found.solvable && found.lower_bound <= distance);
    assert_true(found.misplaced <= found.manhattan && found.manhattan <= found.linear_conflict);
    assert_true(metric == TILESOLVE_MULTI || found.linear_conflict <= found.lower_bound);
    return found;
}

static void check_counts(const tilesolve_problem *problem, const tilesolve_estimates *found) {
    int cols = problem->board.cols, count = problem->board.rows * cols, misplaced = 0, manhattan = 0;
    for (int cell = 0; cell < count; cell++)
        for (int home = 0; home < count; home++)
            if (problem->board.cells[cell] && problem->board.cells[cell] == problem->goal.cells[home]) {
                misplaced += cell != home;
                manhattan += abs(cell / cols - home / cols) + abs(cell % cols - home % cols);
            }
    assert_int_equal(found->misplaced, misplaced);
    assert_int_equal(found->manhattan, manhattan);
}

/* The first has no tables, and the second the strongest. */
static void make_solvers(tilesolve_solver *solvers[2], const tilesolve_board *goal, tilesolve_metric metric) {
    for (int i = 0; i < 2; i++) {
        solvers[i] = tilesolve_new();
        tilesolve_set_metric(solvers[i], metric);
    }
    tilesolve_set_memory(solvers[1], 6 << 20);
    assert_ok(tilesolve_build_tables(solvers[1], goal, NULL));
}

static void every_3x3_board(void **state) {
    (void)state;
    uint32_t cells[9], goal[9] = {1, 2, 3, 4, 5, 6, 7, 8, 0};
    tilesolve_problem problem = {.board = {3, 3, cells}, .goal = {3, 3, goal}};
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        uint8_t *distances = true_distances(&problem.goal, metric);
        tilesolve_solver *solvers[2];
        make_solvers(solvers, &problem.goal, metric);
        uint64_t sums[2] = {0};
        for (size_t rank = 0; rank < factorial(9); rank++) {
            permutation_at(rank, 9, cells);
            tilesolve_estimates found = estimate(solvers[0], &problem);
            check_counts(&problem, &found);
            assert_int_equal(found.solvable, distances[rank] != UNREACHABLE);
            assert_int_equal(found.solvable, found.network >= 0);
            for (int i = 0; i < 2 && found.solvable; i++)
                sums[i] += check_bounds(solvers[i], metric, &problem, distances[rank]).lower_bound;
        }
        assert_true(sums[1] > sums[0]);
        free(distances);
        tilesolve_free(solvers[0]);
        tilesolve_free(solvers[1]);
    }
}

static void seeded_3x4_boards(void **state) {
    (void)state;
    uint32_t cells[12], goal[12];
    tilesolve_problem problem = {.board = {3, 4, cells}, .goal = {3, 4, goal}};
    uint64_t seed = 1;
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        assert_ok(tilesolve_make_goal(metric ? TILESOLVE_BLANK_FIRST : TILESOLVE_SNAIL, 3, 4, goal, NULL));
        Ball ball = ball_round_goal(goal, metric);
        tilesolve_solver *solvers[2];
        make_solvers(solvers, &problem.goal, metric);
        for (int round = 0; round < 30; round++) {
            assert_ok(tilesolve_shuffle(&problem.goal, &seed, cells, NULL));
            uint64_t distance = meeting_distance(&ball, cells);
            for (int i = 0; i < 2; i++) {
                tilesolve_estimates found = check_bounds(solvers[i], metric, &problem, distance);
                check_counts(&problem, &found);
            }
        }
        ball_free(&ball);
        tilesolve_free(solvers[0]);
        tilesolve_free(solvers[1]);
    }
}

static void alike_tiles_free_cells_and_walls(void **state) {
    (void)state;
    uint64_t seed = 2;
    tilesolve_solver *solver = tilesolve_new();
    for (int round = 0; round < 1000; round++) {
        tilesolve_metric metric = round % 2;
        tilesolve_set_metric(solver, metric);
        SmallProblem small;
        random_problem(&small, 7, &seed);
        int distance = true_solution(&small.problem, metric).length;
        if (distance == NO_TRUE_SOLUTION)
            assert_false(estimate(solver, &small.problem).solvable);
        else
            check_bounds(solver, metric, &small.problem, (uint64_t)distance);
    }
    tilesolve_free(solver);
}

static void worked_examples(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    /* Two of the top row's three tiles must leave it, and one of the next row's. */
    tilesolve_problem crossed = {.board = {3, 3, (uint32_t[]){3, 2, 1, 5, 4, 6, 7, 8, 0}}};
    tilesolve_estimates found = estimate(solver, &crossed);
    assert_true(found.misplaced == 4 && found.manhattan == 6 && found.linear_conflict == 12);
    /* The one tile that is asked for must go round the wall. */
    const uint32_t wall = TILESOLVE_WALL, any = TILESOLVE_FREE;
    tilesolve_problem walled = {.board = {3, 3, (uint32_t[]){2, 1, 2, 2, wall, 2, 2, 2, 0}},
                                .goal = {3, 3, (uint32_t[]){any, any, any, any, wall, any, any, 1, any}}};
    found = estimate(solver, &walled);
    assert_true(found.misplaced == 1 && found.manhattan == 4 && found.network < 0);
    crossed.board.cells = (uint32_t[]){3, 3, 1, 5, 4, 6, 7, 8, 0};
    assert_int_equal(tilesolve_estimate(solver, &crossed, true, &found, NULL), TILESOLVE_BAD_INPUT);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_3x3_board), cmocka_unit_test(seeded_3x4_boards),
                                       cmocka_unit_test(alike_tiles_free_cells_and_walls),
                                       cmocka_unit_test(worked_examples)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
