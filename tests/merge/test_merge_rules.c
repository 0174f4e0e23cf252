/* Moves, checks and random boards of the merge game. */
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "support/testing.h"

static void lines_merge_as_the_statements_say(void **state) {
    (void)state;
    static const uint32_t lines[][3][4] = {/* the line, then the cascade and classic rules */
                                           {{2, 2, 4, 0}, {8}, {4, 4}},
                                           {{4, 2, 0, 2}, {8}, {4, 4}},
                                           {{2, 2, 2, 2}, {8}, {4, 4}},
                                           {{0, 2, 2, 2}, {4, 2}, {4, 2}},
                                           {{4, 2, 2, 4}, {8, 4}, {4, 4, 4}},
                                           {{2, 2, 4, 4}, {8, 4}, {4, 8}},
                                           {{65536, 65536, 65536, 65536}, {262144}, {131072, 131072}}};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        for (tilesolve_rule rule = TILESOLVE_CASCADE; rule <= TILESOLVE_CLASSIC; rule++)
            for (int way = 0; way < 4; way++) {
                uint32_t cells[4];
                int flip = way & 1 ? 3 : 0;
                for (int cell = 0; cell < 4; cell++)
                    cells[cell ^ flip] = lines[i][0][cell];
                tilesolve_board board = {way < 2 ? 1 : 4, way < 2 ? 4 : 1, cells};
                assert_ok(tilesolve_merge_apply(&board, rule, (char[]){"LRUD"[way], '\0'}, cells, NULL));
                for (int cell = 0; cell < 4; cell++)
                    assert_int_equal(cells[cell ^ flip], lines[i][1 + rule][cell]);
            }
}

static uint64_t sum_of(const tilesolve_board *board) {
    uint64_t sum = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        sum += board->cells[cell];
    return sum;
}

static void every_move_keeps_the_sum(void **state) {
    (void)state;
    static uint32_t cells[TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE];
    uint64_t seed = 1;
    for (int i = 0; i < 400; i++) {
        uint32_t longest = i < 20 ? TILESOLVE_MAX_SIDE : 8;
        tilesolve_board board = {1 + random_below(&seed, longest), 1 + random_below(&seed, longest), cells};
        assert_ok(tilesolve_merge_shuffle(board.rows, board.cols, &seed, cells, NULL));
        assert_ok(tilesolve_merge_check_board(&board, NULL));
        uint64_t sum = sum_of(&board);
        for (int move = 0; move < 40; move++) {
            char letter[] = {"UDLR"[random_below(&seed, 4)], '\0'};
            assert_ok(tilesolve_merge_apply(&board, i % 2, letter, cells, NULL));
            assert_int_equal(sum_of(&board), sum);
        }
    }
}

static void bad_tiles_are_named(void **state) {
    (void)state;
    static const struct {
        uint32_t tile;
        const char *message;
    } cases[] = {{12, "12 in row 2, column 1 is not a power of two"},
                 {1, "1 in row 2, column 1 is below the smallest tile, 2"},
                 {131072, "131072 in row 2, column 1 is above the largest starting tile, 65536"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tilesolve_error error;
        tilesolve_board board = {2, 3, (uint32_t[]){2, 0, 65536, cases[i].tile, 4, 0}};
        assert_int_equal(tilesolve_merge_check_board(&board, &error), TILESOLVE_BAD_INPUT);
        assert_int_equal(error.cell, 3);
        assert_string_equal(error.message, cases[i].message);
    }
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    uint32_t cells[] = {2, 2}, huge[] = {1U << 31, 1U << 31};
    tilesolve_board board = {1, 2, cells};
    assert_int_equal(tilesolve_merge_apply(&board, TILESOLVE_CASCADE, "Lx", cells, NULL),
                     TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_merge_apply(&board, TILESOLVE_CASCADE, NULL, cells, NULL),
                     TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_merge_apply(&board, 2, "L", cells, NULL), TILESOLVE_BAD_INPUT);
    assert_int_equal(cells[1], 2);
    assert_int_equal(
        tilesolve_merge_apply(&(tilesolve_board){1, 2, huge}, TILESOLVE_CASCADE, "L", cells, NULL),
        TILESOLVE_TOO_LARGE);
    assert_int_equal(tilesolve_merge_check_board(&(tilesolve_board){1, 101, cells}, NULL),
                     TILESOLVE_TOO_LARGE);
    assert_int_equal(tilesolve_merge_check_board(&(tilesolve_board){0, 2, cells}, NULL), TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_merge_check_board(NULL, NULL), TILESOLVE_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_merge_as_the_statements_say),
        cmocka_unit_test(every_move_keeps_the_sum),
        cmocka_unit_test(bad_tiles_are_named),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
