/* Reviews of sliding games, against breadth-first distances. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "learn/meeting.h"
#include "support/testing.h"
#include "support/truth.h"
#include "tilesolve.h"

enum { MOST_CELLS = 100, LONGEST_GAME = 400 };

typedef uint64_t (*Distance)(const tilesolve_problem *problem, tilesolve_metric metric, void *context);

static tilesolve_solver *solver_for(tilesolve_metric metric) {
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_metric(solver, metric);
    tilesolve_set_optimal(solver, true);
    return solver;
}

static size_t move_letters(const char *moves, tilesolve_metric metric) {
    return metric == TILESOLVE_MULTI ? strspn(moves, (char[]){*moves, '\0'}) : 1;
}

static tilesolve_problem after_letters(const tilesolve_problem *problem, const char *moves, size_t count,
                                       uint32_t *cells) {
    char *played = strdup(moves);
    played[count] = '\0';
    assert_ok(tilesolve_problem_apply(&problem->board, played, cells, NULL));
    free(played);
    tilesolve_problem later = *problem;
    later.board.cells = cells;
    return later;
}

static void check_line(const tilesolve_problem *problem, const char *line, tilesolve_metric metric,
                       uint64_t length) {
    assert_true(moves_reach_goal(&problem->board, &problem->goal, line));
    assert_int_equal(tilesolve_count_moves(line, metric), length);
}

/* Every move's cost, and every line, must be as the true distances say. */
static void check_review(tilesolve_solver *solver, tilesolve_metric metric, const tilesolve_problem *problem,
                         const char *moves, Distance distance, void *context) {
    const tilesolve_review_result *result;
    assert_ok(tilesolve_review(solver, problem, moves, &result, NULL));
    assert_int_equal(result->status, TILESOLVE_OPTIMAL);
    uint64_t before = distance(problem, metric, context), move = 0, lost = 0;
    assert_int_equal(result->best, before);
    assert_int_equal(result->lower_bound, before);
    check_line(problem, result->moves, metric, before);
    const tilesolve_loss *loss = result->losses, *end = loss + result->loss_count;
    uint32_t cells[2][MOST_CELLS];
    tilesolve_problem here = *problem;
    for (size_t offset = 0, count; moves[offset]; offset += count) {
        count = move_letters(moves + offset, metric);
        tilesolve_problem next = after_letters(&here, moves + offset, count, cells[++move % 2]);
        uint64_t after = distance(&next, metric, context);
        if (after >= before) {
            assert_true(loss < end && loss->proved && loss->move == move && loss->offset == offset);
            assert_int_equal(loss->cost, 1 + after - before);
            assert_true(strlen(loss->played) == count && !strncmp(loss->played, moves + offset, count));
            assert_int_equal(strlen(loss->better), before ? move_letters(loss->line, metric) : 0);
            assert_int_equal(strncmp(loss->better, loss->line, strlen(loss->better)), 0);
            check_line(&here, loss->line, metric, before);
            lost += loss++->cost;
        }
        here = next;
        before = after;
    }
    assert_ptr_equal(loss, end);
    check_line(&here, result->finish, metric, before);
    assert_int_equal(result->played, move);
    assert_int_equal(result->length - result->best, lost);
}

static void random_game(const tilesolve_board *board, size_t length, uint64_t *seed, char *moves) {
    uint32_t cells[MOST_CELLS];
    size_t count = 0;
    for (size_t tries = 0; count < length && tries < 100 * length; tries++) {
        memcpy(moves + count, (char[]){"UDLR"[random_below(seed, 4)], '\0'}, 2);
        count += !tilesolve_problem_apply(board, moves, cells, NULL);
    }
    moves[count] = '\0';
}

static uint64_t distance_by_rank(const tilesolve_problem *problem, tilesolve_metric metric, void *distances) {
    (void)metric;
    return ((const uint8_t *)distances)[rank_of_permutation(problem->board.cells, 9)];
}

/* Goes on for as long as there is a neighbour that no game has visited. Returns the boards visited. */
static size_t game_through_new_boards(const tilesolve_board *start, bool *visited, tilesolve_metric metric,
                                      char *moves) {
    static const char *const steps[] = {"U", "L", "D", "R", "UU", "LL", "DD", "RR"};
    uint32_t cells[9], next[9];
    memcpy(cells, start->cells, sizeof cells);
    size_t boards = 1;
    char *end = moves;
    for (int step = 0; step < (metric == TILESOLVE_MULTI ? 8 : 4) && end < moves + LONGEST_GAME - 2; step++) {
        if ((metric == TILESOLVE_MULTI && end > moves && end[-1] == *steps[step]) ||
            tilesolve_apply(&(tilesolve_board){3, 3, cells}, steps[step], next, NULL) ||
            visited[rank_of_permutation(next, 9)])
            continue;
        visited[rank_of_permutation(next, 9)] = true;
        memcpy(cells, next, sizeof cells);
        end += sprintf(end, "%s", steps[step]);
        boards++;
        step = -1;
    }
    *end = '\0';
    return boards;
}

static void every_3x3_board(void **state) {
    (void)state;
    uint32_t cells[9], goal[9] = {1, 2, 3, 4, 5, 6, 7, 8, 0};
    tilesolve_problem problem = {.board = {3, 3, cells}, .goal = {3, 3, goal}};
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        tilesolve_solver *solver = solver_for(metric);
        uint8_t *distances = true_distances(&problem.goal, metric);
        bool *visited = calloc(factorial(9), sizeof *visited);
        size_t boards = 0;
        for (size_t rank = 0; rank < factorial(9); rank++) {
            if (distances[rank] == UNREACHABLE || visited[rank])
                continue;
            char moves[LONGEST_GAME + 1];
            visited[rank] = true;
            permutation_at(rank, 9, cells);
            boards += game_through_new_boards(&problem.board, visited, metric, moves);
            check_review(solver, metric, &problem, moves, distance_by_rank, distances);
        }
        assert_int_equal(boards, 181440);
        free(visited);
        free(distances);
        tilesolve_free(solver);
    }
}

static uint64_t distance_by_meeting(const tilesolve_problem *problem, tilesolve_metric metric, void *ball) {
    (void)metric;
    return meeting_distance(ball, problem->board.cells);
}

/* A random start, and then a quick solution. */
static void seeded_3x4_games(void **state) {
    (void)state;
    uint32_t cells[12], middle[12], goal[12];
    tilesolve_problem problem = {.board = {3, 4, cells}, .goal = {3, 4, goal}};
    uint64_t seed = 1;
    for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
        assert_ok(tilesolve_make_goal(metric ? TILESOLVE_SNAIL : TILESOLVE_BLANK_LAST, 3, 4, goal, NULL));
        tilesolve_solver *solver = solver_for(metric), *player = tilesolve_new();
        tilesolve_set_width(player, 1);
        Ball ball = ball_round_goal(goal, metric);
        for (int game = 0; game < 3; game++) {
            char moves[LONGEST_GAME + 1];
            const tilesolve_result *quick;
            assert_ok(tilesolve_shuffle(&problem.goal, &seed, cells, NULL));
            random_game(&problem.board, 12, &seed, moves);
            tilesolve_problem later = after_letters(&problem, moves, strlen(moves), middle);
            assert_ok(tilesolve_problem_solve(player, &later, &quick, NULL));
            assert_in_range(strlen(quick->moves), 0, LONGEST_GAME - 12);
            memcpy(moves + 12, quick->moves, strlen(quick->moves) + 1);
            check_review(solver, metric, &problem, moves, distance_by_meeting, &ball);
        }
        ball_free(&ball);
        tilesolve_free(player);
        tilesolve_free(solver);
    }
}

static uint64_t distance_by_search(const tilesolve_problem *problem, tilesolve_metric metric, void *context) {
    (void)context;
    return (uint64_t)true_solution(problem, metric).length;
}

static void alike_tiles_free_cells_and_walls(void **state) {
    (void)state;
    uint64_t seed = 2;
    tilesolve_solver *solvers[] = {solver_for(TILESOLVE_SINGLE), solver_for(TILESOLVE_MULTI)};
    int unsolvable = 0;
    for (int round = 0; round < 400; round++) {
        tilesolve_metric metric = round % 2;
        SmallProblem small;
        char moves[LONGEST_GAME + 1];
        random_problem(&small, 7, &seed);
        random_game(&small.problem.board, 10, &seed, moves);
        if (true_solution(&small.problem, metric).length != NO_TRUE_SOLUTION) {
            check_review(solvers[metric], metric, &small.problem, moves, distance_by_search, NULL);
            continue;
        }
        const tilesolve_review_result *result;
        assert_ok(tilesolve_review(solvers[metric], &small.problem, moves, &result, NULL));
        assert_true(result->status == TILESOLVE_UNSOLVABLE && !result->moves && !result->loss_count);
        unsolvable++;
    }
    assert_in_range(unsolvable, 1, 200);
    tilesolve_free(solvers[0]);
    tilesolve_free(solvers[1]);
}

static void labels(void **state) {
    (void)state;
    uint32_t cells[8], goal[8] = {1, 2, 3, 4, 5, 6, 7, 0}, board_labels[8], goal_labels[8];
    tilesolve_problem plain = {.board = {2, 4, cells}, .goal = {2, 4, goal}};
    tilesolve_problem labelled = {.board = {2, 4, board_labels}, .goal = {2, 4, goal_labels}};
    uint64_t seed = 3;
    for (int round = 0; round < 12; round++) {
        tilesolve_metric metric = round % 2;
        tilesolve_solver *solver = solver_for(metric);
        char moves[LONGEST_GAME + 1];
        assert_ok(tilesolve_shuffle(&plain.goal, &seed, cells, NULL));
        assert_ok(tilesolve_problem_label(&plain, round % 3, board_labels, goal_labels, NULL));
        random_game(&plain.board, 20, &seed, moves);
        check_review(solver, metric, &labelled, moves, distance_by_search, NULL);
        tilesolve_free(solver);
    }
}

static void losses_without_proof_come_with_a_line(void **state) {
    (void)state;
    uint32_t cells[36], later[36], goal[36];
    tilesolve_problem problem = {.board = {6, 6, cells}, .goal = {6, 6, goal}};
    uint64_t seed = 4, lost = 0;
    char moves[LONGEST_GAME + 1];
    assert_ok(tilesolve_make_goal(TILESOLVE_BLANK_LAST, 6, 6, goal, NULL));
    assert_ok(tilesolve_shuffle(&problem.goal, &seed, cells, NULL));
    random_game(&problem.board, 40, &seed, moves);
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 4);
    const tilesolve_review_result *result;
    assert_ok(tilesolve_review(solver, &problem, moves, &result, NULL));
    assert_int_equal(result->status, TILESOLVE_SOLVED);
    assert_true(result->loss_count > 0 && !result->unreviewed);
    for (const tilesolve_loss *loss = result->losses; loss < result->losses + result->loss_count; loss++) {
        tilesolve_problem here = after_letters(&problem, moves, loss->offset, later);
        assert_false(loss->proved);
        assert_true(moves_reach_goal(&here.board, &here.goal, loss->line));
        assert_true(strlen(loss->line) + loss->cost <= result->length - loss->offset);
        assert_string_not_equal(loss->better, loss->played);
        lost += loss->cost;
    }
    assert_true(lost <= result->length - result->best);
    tilesolve_free(solver);
}

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

static void a_stopped_review_says_what_it_left_out(void **state) {
    (void)state;
    uint32_t cells[25], goal[25];
    tilesolve_problem problem = {.board = {5, 5, cells}, .goal = {5, 5, goal}};
    uint64_t seed = 5;
    char moves[LONGEST_GAME + 1];
    assert_ok(tilesolve_make_goal(TILESOLVE_BLANK_LAST, 5, 5, goal, NULL));
    assert_ok(tilesolve_shuffle(&problem.goal, &seed, cells, NULL));
    random_game(&problem.board, 30, &seed, moves);
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_stop(solver, stop_at_once, NULL);
    const tilesolve_review_result *result;
    assert_ok(tilesolve_review(solver, &problem, moves, &result, NULL));
    assert_true(result->status == TILESOLVE_SOLVED && result->unreviewed == 30 && !result->loss_count);
    check_line(&problem, result->moves, TILESOLVE_SINGLE, result->best);
    tilesolve_free(solver);
}

static void the_solvers_own_answer_can_be_reviewed(void **state) {
    (void)state;
    tilesolve_problem problem = {.board = {3, 3, (uint32_t[]){8, 6, 7, 2, 5, 4, 3, 0, 1}}};
    tilesolve_solver *solver = tilesolve_new();
    const tilesolve_result *solved;
    const tilesolve_review_result *result;
    tilesolve_error error;
    assert_ok(tilesolve_problem_solve(solver, &problem, &solved, NULL));
    assert_ok(tilesolve_review(solver, &problem, solved->moves, &result, NULL));
    assert_true(result->length == 31 && result->best == 31 && !result->loss_count && !*result->finish);
    assert_int_equal(tilesolve_review(solver, &problem, "UDD", &result, &error), TILESOLVE_WRONG_MOVES);
    assert_non_null(strstr(error.message, "move 3"));
    assert_int_equal(tilesolve_review(solver, &problem, NULL, &result, NULL), TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_review(solver, NULL, "", &result, NULL), TILESOLVE_BAD_INPUT);
    tilesolve_free(solver);
}

static void moves_backward_undo_moves_forward(void **state) {
    (void)state;
    uint64_t seed = 6;
    for (int round = 0; round < 200; round++) {
        SmallProblem small;
        char moves[LONGEST_GAME + 1];
        uint32_t cells[MOST_CELLS];
        random_problem(&small, MOST_OPEN_CELLS, &seed);
        random_game(&small.problem.board, 25, &seed, moves);
        tilesolve_board end = after_letters(&small.problem, moves, strlen(moves), cells).board;
        assert_ok(tilesolve_apply_backward(&end, moves, cells, NULL));
        assert_memory_equal(cells, small.board, sizeof *cells * end.rows * end.cols);
    }
    uint32_t cells[4];
    tilesolve_board walled = {2, 2, (uint32_t[]){1, TILESOLVE_WALL, 2, 0}};
    tilesolve_error error;
    assert_int_equal(tilesolve_apply_backward(&walled, "RR", cells, &error), TILESOLVE_WRONG_MOVES);
    assert_string_equal(error.message, "move 1 (R) would have to start off the board");
    assert_int_equal(tilesolve_apply_backward(&walled, "D", cells, &error), TILESOLVE_WRONG_MOVES);
    assert_string_equal(error.message, "move 1 (D) would have to start in a wall");
    assert_int_equal(tilesolve_apply_backward(&walled, "Rx", cells, NULL), TILESOLVE_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_board),
        cmocka_unit_test(seeded_3x4_games),
        cmocka_unit_test(alike_tiles_free_cells_and_walls),
        cmocka_unit_test(labels),
        cmocka_unit_test(losses_without_proof_come_with_a_line),
        cmocka_unit_test(a_stopped_review_says_what_it_left_out),
        cmocka_unit_test(the_solvers_own_answer_can_be_reviewed),
        cmocka_unit_test(moves_backward_undo_moves_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
