/* Walks, distances, ranges and unique boards, against breadth-first search. */
#include <stdlib.h>
#include <string.h>

#include "support/testing.h"
#include "support/truth.h"
#include "tilesolve.h"

enum { MOST_CELLS = 100 };

/* Holds its own cells, so it must not be copied. */
typedef struct {
    tilesolve_solver *solver;
    tilesolve_scrambler *scrambler;
    tilesolve_problem problem; /* its board is the latest */
    uint32_t cells[MOST_CELLS], goal[MOST_CELLS], distance;
    uint64_t seed;
    tilesolve_error error;
} Source;

static void open_problem(Source *source, const tilesolve_problem *solved, tilesolve_metric metric,
                         tilesolve_scramble_request request) {
    source->solver = tilesolve_new();
    source->seed = 1;
    tilesolve_set_metric(source->solver, metric);
    tilesolve_set_time(source->solver, 60);
    assert_ok(tilesolve_scrambler_new(source->solver, solved, &request, &source->scrambler, NULL));
    source->problem = *solved;
    source->problem.board.cells = source->cells;
}

static void open_plain(Source *source, int rows, int cols, tilesolve_metric metric,
                       tilesolve_scramble_request request) {
    tilesolve_board goal = {rows, cols, source->goal};
    assert_ok(tilesolve_make_goal(TILESOLVE_BLANK_LAST, rows, cols, source->goal, NULL));
    open_problem(source, &(tilesolve_problem){.board = goal, .goal = goal}, metric, request);
}

static tilesolve_code next(Source *source) {
    return tilesolve_scramble(source->scrambler, &source->seed, source->cells, &source->distance,
                              &source->error);
}

static void close_source(Source *source) {
    tilesolve_scrambler_free(source->scrambler);
    tilesolve_free(source->solver);
}

static tilesolve_scramble_request range(uint32_t least, uint32_t most, bool unique) {
    return (tilesolve_scramble_request){TILESOLVE_SCRAMBLE_RANGE, least, most, .unique = unique};
}

/* The request must give each 2x4 board from `least` to `most` once, and then say that there are no more. */
static void check_exhausts(tilesolve_metric metric, tilesolve_scramble_request request, int least, int most) {
    Source source;
    open_plain(&source, 2, 4, metric, request);
    uint8_t *distances = true_distances(&source.problem.goal, metric);
    while (!next(&source)) {
        uint8_t *distance = &distances[rank_of_permutation(source.cells, 8)];
        assert_in_range(*distance, least, most);
        assert_true(request.kind == TILESOLVE_SCRAMBLE_UNIFORM || *distance == source.distance);
        *distance = UNREACHABLE;
    }
    assert_int_equal(source.error.code, TILESOLVE_TOO_LARGE);
    assert_non_null(strstr(source.error.message, "exist"));
    for (size_t rank = 0; rank < factorial(8); rank++)
        assert_not_in_range(distances[rank], least, most);
    free(distances);
    close_source(&source);
}

static void unique_boards_run_out_exactly(void **state) {
    (void)state;
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        check_exhausts(metric, (tilesolve_scramble_request){.unique = true}, 0, 100);
        check_exhausts(metric, range(0, 9, true), 0, 9);
        check_exhausts(metric, range(22, 100, true), 22, 100);
        check_exhausts(metric, (tilesolve_scramble_request){TILESOLVE_SCRAMBLE_DISTANCE, 17, .unique = true},
                       17, 17);
    }
}

static void a_range_is_uniform_by_distance_and_then_by_board(void **state) {
    (void)state;
    enum { DRAWS = 40000 };
    Source source;
    open_plain(&source, 2, 3, TILESOLVE_SINGLE, range(6, 9, false));
    uint8_t *distances = true_distances(&source.problem.goal, TILESOLVE_SINGLE);
    int counts[720] = {0}, boards[UNREACHABLE + 1] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        assert_ok(next(&source));
        counts[rank_of_permutation(source.cells, 6)]++;
    }
    for (int rank = 0; rank < 720; rank++)
        boards[distances[rank]]++;
    for (int rank = 0; rank < 720; rank++) {
        int expected = distances[rank] >= 6 && distances[rank] <= 9 ? DRAWS / 4 / boards[distances[rank]] : 0;
        assert_in_range(counts[rank], expected * 4 / 5, expected * 6 / 5);
    }
    free(distances);
    close_source(&source);
}

/* The shortest loop has 12 moves, so a short walk that never turns back is a shortest path. */
static void walks_never_undo_a_move(void **state) {
    (void)state;
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++)
        for (uint32_t moves = 0; moves <= 5; moves++) {
            Source source;
            open_plain(&source, 3, 3, metric,
                       (tilesolve_scramble_request){TILESOLVE_SCRAMBLE_WALK, moves, .unique = true});
            uint64_t counts[TILESOLVE_CENSUS_DEPTHS], boards = 0;
            uint32_t depths;
            assert_ok(tilesolve_census(source.solver, &source.problem.goal, counts, &depths, NULL));
            for (; !next(&source); boards++)
                assert_int_equal(true_solution(&source.problem, metric).length, moves);
            assert_int_equal(boards, counts[moves]);
            close_source(&source);
        }
}

static void far_boards_of_large_puzzles_have_their_distance(void **state) {
    (void)state;
    Source source;
    open_plain(&source, 10, 10, TILESOLVE_SINGLE, range(50, 150, true));
    for (int round = 0; round < 20; round++) {
        const tilesolve_result *result;
        assert_ok(next(&source));
        assert_in_range(source.distance, 50, 150);
        assert_ok(tilesolve_problem_solve(source.solver, &source.problem, &result, NULL));
        assert_true(result->status == TILESOLVE_OPTIMAL && result->length == source.distance);
    }
    close_source(&source);
}

/* Returns false if the problem has no solution. */
static bool solve_in_place(SmallProblem *small) {
    tilesolve_solver *solver = tilesolve_new();
    const tilesolve_result *result;
    assert_ok(tilesolve_problem_solve(solver, &small->problem, &result, NULL));
    bool solved =
        result->moves && !tilesolve_problem_apply(&small->problem.board, result->moves, small->board, NULL);
    tilesolve_free(solver);
    return solved;
}

static void alike_tiles_free_cells_and_walls(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        tilesolve_metric metric = round % 2;
        SmallProblem small;
        random_problem(&small, 7, &seed);
        int distance = true_solution(&small.problem, metric).length;
        if (!solve_in_place(&small))
            continue;
        for (tilesolve_scramble_kind kind = 0; kind <= TILESOLVE_SCRAMBLE_RANGE; kind++) {
            Source source;
            open_problem(&source, &small.problem, metric,
                         (tilesolve_scramble_request){kind, (uint32_t)distance / 2, (uint32_t)distance,
                                                      .unique = false});
            assert_ok(next(&source));
            int length = true_solution(&source.problem, metric).length;
            assert_int_not_equal(length, NO_TRUE_SOLUTION);
            assert_true(kind != TILESOLVE_SCRAMBLE_WALK || length <= distance / 2);
            assert_true(kind != TILESOLVE_SCRAMBLE_DISTANCE || length == distance / 2);
            assert_true(kind != TILESOLVE_SCRAMBLE_RANGE ||
                        (length == (int)source.distance && length >= distance / 2 && length <= distance));
            close_source(&source);
        }
    }
}

static void labelled_boards_keep_their_tiles(void **state) {
    (void)state;
    Source source;
    tilesolve_scramble_request request = range(0, 100, true);
    request.labelled = true;
    request.label = TILESOLVE_LABEL_ROWS;
    open_plain(&source, 2, 3, TILESOLVE_SINGLE, request);
    uint32_t board[6], goal[6];
    tilesolve_problem labelled = {.board = {2, 3, board}, .goal = {2, 3, goal}};
    int boards = 0;
    for (; !next(&source); boards++) {
        assert_ok(tilesolve_check_board(&source.problem.board, NULL));
        assert_ok(tilesolve_problem_label(&source.problem, request.label, board, goal, NULL));
        assert_int_equal(true_solution(&labelled, TILESOLVE_SINGLE).length, source.distance);
    }
    assert_int_equal(boards, 60); /* 6! / (3! 2!) */
    close_source(&source);
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    Source source;
    open_plain(&source, 2, 3, TILESOLVE_SINGLE, range(22, 30, false));
    assert_int_equal(next(&source), TILESOLVE_TOO_LARGE);
    assert_non_null(strstr(source.error.message, "more than 21 moves"));
    tilesolve_scrambler *scrambler;
    tilesolve_problem problem = {.board = source.problem.goal};
    tilesolve_scramble_request empty = range(5, 4, false), fine = range(4, 5, false);
    assert_int_equal(tilesolve_scrambler_new(source.solver, &problem, &empty, &scrambler, NULL),
                     TILESOLVE_BAD_INPUT);
    problem.board.cells = (uint32_t[]){1, 2, 3, 4, 0, 5};
    assert_int_equal(tilesolve_scrambler_new(source.solver, &problem, &fine, &scrambler, NULL),
                     TILESOLVE_BAD_INPUT);
    close_source(&source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unique_boards_run_out_exactly),
        cmocka_unit_test(a_range_is_uniform_by_distance_and_then_by_board),
        cmocka_unit_test(walks_never_undo_a_move),
        cmocka_unit_test(far_boards_of_large_puzzles_have_their_distance),
        cmocka_unit_test(alike_tiles_free_cells_and_walls),
        cmocka_unit_test(labelled_boards_keep_their_tiles),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
