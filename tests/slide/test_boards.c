/* Parity, goals, bounds, shuffling and replay, against breadth-first search. */
#include <stdlib.h>
#include <string.h>

#include "slide/model/bounds.h"
#include "support/testing.h"
#include "support/truth.h"

static void check_every_board(const tilesolve_board *goal, tilesolve_metric metric) {
    int count = goal->rows * goal->cols;
    uint32_t cells[9];
    tilesolve_board board = {goal->rows, goal->cols, cells};
    uint8_t *distances = true_distances(goal, metric);
    for (size_t rank = 0; rank < factorial(count); rank++) {
        permutation_at(rank, count, cells);
        bool solvable;
        assert_ok(tilesolve_is_solvable(&board, goal, &solvable, NULL));
        assert_int_equal(solvable, distances[rank] != UNREACHABLE);
        Puzzle puzzle;
        assert_ok(puzzle_from_board(&puzzle, NULL, &board, goal, NULL));
        assert_true(simple_lower_bound(&puzzle, metric) <= distances[rank]);
        puzzle_free(&puzzle);
    }
    free(distances);
}

static void parity_and_bounds_agree_with_reachability(void **state) {
    (void)state;
    static const int shapes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};
    for (int shape = 0; shape < 6; shape++)
        for (tilesolve_goal name = TILESOLVE_BLANK_LAST; name <= TILESOLVE_SNAIL; name++) {
            uint32_t cells[9];
            tilesolve_board goal = {shapes[shape][0], shapes[shape][1], cells};
            assert_ok(tilesolve_make_goal(name, goal.rows, goal.cols, cells, NULL));
            check_every_board(&goal, TILESOLVE_SINGLE);
            check_every_board(&goal, TILESOLVE_MULTI);
        }
}

static void named_goals_look_right(void **state) {
    (void)state;
    static const uint32_t expected[][12] = {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0},
                                            {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
                                            {1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6}};
    for (tilesolve_goal name = TILESOLVE_BLANK_LAST; name <= TILESOLVE_SNAIL; name++) {
        uint32_t cells[12];
        assert_ok(tilesolve_make_goal(name, 3, 4, cells, NULL));
        assert_memory_equal(cells, expected[name], sizeof cells);
    }
}

static void shuffles_are_uniform_over_solvable_boards(void **state) {
    (void)state;
    enum { BOARDS = 360, DRAWS_EACH = 200 };
    tilesolve_board goal = {2, 3, (const uint32_t[]){1, 2, 3, 0, 5, 4}};
    uint8_t *distances = true_distances(&goal, TILESOLVE_SINGLE);
    int draws[2 * BOARDS] = {0};
    uint64_t seed = 1;
    for (int i = 0; i < BOARDS * DRAWS_EACH; i++) {
        uint32_t cells[6];
        assert_ok(tilesolve_shuffle(&goal, &seed, cells, NULL));
        draws[rank_of_permutation(cells, 6)]++;
    }
    double chi_squared = 0;
    for (int rank = 0; rank < 2 * BOARDS; rank++)
        if (distances[rank] == UNREACHABLE)
            assert_int_equal(draws[rank], 0);
        else
            chi_squared += (double)(draws[rank] - DRAWS_EACH) * (draws[rank] - DRAWS_EACH) / DRAWS_EACH;
    /* Four standard deviations above the mean, for 359 degrees of freedom. */
    assert_true(chi_squared < 466);
    free(distances);
}

static void faults_name_their_cell_and_cause(void **state) {
    (void)state;
    tilesolve_error error;
    tilesolve_board board = {2, 2, (const uint32_t[]){1, 2, 2, 0}};
    assert_int_equal(tilesolve_check_board(&board, &error), TILESOLVE_BAD_INPUT);
    assert_int_equal(error.cell, 2);
    assert_string_equal(error.message, "tile 2 is repeated, and tile 3 is missing");
    board.cols = 101;
    assert_int_equal(tilesolve_check_board(&board, &error), TILESOLVE_TOO_LARGE);
    assert_non_null(strstr(error.message, "100x100"));
}

static void replay_rejects_wrong_moves(void **state) {
    (void)state;
    tilesolve_board board = {2, 2, (const uint32_t[]){1, 2, 0, 3}};
    assert_ok(tilesolve_verify(&board, NULL, "R", NULL));
    assert_int_equal(tilesolve_verify(&board, NULL, "", NULL), TILESOLVE_WRONG_MOVES);
    assert_int_equal(tilesolve_verify(&board, NULL, "LRR", NULL), TILESOLVE_WRONG_MOVES);
    assert_int_equal(tilesolve_verify(&board, NULL, "Rx", NULL), TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_count_moves("RRDLLL", TILESOLVE_MULTI), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parity_and_bounds_agree_with_reachability),
        cmocka_unit_test(named_goals_look_right),
        cmocka_unit_test(shuffles_are_uniform_over_solvable_boards),
        cmocka_unit_test(faults_name_their_cell_and_cause),
        cmocka_unit_test(replay_rejects_wrong_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
