/* The public calls on problems, against breadth-first search. */
#include "problem/problems.h"

static tilesolve_solver *solver_of_width(uint32_t width, tilesolve_metric metric) {
    tilesolve_solver *solver = tilesolve_new();
    assert_non_null(solver);
    tilesolve_set_width(solver, width);
    tilesolve_set_metric(solver, metric);
    tilesolve_set_threads(solver, 1);
    return solver;
}

static void check_answer(const tilesolve_result *result, const SmallProblem *small, tilesolve_metric metric,
                         Truth truth) {
    assert_int_equal(result->status == TILESOLVE_UNSOLVABLE, truth.length == NO_TRUE_SOLUTION);
    if (truth.length == NO_TRUE_SOLUTION)
        return;
    assert_true(moves_reach_goal(&small->problem.board, &small->problem.goal, result->moves));
    assert_int_equal(result->length, tilesolve_count_moves(result->moves, metric));
    assert_in_range(truth.length, result->lower_bound, result->length);
    assert_int_equal(result->status == TILESOLVE_OPTIMAL, result->lower_bound == result->length);
}

static bool count_solution(const tilesolve_result *solution, void *count) {
    (void)solution;
    ++*(uint64_t *)count;
    return true;
}

static void small_problems_agree_with_the_truth(void **state) {
    (void)state;
    uint64_t seed = 15;
    for (int metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        tilesolve_solver *solver = solver_of_width(4, metric);
        for (int trial = 0; trial < 1000; trial++) {
            SmallProblem small;
            random_problem(&small, 8, &seed);
            Truth truth = true_solution(&small.problem, metric);
            const tilesolve_result *result;
            assert_ok(tilesolve_problem_solve(solver, &small.problem, &result, NULL));
            check_answer(result, &small, metric, truth);
            uint64_t count = 0;
            bool complete;
            assert_ok(tilesolve_problem_solve_all(solver, &small.problem, count_solution, &count, &result,
                                                  &complete, NULL));
            check_answer(result, &small, metric, truth);
            assert_true(complete && result->status != TILESOLVE_SOLVED);
            assert_int_equal(count, truth.solutions);
        }
        tilesolve_free(solver);
    }
}

static void shortening_never_lengthens(void **state) {
    (void)state;
    uint64_t seed = 16;
    tilesolve_solver *wide = solver_of_width(40, TILESOLVE_SINGLE),
                     *narrow = solver_of_width(1, TILESOLVE_SINGLE);
    for (int trial = 0; trial < 12; trial++) {
        const Case *made =
            random_case((Recipe){5 + trial % 3, 6, trial % 2 * 10, trial % 3 * 10, trial % 4}, &seed);
        const tilesolve_result *given = solved(wide, &made->problem), *result;
        assert_ok(tilesolve_problem_shorten(narrow, &made->problem, given->moves, &result, NULL));
        assert_true(moves_reach_goal(&made->problem.board, &made->problem.goal, result->moves));
        assert_true(result->length <= given->length);
    }
    tilesolve_free(wide);
    tilesolve_free(narrow);
}

static void a_width_gives_one_answer_or_says_that_memory_is_short(void **state) {
    (void)state;
    uint64_t seed = 17;
    tilesolve_solver *first = solver_of_width(20, TILESOLVE_SINGLE),
                     *second = solver_of_width(20, TILESOLVE_SINGLE);
    tilesolve_set_threads(second, 3);
    const Recipe recipes[] = {{5, 5, 12, 0, 0}, {8, 8, 10, 20, 0}, {7, 7, 0, 0, 3}, {9, 9, 0, 80, 0}};
    for (const Recipe *recipe = recipes; recipe < recipes + sizeof recipes / sizeof *recipes; recipe++) {
        const tilesolve_problem *problem = &random_case(*recipe, &seed)->problem;
        const char *moves = solved(first, problem)->moves;
        int refusals = 0;
        for (uint64_t memory = 1 << 15; memory <= 1 << 27; memory *= 8) {
            const tilesolve_result *result;
            tilesolve_set_memory(second, memory);
            tilesolve_code code = tilesolve_problem_solve(second, problem, &result, NULL);
            refusals += code == TILESOLVE_NO_MEMORY;
            if (code != TILESOLVE_NO_MEMORY)
                assert_string_equal(result->moves, moves);
        }
        assert_in_range(refusals, 1, 4);
    }
    tilesolve_free(first);
    tilesolve_free(second);
}

static void any_time_and_memory_give_an_answer(void **state) {
    (void)state;
    uint64_t seed = 18;
    tilesolve_solver *solver = solver_of_width(0, TILESOLVE_SINGLE);
    for (int trial = 0; trial < 120; trial++) {
        Recipe recipe = {2 + trial % 13, 3 + trial % 7, trial % 2 * 10, trial % 5 * 20, trial % 3 ? 0 : 4};
        tilesolve_set_time(solver, trial % 4 ? 0.004 : 1e-6);
        tilesolve_set_memory(solver, trial % 9 ? 0 : 200000);
        tilesolve_set_metric(solver, trial % 11 ? TILESOLVE_SINGLE : TILESOLVE_MULTI);
        solved(solver, &random_case(recipe, &seed)->problem);
    }
    tilesolve_set_time(solver, 0.05);
    solved(solver, &random_case((Recipe){100, 100, 0, 30, 1000}, &seed)->problem);
    tilesolve_free(solver);
}

static void a_mismatched_goal_names_the_label_and_both_counts(void **state) {
    (void)state;
    tilesolve_problem *problem = &written_case("012/112", "021/212")->problem;
    static const char *const names[] = {NULL, "red", "blue"};
    problem->names = names;
    problem->name_count = 3;
    tilesolve_solver *solver = tilesolve_new();
    const tilesolve_result *result;
    tilesolve_error error;
    assert_int_equal(tilesolve_problem_solve(solver, problem, &result, &error), TILESOLVE_BAD_INPUT);
    assert_string_equal(error.message, "the board has 3 of tile red, but the goal has 2");
    tilesolve_free(solver);
}

static void the_plain_calls_stay_strict(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    const char *pairs[][2] = {{"102/112", "012/112"}, {"102/34=", "012/34="}, {"102/345", "012/3??"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        const tilesolve_problem *problem = &written_case(pairs[i][0], pairs[i][1])->problem;
        const tilesolve_result *result;
        assert_int_equal(tilesolve_solve(solver, &problem->board, &problem->goal, &result, NULL),
                         TILESOLVE_BAD_INPUT);
        assert_string_equal(solved(solver, problem)->moves, "L");
    }
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_problems_agree_with_the_truth),
        cmocka_unit_test(shortening_never_lengthens),
        cmocka_unit_test(a_width_gives_one_answer_or_says_that_memory_is_short),
        cmocka_unit_test(any_time_and_memory_give_an_answer),
        cmocka_unit_test(a_mismatched_goal_names_the_label_and_both_counts),
        cmocka_unit_test(the_plain_calls_stay_strict)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
