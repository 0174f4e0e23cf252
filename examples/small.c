/* Solves a shuffled board, 3x3 unless another side is given. It uses no reader, so linked with the static
 * library of `make NETWORKS=none` it shows how small a program can be. */
#include <stdio.h>
#include <stdlib.h>

#include <tilesolve.h>

int main(int argc, char **argv) {
    static uint32_t goal[TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE],
        cells[TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE];
    int32_t side = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 3;
    uint64_t seed = 1;
    const tilesolve_result *result;
    tilesolve_error error = {.message = "out of memory"};
    tilesolve_solver *solver = tilesolve_new();
    if (solver)
        tilesolve_set_time(solver, 0.1);
    bool failed = !solver || tilesolve_make_goal(TILESOLVE_BLANK_LAST, side, side, goal, &error) ||
                  tilesolve_shuffle(&(tilesolve_board){side, side, goal}, &seed, cells, &error) ||
                  tilesolve_solve(solver, &(tilesolve_board){side, side, cells}, NULL, &result, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        puts(result->moves);
    tilesolve_free(solver);
    return failed;
}
