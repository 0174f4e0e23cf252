/* A program written against release 0.1.0. It declares what it uses as that release's header did, so it also
 * catches a changed signature, constant or struct layout. Never edit it to suit a later release. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "support/testing.h"

#define HAS_TYPE(function, ...) _Static_assert(_Generic(&(function), __VA_ARGS__ : 1, default : 0), #function)
#define SOLVER tilesolve_solver *
#define BOARD const tilesolve_board *
#define ERROR tilesolve_error *
#define RESULT const tilesolve_result **

HAS_TYPE(tilesolve_make_goal, tilesolve_code (*)(tilesolve_goal, int32_t, int32_t, uint32_t *, ERROR));
HAS_TYPE(tilesolve_is_solvable, tilesolve_code (*)(BOARD, BOARD, bool *, ERROR));
HAS_TYPE(tilesolve_solve, tilesolve_code (*)(SOLVER, BOARD, BOARD, RESULT, ERROR));
HAS_TYPE(tilesolve_shorten, tilesolve_code (*)(SOLVER, BOARD, BOARD, const char *, RESULT, ERROR));
HAS_TYPE(tilesolve_set_cache, tilesolve_code (*)(SOLVER, const char *, ERROR));
HAS_TYPE(tilesolve_set_checkpoint, tilesolve_code (*)(SOLVER, const char *, ERROR));
HAS_TYPE(tilesolve_set_cluster, tilesolve_code (*)(SOLVER, const tilesolve_cluster *, ERROR));
HAS_TYPE(tilesolve_assist, tilesolve_code (*)(SOLVER, const tilesolve_cluster *, ERROR));
HAS_TYPE(tilesolve_build_tables, tilesolve_code (*)(SOLVER, BOARD, ERROR));
HAS_TYPE(tilesolve_visit_tables,
         tilesolve_code (*)(SOLVER, tilesolve_table_action, tilesolve_table_fn, void *, ERROR));
HAS_TYPE(tilesolve_add_network, tilesolve_code (*)(SOLVER, const void *, size_t, ERROR));
HAS_TYPE(tilesolve_network_side, int32_t (*)(int32_t, int32_t));
HAS_TYPE(tilesolve_set_time, void (*)(SOLVER, double));
HAS_TYPE(tilesolve_set_threads, void (*)(SOLVER, uint32_t));
HAS_TYPE(tilesolve_set_memory, void (*)(SOLVER, uint64_t));
HAS_TYPE(tilesolve_set_stop, void (*)(SOLVER, bool (*)(void *), void *));
HAS_TYPE(tilesolve_reader_new,
         tilesolve_reader *(*)(tilesolve_game, ptrdiff_t (*)(void *, size_t, void *), void *));
HAS_TYPE(tilesolve_reader_set_notes,
         void (*)(tilesolve_reader *, void (*)(uint64_t, const char *, void *), void *));

_Static_assert(TILESOLVE_BAD_INPUT == 1 && TILESOLVE_TOO_LARGE == 2 && TILESOLVE_NO_MEMORY == 3 &&
                   TILESOLVE_IO_ERROR == 4 && TILESOLVE_WRONG_MOVES == 5 && TILESOLVE_STOPPED == 6 &&
                   TILESOLVE_INTERNAL_ERROR == 7,
               "codes");
_Static_assert(TILESOLVE_SOLVED == 1 && TILESOLVE_UNSOLVABLE == 2 && TILESOLVE_SNAIL == 2 &&
                   TILESOLVE_MULTI == 1 && TILESOLVE_WARNING == 3 && TILESOLVE_CLASSIC == 1 &&
                   TILESOLVE_FORMAT_DIGITS == 4 && TILESOLVE_FORMAT_CELLS == 8 &&
                   TILESOLVE_LETTERS_NUMBERS == 2 && TILESOLVE_TABLES_REMOVE == 2 &&
                   TILESOLVE_CENSUS_DEPTHS == 128,
               "constants");
_Static_assert(sizeof(tilesolve_error) == 256 && offsetof(tilesolve_error, message) == 16, "error");
_Static_assert(sizeof(tilesolve_board) == 8 + sizeof(void *), "board");
_Static_assert(sizeof(tilesolve_cluster) == 4 * sizeof(void *), "cluster");
_Static_assert(offsetof(tilesolve_result, seconds) == 2 * sizeof(void *) + 24, "result");
_Static_assert(offsetof(tilesolve_progress, event) == 0 &&
                   offsetof(tilesolve_progress, fraction) == offsetof(tilesolve_progress, length) + 32,
               "progress");
_Static_assert(offsetof(tilesolve_merge_result, seconds) == offsetof(tilesolve_merge_result, length) + 32,
               "merge result");

static const uint32_t hardest_cells[] = {8, 6, 7, 2, 5, 4, 3, 0, 1};
static const tilesolve_board hardest = {3, 3, hardest_cells};

static void boards_and_moves(void **state) {
    (void)state;
    uint32_t cells[9];
    tilesolve_board board = {3, 3, cells};
    tilesolve_error error;
    char text[40];
    uint64_t seed = 7;
    assert_ok(tilesolve_make_goal(TILESOLVE_SNAIL, 3, 3, cells, NULL));
    assert_int_equal(tilesolve_write_board(&board, text, sizeof text), 17);
    assert_string_equal(text, "1 2 3/8 0 4/7 6 5");
    assert_ok(tilesolve_shuffle(&board, &seed, cells, NULL));
    tilesolve_write_board(&board, text, sizeof text);
    assert_string_equal(text, "3 7 4/2 6 5/1 0 8");
    assert_ok(tilesolve_apply(&hardest, "UL", cells, NULL));
    assert_int_equal(cells[4], 2);
    tilesolve_write_moves(&hardest, "UL", TILESOLVE_LETTERS_NUMBERS, text, sizeof text);
    assert_string_equal(text, "5 2");
    assert_int_equal(tilesolve_verify(&hardest, NULL, "D", &error), TILESOLVE_WRONG_MOVES);
    assert_int_equal(tilesolve_count_moves("RRD", TILESOLVE_MULTI), 2);
    cells[8] = cells[0];
    assert_int_equal(tilesolve_check_board(&board, &error), TILESOLVE_BAD_INPUT);
    assert_int_equal(error.cell, 8);
    assert_string_equal(tilesolve_goal_name(TILESOLVE_BLANK_FIRST), "blank-first");
    assert_string_equal(tilesolve_format_name(TILESOLVE_FORMAT_KORF), "korf");
}

static bool count_solution(const tilesolve_result *solution, void *context) {
    *(int *)context += solution->length == 31;
    return true;
}

static void note_length(const tilesolve_progress *progress, void *context) {
    if (progress->event == TILESOLVE_IMPROVED)
        *(uint64_t *)context = strlen(progress->moves);
}

static void searches(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    const tilesolve_result *result;
    uint64_t latest = 0, counts[TILESOLVE_CENSUS_DEPTHS], seed = 1;
    tilesolve_set_progress(solver, note_length, &latest);
    tilesolve_set_optimal(solver, true);
    assert_ok(tilesolve_solve(solver, &hardest, NULL, &result, NULL));
    assert_true(result->status == TILESOLVE_OPTIMAL && result->lower_bound == 31 && latest == 31);
    int solutions = 0;
    bool complete;
    assert_ok(
        tilesolve_solve_all(solver, &hardest, NULL, count_solution, &solutions, &result, &complete, NULL));
    assert_true(complete && solutions == 40);
    tilesolve_board small = {2, 3, (uint32_t[]){1, 2, 3, 4, 5, 0}};
    assert_ok(tilesolve_shorten(solver, &small, NULL, "LR", &result, NULL));
    assert_string_equal(result->moves, "");
    uint32_t depths, cells[6];
    assert_ok(tilesolve_census(solver, &small, counts, &depths, NULL));
    assert_true(depths == 22 && counts[21] == 1);
    assert_ok(tilesolve_shuffle_at_distance(solver, &small, 21, &seed, cells, NULL));
    assert_memory_equal(cells, ((uint32_t[]){4, 5, 0, 1, 2, 3}), sizeof cells);
    const tilesolve_merge_result *merged;
    tilesolve_board tiles = {2, 2, (uint32_t[]){2, 2, 4, 8}};
    assert_ok(tilesolve_merge(solver, &tiles, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES, &merged, NULL));
    assert_true(merged->value == 16 && merged->length == 3 && merged->fewest);
    assert_ok(tilesolve_merge_apply(&tiles, TILESOLVE_CLASSIC, "L", cells, NULL));
    assert_memory_equal(cells, ((uint32_t[]){4, 0, 4, 8}), 4 * sizeof *cells);
    tilesolve_free(solver);
}

static void a_stored_network_is_used(void **state) {
    (void)state;
    static char bytes[200000];
    FILE *file = fopen("tests/compat/0.1.0/4.net", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    tilesolve_solver *solver = tilesolve_new();
    assert_ok(tilesolve_add_network(solver, bytes, size, NULL));
    tilesolve_set_width(solver, 300);
    const tilesolve_result *result;
    tilesolve_board board = {4, 4, (uint32_t[]){15, 14, 1, 6, 9, 11, 4, 12, 0, 10, 7, 3, 13, 8, 5, 2}};
    assert_ok(tilesolve_solve(solver, &board, NULL, &result, NULL));
    assert_in_range(result->length, 52, 54);
    tilesolve_free(solver);
}

static void readers(void **state) {
    (void)state;
    static const char boards[] = "2\n1 2\n3 0\n7\n", moves[] = "u2 left\n";
    const tilesolve_board *board;
    const tilesolve_answer *answer;
    uint32_t number;
    tilesolve_reader *reader = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, boards, strlen(boards));
    tilesolve_reader_set_format(reader, TILESOLVE_FORMAT_SIDE);
    tilesolve_reader_set_size(reader, 0, 0);
    assert_ok(tilesolve_read_board(reader, &board, NULL));
    assert_true(board->rows == 2 && board->cells[2] == 3 && tilesolve_reader_line(reader) == 1);
    assert_ok(tilesolve_read_number(reader, &number, NULL));
    assert_int_equal(number, 7);
    tilesolve_reader_free(reader);
    reader = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, moves, strlen(moves));
    assert_ok(tilesolve_read_answer(reader, &hardest, TILESOLVE_LETTERS_BLANK, &answer, NULL));
    assert_string_equal(answer->moves, "UUL");
    tilesolve_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(boards_and_moves), cmocka_unit_test(searches),
                                       cmocka_unit_test(a_stored_network_is_used), cmocka_unit_test(readers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
