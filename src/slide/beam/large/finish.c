/* Where the blocks fall matters as much as how wide their beams are. So a part of the effort goes into trying
 * layouts, which the network judges with no search, and a part into solving across the seams again. */
#include "slide/beam/large/finish.h"

#include "base/random.h"
#include "slide/beam/beam.h"
#include "slide/beam/corner.h"
#include "slide/beam/large/bands.h"
#include "slide/beam/network_search.h"
#include "slide/beam/segment.h"

/* A layout costs about a fifth of this much width. */
enum { WIDTH_A_LAYOUT = 30, MOST_LAYOUTS = 200 };

/* Each fourfold width past this pays for one more round of segments. */
enum { WIDTH_WITHOUT_SEGMENTS = 256, MOST_ROUNDS = 6 };

#define MOVES_PER_DISTANCE 2.0

typedef struct {
    Cornered cornered;
    Pieces pieces;
    int64_t estimate;
} BlockPlan;

static void plan_free(BlockPlan *plan) {
    puzzle_free(&plan->cornered.puzzle);
    pieces_free(&plan->pieces);
}

static int64_t estimate_piece(const Piece *piece, const Network *network) {
    int64_t estimate = (int64_t)piece->moves.length * ONE_MOVE;
    Cornered cornered = {0};
    if (piece->puzzle.tiles && corner_puzzle(&cornered, &piece->puzzle, AS_GIVEN))
        estimate = puzzle_estimate(&cornered.puzzle, network);
    puzzle_free(&cornered.puzzle);
    return estimate;
}

/* The first few are the same layout in each view. */
static BandLayout nth_layout(int nth, int side, int32_t *costs) {
    uint64_t seed = (uint64_t)nth;
    if (nth < VIEWS)
        return (BandLayout){side, 3, {.stay = 2, .corner = 4, .costs = costs}};
    BandLayout layout = {.side = side - (int)random_below(&seed, side / 4 + 1), .goals.costs = costs};
    layout.overlap = 2 + (int)random_below(&seed, nth % 3 ? side / 4 : layout.side - 2);
    layout.goals.stay = 1 + (int)random_below(&seed, 4);
    layout.goals.corner = 1 << random_below(&seed, 4);
    return layout;
}

static BlockPlan make_plan(const Puzzle *board, const Network *network, int32_t *costs, int nth) {
    BlockPlan plan = {0};
    BandLayout layout = nth_layout(nth, network->side, costs);
    plan.pieces.failed = !corner_puzzle(&plan.cornered, board, nth % VIEWS) || !costs;
    plan_bands(&plan.pieces, &plan.cornered.puzzle, &layout);
    for (size_t i = 0; i < plan.pieces.count; i++)
        plan.estimate += estimate_piece(&plan.pieces.pieces[i], network);
    return plan;
}

static BlockPlan choose_plan(Effort *effort, const Puzzle *board, const Network *network, int layouts) {
    int32_t *costs = malloc((size_t)network->cells * network->cells * sizeof *costs);
    BlockPlan best = make_plan(board, network, costs, 0);
    for (int nth = 1; nth < layouts && !best.pieces.failed && !effort_spent(effort); nth++) {
        BlockPlan worse = make_plan(board, network, costs, nth);
        if (worse.pieces.failed || worse.estimate < best.estimate) {
            BlockPlan better = worse;
            worse = best;
            best = better;
        }
        plan_free(&worse);
    }
    free(costs);
    return best;
}

void finish_by_blocks(Searcher *searcher, const Network *network, const Puzzle *board, double seconds,
                      Path *path) {
    Effort *effort = searcher->effort, planning = effort_child(effort, seconds / 4);
    double deadline = effort_now(effort) + seconds;
    size_t width = affordable_network_width(searcher, MOVES_PER_DISTANCE * puzzle_manhattan(board), seconds);
    if (MAX(board->rows, board->cols) <= network->side)
        width = 0;
    int rounds = 0;
    while (rounds < MOST_ROUNDS && width >> 2 * rounds > WIDTH_WITHOUT_SEGMENTS)
        rounds++;
    BlockPlan plan = choose_plan(&planning, board, network, (int)MIN(width / WIDTH_A_LAYOUT, MOST_LAYOUTS));
    size_t fixed_width = searcher->fixed_width;
    searcher->fixed_width = fixed_width / (rounds + 1);
    pieces_solve(&plan.pieces, searcher, network, AS_GIVEN, (deadline - effort_now(effort)) / (rounds + 1));
    pieces_join(&plan.pieces, path);
    uncorner_path(&plan.cornered, path);
    plan_free(&plan);
    for (int round = 0; round < rounds && !path->failed && !effort_spent(effort); round++)
        solve_segments_again(searcher, network, board, path, round,
                             (deadline - effort_now(effort)) / (rounds - round));
    searcher->fixed_width = fixed_width;
}
