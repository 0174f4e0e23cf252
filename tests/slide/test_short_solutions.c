/* What the short-solution engines promise besides a valid answer. Effort is by width, so nothing here is
 * timed. */
#include <stdio.h>
#include <string.h>

#include "api/solve.h"
#include "core/solver.h"
#include "slide/beam/shortcuts.h"
#include "support/shuffled.h"
#include "support/truth.h"

static int make_solver(void **state) {
    *state = tilesolve_new();
    return !*state;
}

static int free_solver(void **state) {
    tilesolve_free(*state);
    return 0;
}

static uint64_t total_cost(tilesolve_solver *solver, int side, uint32_t width, tilesolve_metric counted) {
    uint64_t total = 0;
    tilesolve_set_width(solver, width);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Shuffled shuffled;
        shuffle_board(&shuffled, side, side, seed);
        const tilesolve_result *result;
        assert_ok(tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL));
        assert_true(moves_reach_goal(&shuffled.board, &shuffled.goal, result->moves));
        total += tilesolve_count_moves(result->moves, counted);
    }
    return total;
}

static void wider_is_shorter(void **state) {
    static const int sides[] = {6, 10, 22};
    for (int i = 0; i < 3; i++)
        assert_true(total_cost(*state, sides[i], 64, TILESOLVE_SINGLE) <
                    total_cost(*state, sides[i], 4, TILESOLVE_SINGLE));
}

static void the_multi_tile_metric_is_no_recount(void **state) {
    static const int sides[] = {8, 22};
    for (int i = 0; i < 2; i++) {
        tilesolve_set_metric(*state, TILESOLVE_SINGLE);
        uint64_t recounted = total_cost(*state, sides[i], 32, TILESOLVE_MULTI);
        tilesolve_set_metric(*state, TILESOLVE_MULTI);
        assert_true(total_cost(*state, sides[i], 32, TILESOLVE_MULTI) < recounted * 9 / 10);
    }
}

typedef struct {
    Shuffled shuffled;
    tilesolve_solver *solver;
    uint64_t last_length, most_bytes;
    int improvements, stop_after;
} Watch;

static void note_progress(const tilesolve_progress *progress, void *context) {
    Watch *watch = context;
    if (progress->event != TILESOLVE_IMPROVED)
        return;
    assert_true(moves_reach_goal(&watch->shuffled.board, &watch->shuffled.goal, progress->moves));
    assert_int_equal(progress->length, strlen(progress->moves));
    assert_true(!watch->improvements++ || progress->length < watch->last_length);
    watch->last_length = progress->length;
    watch->most_bytes = watch->solver->stores[BEAM_STORE].bytes;
}

static bool has_seen_enough(void *context) {
    const Watch *watch = context;
    return watch->improvements >= watch->stop_after;
}

static void solve_watched(Watch *watch) {
    shuffle_board(&watch->shuffled, 8, 8, 1);
    tilesolve_set_progress(watch->solver, note_progress, watch);
    tilesolve_set_stop(watch->solver, has_seen_enough, watch);
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(watch->solver, &watch->shuffled.board, NULL, &result, NULL));
    assert_int_equal(result->length, watch->last_length);
}

static void each_better_solution_is_reported_until_stopped(void **state) {
    Watch watch = {.solver = *state, .stop_after = 2};
    tilesolve_set_time(*state, 100);
    solve_watched(&watch);
    assert_int_equal(watch.improvements, 2);
}

/* Each reading takes 15 microseconds, and the fortieth a second. */
static double pausing_clock(void *readings) {
    int count = ++*(int *)readings;
    return count * 1.5e-5 + (count >= 40);
}

/* Placing the tiles line by line would take over 2000 moves. */
static void a_pause_narrows_the_beam_but_does_not_end_it(void **state) {
    tilesolve_solver *solver = *state;
    int readings = 0;
    solver->settings.clock = pausing_clock;
    solver->settings.clock_context = &readings;
    tilesolve_set_time(solver, 0.003);
    Shuffled shuffled;
    shuffle_board(&shuffled, 10, 10, 1);
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL));
    assert_in_range(readings, 40, 120);
    assert_in_range(result->length, 600, 1300);
}

static void the_memory_cap_narrows_the_beam(void **state) {
    Watch watch = {.solver = *state, .stop_after = 3};
    tilesolve_set_time(*state, 100);
    tilesolve_set_memory(*state, 3 << 20);
    solve_watched(&watch);
    assert_in_range(watch.most_bytes, 1 << 20, 3 << 20);
}

static void a_width_gives_one_answer_or_says_that_memory_is_short(void **state) {
    (void)state;
    for (int side = 4; side <= 20; side += 8) {
        Shuffled shuffled;
        shuffle_board(&shuffled, side, side, 1);
        uint64_t length = 0;
        tilesolve_code code = TILESOLVE_OK;
        for (uint64_t cap = 64 << 20; cap >= 1 << 16; cap /= 4) {
            tilesolve_solver *solver = tilesolve_new();
            const tilesolve_result *result;
            tilesolve_set_width(solver, 10);
            tilesolve_set_memory(solver, cap);
            code = tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL);
            length = length || code ? length : result->length;
            assert_true(length && (code == TILESOLVE_NO_MEMORY || (!code && result->length == length)));
            tilesolve_free(solver);
        }
        assert_int_equal(code, TILESOLVE_NO_MEMORY);
    }
}

static void shortening_never_lengthens(void **state) {
    Shuffled shuffled;
    shuffle_board(&shuffled, 7, 9, 3);
    const tilesolve_result *result;
    tilesolve_set_width(*state, 500);
    assert_ok(tilesolve_solve(*state, &shuffled.board, NULL, &result, NULL));
    /* Three laps of a 2x2 square change nothing. */
    char padded[2000];
    uint64_t good = result->length;
    snprintf(padded, sizeof padded, "%sULDRULDRULDRLR", result->moves);
    tilesolve_set_width(*state, 1);
    assert_ok(tilesolve_shorten(*state, &shuffled.board, NULL, padded, &result, NULL));
    assert_true(moves_reach_goal(&shuffled.board, &shuffled.goal, result->moves));
    assert_true(result->length <= good);
    assert_int_equal(tilesolve_shorten(*state, &shuffled.board, NULL, "", &result, NULL),
                     TILESOLVE_WRONG_MOVES);
}

/* Seven moves one way round a square equal five the other way. */
static void a_detour_is_cut_only_within_reach(void **state) {
    Shuffled shuffled;
    shuffle_board(&shuffled, 5, 5, 1);
    assert_ok(tilesolve_apply(&shuffled.goal, "LURDL", shuffled.cells, NULL));
    Attempt attempt;
    assert_ok(attempt_begin(&attempt, *state, &shuffled.board, NULL, true, NULL));
    attempt.best_cost = NO_SOLUTION;
    attempt_offer(&attempt, (const uint8_t[]){UP, RIGHT, DOWN, LEFT, UP, RIGHT, DOWN}, 7);
    assert_true(take_shortcuts(&attempt, 4, attempt.effort.deadline));
    assert_int_equal(attempt.best_cost, 7);
    assert_true(take_shortcuts(&attempt, 5, attempt.effort.deadline));
    const tilesolve_result *result;
    assert_ok(attempt_conclude(&attempt, &(tilesolve_problem){.board = shuffled.board}, &result, NULL));
    assert_string_equal(result->moves, "RULDR");
    attempt_free(&attempt);
}

#define solver_test(test) cmocka_unit_test_setup_teardown(test, make_solver, free_solver)

int main(void) {
    const struct CMUnitTest tests[] = {
        solver_test(wider_is_shorter),
        solver_test(the_multi_tile_metric_is_no_recount),
        solver_test(each_better_solution_is_reported_until_stopped),
        solver_test(a_pause_narrows_the_beam_but_does_not_end_it),
        solver_test(the_memory_cap_narrows_the_beam),
        cmocka_unit_test(a_width_gives_one_answer_or_says_that_memory_is_short),
        solver_test(shortening_never_lengthens),
        solver_test(a_detour_is_cut_only_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
