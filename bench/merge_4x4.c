/* Times the library against a plain breadth-first search on the same random 4x4 boards, and checks that they
 * agree. Prints the seconds that each took. */
#include <stdio.h>

#include "os/clock.h"
#include "support/merge_truth.h"

enum { BOARDS = 1000 };

int main(void) {
    static uint32_t cells[BOARDS][16];
    static MergeTruth truths[BOARDS];
    uint64_t seed = 1;
    for (int i = 0; i < BOARDS; i++)
        tilesolve_merge_shuffle(4, 4, &seed, cells[i], NULL);
    double start = clock_seconds();
    for (int i = 0; i < BOARDS; i++)
        truths[i] = true_merge(&(tilesolve_board){4, 4, cells[i]}, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES);
    double middle = clock_seconds();
    tilesolve_solver *solver = tilesolve_new();
    int agreed = 0;
    for (int i = 0; i < BOARDS; i++) {
        const tilesolve_merge_result *result;
        tilesolve_board board = {4, 4, cells[i]};
        agreed += !tilesolve_merge(solver, &board, TILESOLVE_CASCADE, TILESOLVE_ANY_MOVES, &result, NULL) &&
                  result->status == TILESOLVE_OPTIMAL && result->fewest && result->value == truths[i].value &&
                  result->length == truths[i].fewest_moves;
    }
    tilesolve_free(solver);
    printf("%.9f %.9f\n", middle - start, clock_seconds() - middle);
    return agreed != BOARDS;
}
