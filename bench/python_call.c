/* python_call [TEXT]: prints the seconds that one call on an easy board takes in C, or that reading and
 * solving the text takes. For figures_python.py. */
#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "tilesolve.h"

enum { CALLS = 5000 };

static tilesolve_code solve_cells(tilesolve_solver *solver) {
    const tilesolve_board board = {3, 3, (const uint32_t[]){1, 2, 3, 4, 0, 6, 7, 5, 8}};
    const tilesolve_result *result;
    return tilesolve_solve(solver, &board, NULL, &result, NULL);
}

static tilesolve_code solve_text(tilesolve_solver *solver, const char *text) {
    tilesolve_reader *reader = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, text, strlen(text));
    const tilesolve_problem *problem;
    const tilesolve_result *result;
    tilesolve_code code = reader ? tilesolve_read_problem(reader, &problem, NULL) : TILESOLVE_NO_MEMORY;
    if (!code)
        code = tilesolve_problem_solve(solver, problem, &result, NULL);
    tilesolve_reader_free(reader);
    return code;
}

int main(int argc, char **argv) {
    tilesolve_solver *solver = tilesolve_new();
    if (!solver)
        return 1;
    tilesolve_set_threads(solver, 0);
    tilesolve_code code = TILESOLVE_OK;
    double start = clock_seconds();
    for (int call = 0; call < CALLS && !code; call++)
        code = argc > 1 ? solve_text(solver, argv[1]) : solve_cells(solver);
    printf("%g\n", (clock_seconds() - start) / CALLS);
    tilesolve_free(solver);
    return code != TILESOLVE_OK;
}
