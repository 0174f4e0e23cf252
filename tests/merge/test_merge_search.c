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

/* 2 2 4 8 ... must all merge, one after another. That is often out of reach, and takes many positions. */
static void chains_agree_with_brute_force(void **state) {
    (void)state;
    static const int shapes[][2] = {{3, 3}, {4, 4}, {3, 5}, {2, 7}};
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e6);
    uint64_t seed = 5;
    int out_of_reach = 0;
    for (int i = 0; i < 240; i++) {
        tilesolve_board board = {shapes[i % 4][0], shapes[i % 4][1], cells};
        int count = board.rows * board.cols;
        for (int cell = 0; cell < count; cell++) {
            uint32_t other = random_below(&seed, cell + 1);
            cells[cell] = cells[other];
            cells[other] = cell == 0 ? 0 : cell == 1 ? 2 : 1U << (cell - 1);
        }
        tilesolve_rule rule = i % 8 < 4 ? TILESOLVE_CASCADE : TILESOLVE_CLASSIC;
        MergeTruth truth = true_merge(&board, rule, TILESOLVE_ANY_MOVES);
        const tilesolve_merge_result *result = solve(solver, &board, rule, TILESOLVE_ANY_MOVES);
        assert_int_equal(result->upper_bound, truth.value);
        assert_int_equal(result->value, truth.value);
        assert_int_equal(result->length, truth.fewest_moves);
        out_of_reach += truth.value < 1U << (count - 1);
    }
    assert_in_range(out_of_reach, 40, 230);
    tilesolve_free(solver);
}

/* Gaps in a checkerboard close up without breaking its pattern, and then the tiles only circle. */
static void circling_boards_are_proved_without_circling(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 1 << 20);
    uint64_t seed = 9, nodes = 0, boards = 0;
    for (int i = 0; i < 40; i++) {
        int side = 5 + i % 8;
        for (int cell = 0; cell < side * side; cell++)
            cells[cell] = (cell / side + cell % side) % 2 ? 2 : 1024;
        cells[side * (1 + random_below(&seed, side - 2)) + 1 + random_below(&seed, side - 2)] = 0;
        tilesolve_board board = {side, side, cells};
        const tilesolve_merge_result *result = solve(solver, &board, i % 2, TILESOLVE_ANY_MOVES);
        assert_int_equal(result->status, TILESOLVE_OPTIMAL);
        if (result->value > 2048)
            continue;
        MergeTruth truth = true_merge(&board, i % 2, TILESOLVE_ANY_MOVES);
        assert_int_equal(result->value, truth.value);
        nodes += result->nodes;
        boards += truth.boards;
    }
    assert_true(nodes * 30 < boards);
    tilesolve_free(solver);
}

/* Rows and columns of empty cells change nothing, and take a board away from the 4x4 search. */
static void both_engines_agree(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e6);
    tilesolve_set_optimal(solver, true);
    uint64_t seed = 6;
    for (int i = 0; i < 3000; i++) {
        tilesolve_board board = random_board(4, 4, &seed);
        uint32_t spread[25] = {0};
        for (int cell = 0; cell < 16; cell++)
            spread[cell / 4 * 5 + cell % 4 + cell % 4 / 2] = cells[cell];
        tilesolve_merge_result small = *solve(solver, &board, i % 2, TILESOLVE_ANY_MOVES);
        const tilesolve_merge_result *large =
            solve(solver, &(tilesolve_board){5, 5, spread}, i % 2, TILESOLVE_ANY_MOVES);
        assert_int_equal(large->upper_bound, small.value);
        assert_int_equal(large->length, small.length);
    }
    tilesolve_free(solver);
}

static void large_boards_reach_their_bound(void **state) {
    (void)state;
    static const int shapes[][2] = {{100, 100}, {50, 50}, {100, 9}, {12, 31}};
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 1024);
    uint64_t seed = 7;
    for (int i = 0; i < 8; i++) {
        tilesolve_board board = {shapes[i / 2][0], shapes[i / 2][1], cells};
        assert_ok(tilesolve_merge_shuffle(board.rows, board.cols, &seed, cells, NULL));
        const tilesolve_merge_result *result = solve(solver, &board, i % 2, TILESOLVE_ANY_MOVES);
        assert_int_equal(result->status, TILESOLVE_OPTIMAL);
        assert_in_range(result->length, 1, 250);
    }
    tilesolve_free(solver);
}

static void the_largest_tiles_do_not_overflow(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 64);
    for (int cell = 0; cell < 10000; cell++)
        cells[cell] = TILESOLVE_MAX_MERGE_TILE;
    tilesolve_board board = {100, 100, cells};
    assert_int_equal(solve(solver, &board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES)->value, 1U << 28);
    assert_int_equal(true_merge(&board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES).value, 1U << 28);
    for (int cols = 2; cols <= 5; cols += 3) {
        board = (tilesolve_board){1, cols, (uint32_t[]){1U << 30, 1U << 30, 1U << 29, 1U << 29, 2}};
        assert_int_equal(solve(solver, &board, TILESOLVE_CLASSIC, 3)->value, 1U << 31);
    }
    tilesolve_free(solver);
}

static bool stop_after_calls(void *calls_left) {
    return --*(int *)calls_left < 0;
}

static void count_improvements(const tilesolve_progress *progress, void *count) {
    *(int *)count += progress->event == TILESOLVE_IMPROVED && strlen(progress->moves) == progress->length;
}

static void limits_end_in_an_honest_answer(void **state) {
    (void)state;
    uint64_t seed = 8;
    tilesolve_board board = {30, 30, cells};
    assert_ok(tilesolve_merge_shuffle(30, 30, &seed, cells, NULL));
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e6);
    uint64_t largest = solve(solver, &board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES)->value;
    tilesolve_set_optimal(solver, true);
    for (uint64_t memory = 1; memory < 1 << 22; memory *= 3) {
        tilesolve_set_memory(solver, memory);
        const tilesolve_merge_result *result = solve(solver, &board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES);
        assert_int_equal(result->upper_bound, largest);
        assert_true(!result->fewest || result->value < largest);
    }
    int calls_left = 3, improvements = 0;
    tilesolve_set_stop(solver, stop_after_calls, &calls_left);
    tilesolve_set_progress(solver, count_improvements, &improvements);
    assert_int_equal(solve(solver, &board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES)->status, TILESOLVE_SOLVED);
    assert_true(improvements > 0);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_brute_force),
        cmocka_unit_test(larger_boards_agree_with_brute_force),
        cmocka_unit_test(chains_agree_with_brute_force),
        cmocka_unit_test(circling_boards_are_proved_without_circling),
        cmocka_unit_test(both_engines_agree),
        cmocka_unit_test(large_boards_reach_their_bound),
        cmocka_unit_test(the_largest_tiles_do_not_overflow),
        cmocka_unit_test(limits_end_in_an_honest_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
