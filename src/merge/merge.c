/* board -> upper bound -> the largest tile -> fewer moves -> replay -> result */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "merge/beam_pass.h"
#include "merge/bfs_4x4.h"
#include "merge/rules.h"
#include "merge/tile_counts.h"

#define DEFAULT_SECONDS 10.0

enum {
    FIRST_WIDTH = 16,
    WIDENING = 4,
    SHORTENING_WIDTH =
        1024,       /* of the one pass that shortens an answer, when the fewest moves are not asked for */
    FEW_MOVES = 10, /* a limit that leaves at most a million positions: narrow passes only delay the proof */
    FEW_CELLS = 16  /* the fewest moves are always proved */
};

/* No move changes the tiles' sum, so its top bit bounds every tile. A limit on the moves may bound it lower.
 */
static void set_first_bounds(MergeAttempt *attempt) {
    const tilesolve_board *board = attempt->board;
    TileCounts counts = {0};
    uint32_t sum = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        int level = level_of(board->cells[cell]);
        counts.of_level[level]++;
        counts.top = MAX(counts.top, level);
        sum += board->cells[cell];
    }
    attempt->bound = level_of(sum);
    while (moves_needed(&counts, attempt->bound, attempt->rule, MAX(board->rows, board->cols)) >
           attempt->max_moves)
        attempt->bound--;
    merge_attempt_improve(attempt, counts.top, 0);
}

static uint32_t wider(const MergeAttempt *attempt, uint32_t width, uint32_t widest) {
    merge_attempt_report(attempt, TILESOLVE_SEARCHING);
    return width > widest / WIDENING || attempt->max_moves <= FEW_MOVES ? widest : width * WIDENING;
}

static void find_largest_tile(MergeAttempt *attempt, uint32_t widest) {
    for (uint32_t width = MIN(FIRST_WIDTH, widest);; width = wider(attempt, width, widest)) {
        int before = attempt->best;
        PassEnd end = run_beam_pass(attempt, LARGER_TILE, width);
        if (end == PASS_COMPLETE) {
            attempt->bound = attempt->best;
            /* Under a move limit, the pass skipped positions that could only equal the old tile. */
            attempt->fewest |= attempt->best > before || attempt->max_moves == TILESOLVE_ANY_MOVES;
        }
        if (end != PASS_PARTIAL || width == widest || attempt->best == attempt->bound)
            return;
    }
}

static void find_fewer_moves(MergeAttempt *attempt, uint32_t widest) {
    for (uint32_t width = MIN(SHORTENING_WIDTH, widest);; width = wider(attempt, width, widest)) {
        PassEnd end = run_beam_pass(attempt, FEWER_MOVES, width);
        attempt->fewest = end == PASS_COMPLETE;
        if (end != PASS_PARTIAL || width == widest)
            return;
    }
}

static void search(MergeAttempt *attempt) {
    const Settings *settings = &attempt->solver->settings;
    uint32_t widest = settings->width ? settings->width : UINT32_MAX;
    bfs_4x4(attempt);
    if (!attempt->out_of_memory && attempt->best < attempt->bound)
        find_largest_tile(attempt, widest);
    if (attempt->out_of_memory || attempt->fewest || effort_spent(&attempt->effort))
        return;
    bool prove = settings->optimal || attempt->board->rows * attempt->board->cols <= FEW_CELLS;
    find_fewer_moves(attempt, prove ? widest : MIN(widest, SHORTENING_WIDTH));
}

static tilesolve_code replay(const MergeAttempt *attempt, tilesolve_error *error) {
    const tilesolve_board *board = attempt->board;
    int count = board->rows * board->cols;
    uint32_t cells[MAX_MERGE_CELLS], largest = 0;
    memcpy(cells, board->cells, count * sizeof *cells);
    for (const char *letter = attempt->moves; *letter; letter++)
        push_cells(cells, board->rows, board->cols, attempt->rule, *letter);
    for (int cell = 0; cell < count; cell++)
        largest = MAX(largest, cells[cell]);
    if (largest != tile_of(attempt->best) || attempt->best > attempt->bound ||
        attempt->length > attempt->max_moves)
        return fail_with(error, TILESOLVE_INTERNAL_ERROR, "an answer failed its replay");
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_merge(tilesolve_solver *solver, const tilesolve_board *board, tilesolve_rule rule,
                               uint32_t max_moves, const tilesolve_merge_result **result,
                               tilesolve_error *error) {
    if (!solver)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no solver was given");
    tilesolve_code code = check_merge_position(board, rule, error);
    if (code)
        return code;
    const Settings *settings = &solver->settings;
    double seconds = settings->width ? INFINITY : settings->seconds > 0 ? settings->seconds : DEFAULT_SECONDS;
    MergeAttempt attempt = {.solver = solver,
                            .board = board,
                            .rule = rule,
                            .max_moves = max_moves,
                            .effort = effort_begin(settings, seconds)};
    set_first_bounds(&attempt);
    if (!attempt.out_of_memory && attempt.best < attempt.bound)
        search(&attempt);
    code = attempt.out_of_memory ? fail_no_memory(error) : replay(&attempt, error);
    if (code)
        return code;
    if (attempt.reached_cap && !(attempt.best == attempt.bound && attempt.fewest))
        effort_warn(&attempt.effort, "the search reached %s, so there may be %s",
                    settings->memory ? "the memory cap" : "the end of free memory",
                    attempt.best < attempt.bound ? "a larger tile" : "a shorter way to this tile");
    solver->merge_result = (tilesolve_merge_result){
        .status = attempt.best == attempt.bound ? TILESOLVE_OPTIMAL : TILESOLVE_SOLVED,
        .fewest = attempt.fewest,
        .moves = attempt.moves,
        .length = attempt.length,
        .value = tile_of(attempt.best),
        .upper_bound = tile_of(attempt.bound),
        .nodes = attempt.nodes,
        .seconds = effort_search_seconds(&attempt.effort)};
    *result = &solver->merge_result;
    return TILESOLVE_OK;
}
