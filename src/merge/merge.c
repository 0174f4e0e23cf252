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
    POLISH_WIDTH =
        1024,       /* of the one pass that shortens an answer, when the fewest moves are not asked for */
    FEW_MOVES = 10, /* a limit that leaves at most a million positions: narrow passes only delay the proof */
    FEW_CELLS = 16  /* the fewest moves are always proved */
};

/* No move changes the tiles' sum, so its top bit bounds every tile. A limit on the moves may bound it lower.
 */
static void set_first_bounds(Quest *quest) {
    const tilesolve_board *board = quest->board;
    Tally tally = {0};
    uint32_t sum = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        int level = level_of(board->cells[cell]);
        tally.count[level]++;
        tally.top = MAX(tally.top, level);
        sum += board->cells[cell];
    }
    quest->bound = level_of(sum);
    while (moves_needed(&tally, quest->bound, quest->rule, MAX(board->rows, board->cols)) > quest->max_moves)
        quest->bound--;
    quest_improve(quest, tally.top, 0);
}

static uint32_t wider(const Quest *quest, uint32_t width, uint32_t widest) {
    quest_report(quest, TILESOLVE_SEARCHING);
    return width > widest / WIDENING || quest->max_moves <= FEW_MOVES ? widest : width * WIDENING;
}

static void find_largest_tile(Quest *quest, uint32_t widest) {
    for (uint32_t width = MIN(FIRST_WIDTH, widest);; width = wider(quest, width, widest)) {
        int before = quest->best;
        SweepEnd end = sweep(quest, LARGER_TILE, width);
        if (end == SWEEP_COMPLETE) {
            quest->bound = quest->best;
            /* Under a move limit, the pass skipped positions that could only equal the old tile. */
            quest->fewest |= quest->best > before || quest->max_moves == TILESOLVE_ANY_MOVES;
        }
        if (end != SWEEP_PARTIAL || width == widest || quest->best == quest->bound)
            return;
    }
}

static void find_fewer_moves(Quest *quest, uint32_t widest) {
    for (uint32_t width = MIN(POLISH_WIDTH, widest);; width = wider(quest, width, widest)) {
        SweepEnd end = sweep(quest, FEWER_MOVES, width);
        quest->fewest = end == SWEEP_COMPLETE;
        if (end != SWEEP_PARTIAL || width == widest)
            return;
    }
}

static void search(Quest *quest) {
    const Settings *settings = &quest->solver->settings;
    uint32_t widest = settings->width ? settings->width : UINT32_MAX;
    search_small_board(quest);
    if (!quest->out_of_memory && quest->best < quest->bound)
        find_largest_tile(quest, widest);
    if (quest->out_of_memory || quest->fewest || effort_spent(&quest->effort))
        return;
    bool prove = settings->optimal || quest->board->rows * quest->board->cols <= FEW_CELLS;
    find_fewer_moves(quest, prove ? widest : MIN(widest, POLISH_WIDTH));
}

static tilesolve_code replay(const Quest *quest, tilesolve_error *error) {
    const tilesolve_board *board = quest->board;
    int count = board->rows * board->cols;
    uint32_t cells[MAX_MERGE_CELLS], largest = 0;
    memcpy(cells, board->cells, count * sizeof *cells);
    for (const char *letter = quest->moves; *letter; letter++)
        push_cells(cells, board->rows, board->cols, quest->rule, *letter);
    for (int cell = 0; cell < count; cell++)
        largest = MAX(largest, cells[cell]);
    if (largest != tile_of(quest->best) || quest->best > quest->bound || quest->length > quest->max_moves)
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
    Quest quest = {.solver = solver,
                   .board = board,
                   .rule = rule,
                   .max_moves = max_moves,
                   .effort = effort_begin(settings, seconds)};
    set_first_bounds(&quest);
    if (!quest.out_of_memory && quest.best < quest.bound)
        search(&quest);
    code = quest.out_of_memory ? fail_no_memory(error) : replay(&quest, error);
    if (code)
        return code;
    solver->merge_result =
        (tilesolve_merge_result){.status = quest.best == quest.bound ? TILESOLVE_OPTIMAL : TILESOLVE_SOLVED,
                                 .fewest = quest.fewest,
                                 .moves = quest.moves,
                                 .length = quest.length,
                                 .value = tile_of(quest.best),
                                 .upper_bound = tile_of(quest.bound),
                                 .nodes = quest.nodes,
                                 .seconds = effort_search_seconds(&quest.effort)};
    *result = &solver->merge_result;
    return TILESOLVE_OK;
}
