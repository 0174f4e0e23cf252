#include "slide/beam/large/large_pass.h"

#include "slide/beam/corner.h"
#include "slide/beam/large/finish.h"
#include "slide/beam/large/roam.h"
#include "slide/beam/lines.h"

/* The networks do far better than a roam on thin boards. Where one nearly holds the board, earlier ends are
 * tried too. */
enum { LINES_NEARLY_HELD = 4 };

/* A move of the finish gets this many times the time of one of the roam. */
#define FINISH_WEIGHT 4.0

static void roam_and_finish(Searcher *searcher, const LargePass *pass, Puzzle *board, int final_spread,
                            double seconds, Path *path) {
    double deadline = effort_now(searcher->effort) + seconds;
    double roamed = MAX(spread_of(sum_offsets(board)) - final_spread, 1);
    Roam rough = {.weights = pass->weights, .position = board, .final_spread = final_spread};
    roam(searcher, &rough, seconds * roamed / (roamed + (pass->network ? FINISH_WEIGHT : 1) * final_spread));
    Path middle = {0};
    if (pass->network && !rough.ran_out)
        finish_by_blocks(searcher, pass->network, board, deadline - effort_now(searcher->effort), &middle);
    else
        solve_by_lines(board, &middle);
    *path = rough.ends[0];
    path_append(path, middle.moves, middle.length);
    path_reverse(&rough.ends[1]);
    path_append(path, rough.ends[1].moves, rough.ends[1].length);
    path->failed |= middle.failed || rough.ends[1].failed;
    path_free(&middle);
    path_free(&rough.ends[1]);
}

static Path solve_with_spread(Searcher *searcher, const LargePass *pass, int final_spread, double seconds) {
    const Puzzle *puzzle = pass->puzzle;
    Cornered cornered;
    Path path = {
        .failed = !corner_puzzle(&cornered, puzzle, pass->view | (puzzle->rows > puzzle->cols) * TRANSPOSED)};
    if (!path.failed) {
        roam_and_finish(searcher, pass, &cornered.puzzle, final_spread, seconds, &path);
        uncorner_path(&cornered, &path);
    }
    puzzle_free(&cornered.puzzle);
    return path;
}

static int count_spreads(const LargePass *pass) {
    int rows = MIN(pass->puzzle->rows, pass->puzzle->cols),
        cols = MAX(pass->puzzle->rows, pass->puzzle->cols);
    if (!pass->network || rows >= THINNEST_THICK || cols <= pass->network->side ||
        cols > 2 * pass->network->side)
        return 1;
    return cols > pass->network->side + LINES_NEARLY_HELD ? 2 : 4;
}

Path run_large_pass(Searcher *searcher, const LargePass *pass, double seconds) {
    static const int thin_spreads[] = {ONE_SPREAD * 7 / 2, ONE_SPREAD * 5, ONE_SPREAD * 13 / 2,
                                       ONE_SPREAD * 20};
    if (pass->final_spread)
        return solve_with_spread(searcher, pass, pass->final_spread, seconds);
    int count = count_spreads(pass);
    if (count == 1)
        return solve_with_spread(searcher, pass, pass->network ? SPREAD_FOR_BLOCKS : SPREAD_FOR_LINES,
                                 seconds);
    double deadline = effort_now(searcher->effort) + seconds;
    Path best = {0};
    for (int i = 0; i < count && (i == 0 || !effort_spent(searcher->effort)); i++) {
        Path path = solve_with_spread(searcher, pass, thin_spreads[i],
                                      (deadline - effort_now(searcher->effort)) / (count - i));
        keep_better_path(&best, &path, searcher->metric);
    }
    return best;
}
