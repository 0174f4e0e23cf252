/* However a problem's proof is divided, among threads, ranks or runs, it finds the same solutions. */
#include <stdlib.h>
#include <unistd.h>

#include "slide/proof/proof_state.h"
#include "support/testing.h"
#include "support/thread_cluster.h"
#include "support/truth.h"

#define W TILESOLVE_WALL
#define F TILESOLVE_FREE

typedef struct {
    tilesolve_problem problem;
    Truth truth;
    tilesolve_metric metric;
    bool two_ended; /* long enough for a perimeter, and for helpers */
} Case;

/* Rosetta Code's board has two shortest solutions, of 52 moves. A wall beside it changes nothing. */
static const uint32_t WALLED[] = {15, 14, 1, 6, W, 9, 11, 4, 12, W, 0, 10, 7, 3, W, 13, 8, 5, 2, W},
                      WALLED_GOAL[] = {1, 2, 3, 4, W, 5, 6, 7, 8, W, 9, 10, 11, 12, W, 13, 14, 15, 0, W};

/* Project Euler's problem 244. */
static const uint32_t COLOURS[] = {0, 1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2},
                      COLOURS_GOAL[] = {0, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1};

static const uint32_t MIXED[] = {0, 4, 4, 4, 4, W, 4, 4, 4, 4, 4, 1, 3, 4, 2, 1},
                      MIXED_GOAL[] = {1, 2, 1, 3, F, W, F, F, F, F, F, F, F, F, F, F};

enum { CASES = 5 };

static int find_truths(void **state) {
    static Case cases[CASES] = {
        {{.board = {4, 5, WALLED}, .goal = {4, 5, WALLED_GOAL}}, {52, 2, 0}, TILESOLVE_SINGLE, true},
        {{.board = {4, 4, COLOURS}, .goal = {4, 4, COLOURS_GOAL}}, {32, 1, 0}, TILESOLVE_SINGLE, false},
        {{.board = {4, 4, COLOURS}, .goal = {4, 4, COLOURS_GOAL}}, .metric = TILESOLVE_MULTI},
        {{.board = {4, 4, MIXED}, .goal = {4, 4, MIXED_GOAL}}, .metric = TILESOLVE_SINGLE},
        {{.board = {4, 4, MIXED}, .goal = {4, 4, MIXED_GOAL}}, .metric = TILESOLVE_MULTI}};
    for (Case *one = cases; one < cases + CASES; one++)
        if (!one->truth.length)
            one->truth = true_solution(&one->problem, one->metric);
    *state = cases;
    return 0;
}

/* A narrow beam leaves the solutions for the proof to find. */
static tilesolve_solver *solver_for(const Case *one, int threads) {
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_optimal(solver, true);
    tilesolve_set_metric(solver, one->metric);
    tilesolve_set_threads(solver, threads);
    tilesolve_set_width(solver, 1);
    return solver;
}

static bool count_solution(const tilesolve_result *solution, void *context) {
    (void)solution;
    ++*(uint64_t *)context;
    return true;
}

static void assert_lists_the_truth(tilesolve_solver *solver, const Case *one) {
    const tilesolve_result *result;
    uint64_t count = 0;
    bool complete;
    assert_ok(
        tilesolve_problem_solve_all(solver, &one->problem, count_solution, &count, &result, &complete, NULL));
    assert_true(complete && result->status == TILESOLVE_OPTIMAL);
    assert_int_equal(result->length, one->truth.length);
    assert_int_equal(count, one->truth.solutions);
}

typedef struct {
    tilesolve_solver *solver;
    bool seen;
} PerimeterWatch;

static void watch_for_a_perimeter(const tilesolve_progress *progress, void *context) {
    (void)progress;
    PerimeterWatch *watch = context;
    watch->seen |= proof_state(watch->solver)->backward.nodes > 1000;
}

static void threads_list_every_solution(void **state) {
    for (const Case *cases = *state, *one = cases; one < cases + CASES; one++) {
        PerimeterWatch watch = {solver_for(one, 3), false};
        tilesolve_set_progress(watch.solver, watch_for_a_perimeter, &watch);
        assert_lists_the_truth(watch.solver, one);
        assert_true(watch.seen || !one->two_ended);
        tilesolve_free(watch.solver);
    }
}

static void ranks_list_every_solution(void **state) {
    for (const Case *cases = *state, *one = cases; one < cases + CASES; one++) {
        Network network;
        join_solvers(&network,
                     (tilesolve_solver *[]){solver_for(one, 1), solver_for(one, 1), solver_for(one, 2)});
        start_helpers(&network);
        assert_lists_the_truth(network.ranks[LEADER].solver, one);
        close_network(&network);
        assert_true(network.ranks[1].reports || !one->two_ended);
    }
}

static bool stop_in_time(void *context) {
    return --*(int *)context < 0;
}

/* Each run has a new solver, and so no tables and no perimeter. */
static bool resume(const Case *one, const char *path, int run, uint64_t *bound) {
    tilesolve_solver *solver = solver_for(one, 1 + run % 3);
    int polls = 4 << run;
    tilesolve_set_stop(solver, stop_in_time, &polls);
    assert_ok(tilesolve_set_checkpoint(solver, path, NULL));
    const tilesolve_result *result;
    assert_ok(tilesolve_problem_solve(solver, &one->problem, &result, NULL));
    assert_in_range(result->lower_bound, *bound, one->truth.length);
    *bound = result->lower_bound;
    bool proved = result->status == TILESOLVE_OPTIMAL;
    tilesolve_free(solver);
    return proved;
}

static void a_checkpoint_resumes_its_own_problem_alone(void **state) {
    for (const Case *cases = *state, *one = cases; one < cases + CASES; one++) {
        char path[] = "/tmp/tilesolve-test-XXXXXX";
        close(mkstemp(path));
        uint64_t bound = 0;
        int run = 0;
        while (!resume(one, path, run, &bound))
            assert_true(++run < 20);
        assert_true(run > 0 && resume(one, path, 0, &bound));
        const Case *other = &cases[(one - cases + 1) % CASES];
        tilesolve_solver *solver = solver_for(other, 1);
        const tilesolve_result *result;
        assert_ok(tilesolve_set_checkpoint(solver, path, NULL));
        assert_int_equal(tilesolve_problem_solve(solver, &other->problem, &result, NULL),
                         TILESOLVE_BAD_INPUT);
        tilesolve_free(solver);
        unlink(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_list_every_solution),
                                       cmocka_unit_test(ranks_list_every_solution),
                                       cmocka_unit_test(a_checkpoint_resumes_its_own_problem_alone)};
    return cmocka_run_group_tests(tests, find_truths, NULL);
}
