/* Any segment of a solution, solved again from either end, must splice into a solution. */
#include "api/solve.h"
#include "base/random.h"
#include "slide/beam/lines.h"
#include "slide/beam/segment.h"
#include "support/shuffled.h"
#include "support/truth.h"

static void begin(Attempt *attempt, tilesolve_solver *solver, Shuffled *shuffled, uint64_t *seed) {
    static const tilesolve_goal goals[] = {TILESOLVE_BLANK_LAST, TILESOLVE_BLANK_FIRST, TILESOLVE_SNAIL};
    int rows = 3 + (int)random_below(seed, 5), cols = 3 + (int)random_below(seed, 5);
    shuffle_board(shuffled, rows, cols, 1);
    assert_ok(tilesolve_make_goal(goals[random_below(seed, 3)], rows, cols, shuffled->goal_cells, NULL));
    assert_ok(tilesolve_shuffle(&shuffled->goal, seed, shuffled->cells, NULL));
    assert_ok(attempt_begin(attempt, solver, &shuffled->board, &shuffled->goal, true, NULL));
}

static void replace_segment(Attempt *attempt, Ends ends) {
    Segment segment;
    Path path = {0};
    assert_true(segment_cut(&segment, attempt, ends));
    assert_true(puzzle_manhattan(&segment.cornered.puzzle) <=
                (int)moves_between(ends) + segment.cornered.way_home_length);
    solve_by_lines(&segment.cornered.puzzle, &path);
    attempt->best_cost = NO_SOLUTION;
    segment_offer(&segment, attempt, &path);
    assert_true(attempt->best_cost == attempt->best.length);
    path_free(&path);
    segment_free(&segment);
}

static void a_spliced_solution_reaches_the_goal(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t seed = 1;
    for (int trial = 0; trial < 200; trial++) {
        Shuffled shuffled;
        Attempt attempt;
        begin(&attempt, solver, &shuffled, &seed);
        uint32_t places = (uint32_t)attempt.best.length + 1;
        replace_segment(&attempt, (Ends){random_below(&seed, places), random_below(&seed, places)});
        if (trial % 2)
            replace_segment(&attempt, (Ends){attempt.best.length, random_below(&seed, 4)});
        const tilesolve_result *result;
        assert_ok(attempt_conclude(&attempt, &shuffled.board, &shuffled.goal, &result, NULL));
        assert_true(moves_reach_goal(&shuffled.board, &shuffled.goal, result->moves));
        attempt_free(&attempt);
    }
    tilesolve_free(solver);
}

static void a_segment_that_ends_in_a_corner_has_no_way_home(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t seed = 2;
    int visits = 0;
    for (int trial = 0; trial < 20; trial++) {
        Shuffled shuffled;
        Attempt attempt;
        begin(&attempt, solver, &shuffled, &seed);
        for (size_t moves = 0; moves < attempt.best.length; moves++) {
            Segment segment;
            bool in_corner = next_corner_visit(&attempt, moves) == moves;
            assert_true(segment_cut(&segment, &attempt, (Ends){attempt.best.length, moves}));
            assert_int_equal(segment.cornered.way_home_length == 0, in_corner);
            visits += in_corner;
            segment_free(&segment);
        }
        attempt_free(&attempt);
    }
    assert_true(visits > 20);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spliced_solution_reaches_the_goal),
        cmocka_unit_test(a_segment_that_ends_in_a_corner_has_no_way_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
