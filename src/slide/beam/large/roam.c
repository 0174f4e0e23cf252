#include "slide/beam/large/roam.h"

#include <string.h>

#include "os/threads.h"
#include "slide/beam/kernels/beam_kernels.h"
#include "slide/beam/large/frame_beam.h"
#include "slide/beam/width_control.h"

enum { ENDS = 2, NARROWEST = 2, WIDEST = 1 << 14 };

/* In the multi-tile metric, a turn costs as much as this many useful moves gain. */
enum { SLIDE_COST = ONE_UNIT * 7 / 2 };

#define FIRST_GUESS_NODE_SECONDS 9e-8

/* Moves made for each unit of Manhattan distance. */
#define MOVES_PER_DISTANCE 1.35

/* A shorter search is not worth the wait for another thread. */
#define LEAST_SHARED_SECONDS 1e-3

typedef struct {
    alignas(64) Field field;
    Potential potential;
    FrameBeam beam;
    uint8_t moves[DEEPEST_FRAME_BEAM];
    int length;
    bool leftward;
} End;

typedef struct {
    End ends[ENDS];
    Searcher *searcher;
    Roam *roam;
    RoamWeights weights;
    Costs *costs;
    WidthControl control;
    OffsetSums sums;
    int scaled_spread;
    size_t width;
    int depth, kept, sweeps;
    uint64_t recorded_nodes;
    int64_t moves, sweep_debt, lowest_squares, last_progress;
    bool finished;
} State;

static int doublings(size_t width) {
    return 63 - __builtin_clzll(width);
}

/* A wider beam can look further ahead. The last moves of its path are searched again, as they are the least
 * sure. */
static int depth_for(size_t width) {
    return MIN(24 + 8 * doublings(width), DEEPEST_FRAME_BEAM);
}

static int unsure_moves(size_t width) {
    return 2 + 3 * doublings(width);
}

static void play(State *state, int end, int direction) {
    Offset before = field_move(&state->ends[end].field, &state->ends[!end].field, direction);
    count_offset(&state->sums, before, -1);
    count_offset(&state->sums, offset_after_move(before, direction), 1);
    path_push(&state->roam->ends[end], direction);
    state->ends[end].beam.last_move = direction;
    state->moves++;
}

static size_t affordable_width(const State *state) {
    double left = 1 - (double)state->roam->final_spread / MAX(spread_of(state->sums), 1);
    double moves = MOVES_PER_DISTANCE * (double)state->sums.distance * MAX(left, 0.1) + 2 * state->depth;
    return even_width(&state->control, moves * state->depth / state->kept);
}

static void set_width(State *state, size_t width) {
    state->width = CLAMP(width, NARROWEST, WIDEST);
    state->depth = depth_for(state->width);
    state->kept = state->depth - unsure_moves(state->width);
}

/* A stale potential sends the blank where the work is already done. A narrow beam gets fewer sweeps, since
 * they would cost more than its search. */
static int sweeps_due(State *state) {
    const Field *field = &state->ends[0].field;
    int64_t cells = (int64_t)field->rows * field->cols, side = field->cols, width = (int64_t)state->width;
    int64_t cells_a_move = MIN(MIN(16, 2 * width) * side, 2 * side + 100 + 30 * width);
    state->sweep_debt += cells_a_move * state->kept;
    int sweeps = state->sweep_debt < 3 * cells ? 0 : (int)(state->sweep_debt / cells);
    state->sweep_debt -= sweeps * cells;
    return sweeps;
}

static bool has_time(State *state) {
    uint64_t nodes = state->ends[0].beam.expanded + state->ends[1].beam.expanded;
    width_control_record(&state->control, nodes - state->recorded_nodes);
    state->recorded_nodes = nodes;
    Effort *effort = state->searcher->effort;
    state->roam->ran_out =
        effort_spent(effort) ||
        effort_seconds_left(effort) < (double)state->sums.distance * LINES_SECONDS_PER_DISTANCE +
                                          (double)state->moves * CLOSING_SECONDS_PER_MOVE;
    return !state->roam->ran_out;
}

static bool is_stalled(State *state) {
    if (state->sums.squares < state->lowest_squares - state->lowest_squares / 64) {
        state->lowest_squares = state->sums.squares;
        state->last_progress = state->moves;
    }
    return state->moves - state->last_progress > state->sums.distance / 4 + 4 * (int64_t)state->depth;
}

static void plan_round(State *state) {
    int spread = spread_of(state->sums);
    state->finished = spread <= state->roam->final_spread || is_stalled(state) || !has_time(state);
    if (abs(spread - state->scaled_spread) * 16 > spread)
        costs_scale(state->costs, &state->weights, state->scaled_spread = spread);
    set_width(state, MIN(affordable_width(state), state->ends[0].beam.capacity * 2 / 3));
    state->sweeps = state->moves ? sweeps_due(state) : 3 * state->roam->position->cols;
}

static bool has_work_ahead(const End *end, int far) {
    const Field *field = &end->field;
    int step = end->leftward ? -1 : 1;
    for (int col = field->blank_col + REACH * step; col >= 0 && col < field->cols; col += step)
        for (int row = 0; row < field->rows; row++)
            if (abs(offset_at(field, row, col)->right) >= far)
                return true;
    return false;
}

/* On a thin board the potential cancels nearly everything once the tiles near the blank are sorted among
 * themselves. So the blank is pulled from one end of the work to the other. */
static int32_t choose_pull(const State *state, End *end) {
    int rows = end->field.rows;
    if (rows > 10 || end->field.cols <= LARGEST_NETWORK)
        return 0;
    if (!has_work_ahead(end, MAX(2, state->scaled_spread / (2 * ONE_SPREAD))))
        end->leftward = !end->leftward;
    int32_t pull = MIN(state->costs->unit * 3 / 8, state->costs->unit * 5 / (rows * rows));
    return end->leftward ? -pull : pull;
}

static void search_from_end(const State *state, End *end) {
    if (state->sweeps)
        potential_relax(&end->potential, &end->field, state->sweeps);
    Landscape landscape = {&end->field, &end->potential, state->costs, choose_pull(state, end)};
    int length = frame_beam_search(&end->beam, &landscape, state->width, state->depth, end->moves);
    end->length = MIN(length, state->kept);
}

/* Both ends search the same board, so the moves do not depend on the threads. */
static void run_member(ThreadGroup *group, int member, void *context) {
    State *state = context;
    while (!state->finished) {
        for (int end = member; end < ENDS; end += threads_count(group))
            search_from_end(state, &state->ends[end]);
        threads_barrier(group);
        if (member == 0) {
            for (int end = 0; end < ENDS; end++)
                for (int i = 0; i < state->ends[end].length; i++)
                    play(state, end, state->ends[end].moves[i]);
            plan_round(state);
        }
        threads_barrier(group);
    }
}

static size_t lay_out(State *state, size_t capacity, void *memory) {
    const Puzzle *position = state->roam->position;
    int side = MIN(20 + doublings(capacity), LARGEST_FRAME);
    Arena arena = {.memory = memory};
    state->costs = arena_take(&arena, 1, sizeof *state->costs);
    for (End *end = state->ends; end < state->ends + ENDS; end++) {
        field_lay_out(&end->field, position->rows, position->cols, &arena);
        potential_lay_out(&end->potential, position->rows, position->cols, &arena);
        frame_beam_lay_out(&end->beam, MIN(side, position->rows), MIN(side, position->cols), capacity,
                           depth_for(capacity), &arena);
        end->beam.portable = state->searcher->kernel == &portable_beam_kernel;
    }
    return (size_t)arena.bytes;
}

static bool allocate(State *state, double seconds) {
    Searcher *searcher = state->searcher;
    size_t capacity =
        searcher->fixed_width ? state->width * 3 / 2 + 2 : MIN(2 * state->width, 3 * WIDEST / 2) + 16;
    while (!searcher->fixed_width && capacity > 8 &&
           lay_out(state, capacity, NULL) > memory_for_beam(searcher, seconds))
        capacity = capacity * 7 / 8;
    size_t bytes = lay_out(state, capacity, NULL);
    void *memory = workspace_take(searcher->workspace, bytes);
    if (memory)
        lay_out(state, capacity, memset(memory, 0, bytes));
    return memory;
}

/* By the steps that do the least harm. */
static void walk_home_to_corner(State *state) {
    const Field *field = &state->ends[1].field;
    while (field->blank_row < field->rows - 1 || field->blank_col < field->cols - 1) {
        const Offset *blank = offset_at(field, field->blank_row, field->blank_col);
        bool down = field->blank_col == field->cols - 1 ||
                    (field->blank_row < field->rows - 1 && blank[field->stride].down < blank[1].right);
        play(state, 1, down ? DOWN : RIGHT);
    }
}

void roam(Searcher *searcher, Roam *roam, double seconds) {
    int threads = seconds < LEAST_SHARED_SECONDS ? 1 : MIN(searcher->threads, ENDS);
    State state = {.searcher = searcher,
                   .roam = roam,
                   .weights = *roam->weights,
                   .control = width_control_begin(searcher->effort, searcher->fixed_width, seconds,
                                                  FIRST_GUESS_NODE_SECONDS / threads),
                   .sums = sum_offsets(roam->position),
                   .lowest_squares = INT64_MAX};
    state.weights.turn += searcher->metric == TILESOLVE_MULTI ? SLIDE_COST : 0;
    set_width(&state, 1);
    set_width(&state, affordable_width(&state));
    if (spread_of(state.sums) <= roam->final_spread || !allocate(&state, seconds))
        return;
    costs_init(state.costs, &state.weights);
    field_load(&state.ends[0].field, &state.ends[1].field, roam->position);
    plan_round(&state);
    threads_run(threads, run_member, &state);
    walk_home_to_corner(&state);
    field_store(&state.ends[0].field, &state.ends[1].field, roam->position);
    searcher->nodes += state.ends[0].beam.expanded + state.ends[1].beam.expanded;
}
