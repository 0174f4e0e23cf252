/* Solves the boards in its argument. It compiles as C or C++:
 *
 *     cc solve.c $(pkg-config --cflags --libs tilesolve) -o solve && ./solve '1 2 3/4 0 6/7 5 8' */
#include <stdio.h>
#include <string.h>

#include <tilesolve.h>

static tilesolve_code solve_each(tilesolve_reader *reader, tilesolve_solver *solver, tilesolve_error *error) {
    for (;;) {
        const tilesolve_board *board;
        tilesolve_code code = tilesolve_read_board(reader, &board, error);
        if (code || !board)
            return code;
        const tilesolve_result *result;
        code = tilesolve_solve(solver, board, NULL, &result, error);
        if (code)
            return code;
        if (result->status == TILESOLVE_UNSOLVABLE)
            puts("unsolvable");
        else
            printf("%s (%s)\n", result->moves,
                   result->status == TILESOLVE_OPTIMAL ? "shortest" : "best found");
    }
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "1 2 3/4 0 6/7 5 8";
    tilesolve_reader *reader = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, text, strlen(text));
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_error error = {TILESOLVE_NO_MEMORY, -1, 0, "out of memory"};
    tilesolve_code code = error.code;
    if (reader && solver) {
        tilesolve_set_time(solver, 0.1);
        code = solve_each(reader, solver, &error);
    }
    if (code)
        fprintf(stderr, "%s\n", error.message);
    tilesolve_free(solver);
    tilesolve_reader_free(reader);
    return code ? 1 : 0;
}
