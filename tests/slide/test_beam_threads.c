/* A fixed width gives the same search on any number of threads, whatever the solver did before. */
#include <stdlib.h>
#include <string.h>

#include "support/shuffled.h"

static void compare_threads(int rows, int cols, uint32_t width) {
    Shuffled shuffled;
    shuffle_board(&shuffled, rows, cols, 1);
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, width);
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL));
    char *moves = strdup(result->moves);
    uint64_t nodes = result->nodes;
    for (uint32_t threads = 2; threads <= 3; threads++) {
        tilesolve_set_threads(solver, threads);
        assert_ok(tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL));
        assert_string_equal(result->moves, moves);
        assert_int_equal(result->nodes, nodes);
    }
    free(moves);
    tilesolve_free(solver);
}

static void threads_change_nothing(void **state) {
    (void)state;
    compare_threads(5, 6, 1200);
    compare_threads(3, 4, 3000);
    compare_threads(18, 19, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
