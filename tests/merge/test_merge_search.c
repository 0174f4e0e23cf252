/* The merge engines against brute force, and at their limits. */
#include <string.h>

#include "base/random.h"
#include "support/merge_truth.h"
#include "support/testing.h"

static uint32_t cells[TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE];

static tilesolve_board random_board(int rows, int cols, uint64_t *seed) {
    uint32_t kinds = 1 + random_below(seed, 12), emptiness = random_below(seed, 7);
    for (int cell = 0; cell < rows * cols; cell++)
        cells[cell] = random_below(seed, 10) < emptiness ? 0 : 2U << random_below(seed, kinds);
    return (tilesolve_board){rows, cols, cells};
}

static const tilesolve_merge_result *solve(tilesolve_solver *solver, const tilesolve_board *board,
                                           tilesolve_rule rule, uint32_t max_moves) {
    const tilesolve_merge_result *result;
    assert_ok(tilesolve_merge(solver, board, rule, max_moves, &result, NULL));
    assert_int_equal(result->length, strlen(result->moves));
    assert_true(result->length <= max_moves);
    assert_int_equal(result->status == TILESOLVE_OPTIMAL, result->value == result->upper_bound);
    return result;
}

static void compare_with_brute_force(int rows, int cols, int boards, uint32_t longest) {
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e6);
    uint64_t seed = rows * 1000 + cols;
    for (int i = 0; i < boards; i++) {
        tilesolve_board board = random_board(rows, cols, &seed);
        tilesolve_rule rule = i % 2 ? TILESOLVE_CLASSIC : TILESOLVE_CASCADE;
        uint32_t max_moves = i % 3 ? longest : random_below(&seed, 7);
        bool asked = i % 5 < 3;
        tilesolve_set_optimal(solver, asked);
        MergeTruth truth = true_merge(&board, rule, max_moves);
        const tilesolve_merge_result *result = solve(solver, &board, rule, max_moves);
        assert_int_equal(result->status, TILESOLVE_OPTIMAL);
        assert_int_equal(result->value, truth.value);
        if (asked || rows * cols <= 16)
            assert_true(result->fewest);
        if (result->fewest)
            assert_int_equal(result->length, truth.fewest_moves);
    }
    tilesolve_free(solver);
}

static void small_boards_agree_with_brute_force(void **state) {
    (void)state;
    for (int rows = 1; rows <= 4; rows++)
        for (int cols = 1; cols <= 4; cols++)
            compare_with_brute_force(rows, cols, 600, TILESOLVE_ANY_MOVES);
}

static void larger_boards_agree_with_brute_force(void **state) {
    (void)state;
    static const int shapes[][2] = {{1, 100}, {30, 1}, {2, 8}, {9, 2}, {3, 5}, {6, 3}};
    for (int shape = 0; shape < 6; shape++)
        compare_with_brute_force(shapes[shape][0], shapes[shape][1], 90, TILESOLVE_ANY_MOVES);
    compare_with_brute_force(5, 5, 40, 10);
    compare_with_brute_force(7, 9, 60, 8);
    compare_with_brute_force(20, 20, 12, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_brute_force),
        cmocka_unit_test(larger_boards_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
