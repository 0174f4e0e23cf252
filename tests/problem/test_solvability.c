/* Solvability, shuffles and first solutions, against breadth-first search and by replay. */
#include "api/solve.h"
#include "problem/problems.h"

/* The length of the first solution, which no search has touched. */
static uint64_t first_length(const tilesolve_problem *problem, uint64_t *lower_bound) {
    tilesolve_solver *solver = tilesolve_new();
    Attempt attempt;
    const tilesolve_result *result;
    assert_ok(attempt_begin_problem(&attempt, solver, problem, false, NULL));
    assert_ok(attempt_conclude(&attempt, problem, &result, NULL));
    if (result->moves)
        assert_true(moves_reach_goal(&problem->board, &problem->goal, result->moves));
    uint64_t length = attempt.best_cost;
    if (lower_bound)
        *lower_bound = result->lower_bound;
    attempt_free(&attempt);
    tilesolve_free(solver);
    return length;
}

static void assert_first_solution(const tilesolve_problem *problem) {
    assert_int_not_equal(first_length(problem, NULL), NO_SOLUTION);
}

static void assert_agrees_with_truth(const tilesolve_problem *problem, int *unsolvable) {
    Truth truth = true_solution(problem, TILESOLVE_SINGLE);
    uint64_t bound, length = first_length(problem, &bound);
    assert_int_equal(is_solvable(problem), truth.length != NO_TRUE_SOLUTION);
    if (truth.length == NO_TRUE_SOLUTION) {
        assert_int_equal(length, NO_SOLUTION);
        ++*unsolvable;
    } else {
        assert_in_range(truth.length, bound, length);
        assert_int_not_equal(length, NO_SOLUTION);
    }
}

static void small_boards_agree_with_breadth_first_search(void **state) {
    (void)state;
    uint64_t seed = 1;
    int unsolvable = 0;
    for (int i = 0; i < 4000; i++) {
        SmallProblem small;
        random_problem(&small, i % 8 ? 7 : 8, &seed);
        assert_agrees_with_truth(&small.problem, &unsolvable);
    }
    assert_in_range(unsolvable, 400, 2000);
}

/* Shapes too large for the generator, but with few boards: several blocks, rings, and rings side by side. */
static void narrow_shapes_agree_with_breadth_first_search(void **state) {
    (void)state;
    static const struct {
        const char *goal;
        int kinds;
    } shapes[] = {{"11=11/10111", 0},         {"11==/1111/=011", 0},      {"111=/1=1=/1110/==11", 0},
                  {"1111/1==1/1101/1===", 3}, {"11111/1=1=1/11110", 2},   {"111==/1=111/111=1/==110", 2},
                  {"11=11/11011/==1==", 0},   {"111=/1=11/1111/0===", 2}, {"111=11/110111", 4}};
    uint64_t seed = 2;
    int unsolvable = 0, cases = 0;
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++)
        for (int round = 0; round < 40; round++, cases++) {
            Case *made = written_case(shapes[shape].goal, shapes[shape].goal);
            int count = made->problem.board.rows * made->problem.board.cols, kinds = shapes[shape].kinds;
            for (int cell = 0; cell < count; cell++)
                if (made->goal[cell] == 1)
                    made->goal[cell] =
                        kinds ? 1 + random_below(&seed, kinds) * !!random_below(&seed, 3) : cell + 1U;
            shuffle_case(made, round % 3 * 25, &seed);
            assert_true(is_solvable(&made->problem));
            uint32_t *first = made->board + random_below(&seed, count),
                     *second = made->board + random_below(&seed, count), tile = *first;
            if (tile != TILESOLVE_WALL && *second != TILESOLVE_WALL)
                *first = *second, *second = tile;
            assert_agrees_with_truth(&made->problem, &unsolvable);
        }
    assert_in_range(unsolvable, cases / 20, cases / 2);
}

static void larger_shuffles_are_solved(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 3000; i++) {
        Recipe recipe = {2 + (int)random_below(&seed, 9), 2 + (int)random_below(&seed, 9), i % 5 * 9,
                         i % 3 ? 0 : (int)random_below(&seed, 100), i % 4 ? 0 : (int)random_below(&seed, 30)};
        assert_first_solution(&random_case(recipe, &seed)->problem);
    }
    static const Recipe large[] = {{30, 30, 10, 0, 0},
                                   {30, 30, 30, 0, 0},
                                   {100, 100, 10, 0, 0},
                                   {100, 100, 35, 50, 3},
                                   {2, 100, 0, 0, 2}};
    for (size_t i = 0; i < sizeof large / sizeof *large; i++)
        assert_first_solution(&random_case(large[i], &seed)->problem);
}

/* With a wall in every square, the core is a long cycle. Staggered walls make cycles that share just one
 * edge. */
static void boards_without_a_square_are_solved(void **state) {
    (void)state;
    static const char *const shapes[] = {"11111/1=1=1/11110",
                                         "111==/1=111/111=1/==110",
                                         "111111/1=1==1/1=1==1/111110",
                                         "1111111/1=1=1=1/1111111/1=1=1=1/1111110",
                                         "11111/1===1/111=1/1=1=1/11110",
                                         "0111111/1=====1/1111111/1=====1/1111111"};
    uint64_t seed = 4;
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++)
        for (int round = 0; round < 50; round++) {
            Case *made = written_case(shapes[shape], shapes[shape]);
            for (int cell = 0; cell < made->problem.board.rows * made->problem.board.cols; cell++)
                if (made->goal[cell] == 1)
                    made->goal[cell] = round % 2 ? cell + 1U : 1 + random_below(&seed, 9);
            shuffle_case(made, round % 3 * 10, &seed);
            assert_first_solution(&made->problem);
        }
}

static void shuffles_are_uniform_over_what_moves_can_reach(void **state) {
    (void)state;
    static const char *const starts[] = {"12=45/30678", "123/4=5/670", "112/220/1==", "123=/4560/=7=8",
                                         "12=3/40=5"};
    enum { MOST_BOARDS = 1000, DRAWS_A_BOARD = 40 };
    uint64_t seed = 5;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        Case *made = written_case(starts[i], starts[i]);
        size_t bytes = sizeof(uint32_t) * made->problem.board.rows * made->problem.board.cols;
        made->goal[0] = 99;
        size_t reachable = true_solution(&made->problem, TILESOLVE_SINGLE).boards, found = 0;
        assert_in_range(reachable, 2, MOST_BOARDS);
        static uint32_t boards[MOST_BOARDS + 1][MOST_PROBLEM_CELLS];
        int counts[MOST_BOARDS + 1] = {0};
        for (size_t draw = 0; draw < DRAWS_A_BOARD * reachable; draw++) {
            assert_ok(tilesolve_problem_shuffle(&made->problem.board, &seed, boards[found], NULL));
            size_t same = 0;
            while (memcmp(boards[same], boards[found], bytes) != 0)
                same++;
            counts[same]++;
            found += same == found;
            assert_true(found <= reachable);
        }
        assert_int_equal(found, reachable);
        double chi_squared = 0;
        for (size_t board = 0; board < found; board++)
            chi_squared +=
                (counts[board] - DRAWS_A_BOARD) * (counts[board] - DRAWS_A_BOARD) / (double)DRAWS_A_BOARD;
        assert_true(chi_squared < 1.3 * (double)found + 30);
    }
}

static void assert_reason(const char *board, const char *goal, int cell, const char *words) {
    bool solvable = true;
    tilesolve_error reason;
    assert_ok(tilesolve_problem_is_solvable(&written_case(board, goal)->problem, &solvable, &reason, NULL));
    assert_false(solvable);
    if (!strstr(reason.message, words))
        fail_msg("%s", reason.message);
    if (cell >= 0)
        assert_int_equal(reason.cell, cell);
}

static void unsolvable_boards_are_explained(void **state) {
    (void)state;
    assert_reason("213/456/780", NULL, -1, "the parity is wrong: two tiles");
    assert_reason("213/4=6/780", NULL, -1, "the 7 tiles on the ring");
    assert_reason("21=45/67=90", NULL, 0, "tile 2, at row 1, column 1, must move");
    assert_reason("42=15/67890", NULL, -1, "can never get to row 1, column ");
    assert_reason("11=22/11302", "12=12/11302", -1, "too few of tile ");
    assert_reason("213=7/45608", "123=7/45608", -1, "two of its 5 tiles");
}

static void a_free_cell_may_lie_on_a_wall(void **state) {
    (void)state;
    assert_true(is_solvable(&written_case("168/452/=30", "123/?5?/?80")->problem));
    assert_ok(tilesolve_problem_verify(&written_case("168/452/=30", "123/456/?80")->problem,
                                       "LUURDDLUURDDLURD", NULL));
    assert_int_equal(tilesolve_problem_check(&written_case("168/452/730", "123/456/=?0")->problem, NULL),
                     TILESOLVE_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_breadth_first_search),
        cmocka_unit_test(narrow_shapes_agree_with_breadth_first_search),
        cmocka_unit_test(larger_shuffles_are_solved),
        cmocka_unit_test(boards_without_a_square_are_solved),
        cmocka_unit_test(shuffles_are_uniform_over_what_moves_can_reach),
        cmocka_unit_test(a_free_cell_may_lie_on_a_wall),
        cmocka_unit_test(unsolvable_boards_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
