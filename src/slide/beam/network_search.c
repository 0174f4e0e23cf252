#include "slide/beam/network_search.h"

#include <math.h>

#include "os/threads.h"
#include "slide/beam/beam.h"
#include "slide/beam/lines.h"
#include "slide/beam/shared_level.h"
#include "slide/beam/width_control.h"

#define FIRST_GUESS_NODE_SECONDS 1.5e-7

/* A pass that finds itself late gets this long to end at the narrowest width, and is then finished line by
 * line, which would double the rest. It counts from that finding, since a pause of the machine may have taken
 * longer. */
#define GRACE_SECONDS 8e-4

/* Of the Manhattan distance. Toward the end of a long pass, a network expects about this much too little. */
#define SPARE_SHARE 0.025

enum {
    NARROWEST = 4,
    /* After this many levels with no better estimate the beam widens, and after four times as many it gives
       up. */
    PATIENCE = 48,
    STALLED_WIDTH = 128,
    /* Fewer nodes are not worth a thread. */
    NODES_A_THREAD = 128,
    /* The clock is read once in this many nodes, or once a level. */
    NODES_PER_READING = 256,
};

typedef struct {
    Searcher *searcher;
    Pass *pass;
    Beam beam;
    WidthControl control;
    size_t width;
    size_t unrecorded_nodes;
    double last_chance; /* on the clock; INFINITY until the pass is late */
    double spare_moves;
    double lowest_estimate;
    size_t last_progress; /* the depth at which that was seen */
    SharedLevel shared;
} Search;

static void expand_level(Search *search, ThreadGroup *group) {
    Beam *beam = &search->beam;
    size_t moves_left = search->pass->most_moves - beam->depth;
    beam->level.most_distance = (int)MIN(moves_left, INT16_MAX) - 1;
    if (threads_count(group) == 1 || beam->level.count < 2 * NODES_A_THREAD)
        beam_score_level(beam);
    else
        shared_level_score(&search->shared, beam, group);
    search->searcher->nodes += beam->level.count;
    search->unrecorded_nodes += beam->level.count;
}

/* By the level's first node, which is as good as any for pacing. */
static double moves_to_go(const Level *level) {
    const Node *node = level_node(level, 0);
    double moves = (double)(node_estimate(node, level->network) - node->turns * level->turn_cost) / ONE_MOVE;
    /* Avoiding turns makes the way longer than the network expects. */
    return MAX(moves, node->distance) * (1 + 0.2 * MAX(level->turn_cost, 0) / ONE_MOVE);
}

/* A beam that is wide already has nothing to gain by waiting, and its time is better spent on another pass.
 */
static size_t most_stalled_levels(const Search *search, size_t width) {
    const Searcher *searcher = search->searcher;
    bool can_retry =
        !searcher->fixed_width && searcher->metric == TILESOLVE_SINGLE && width > 4 * STALLED_WIDTH;
    return (can_retry ? 2 : 4) * PATIENCE;
}

/* False when the search should end. */
static bool review_progress(Search *search) {
    const Beam *beam = &search->beam;
    double moves = moves_to_go(&beam->level);
    if (moves < search->lowest_estimate - 1) {
        search->lowest_estimate = moves;
        search->last_progress = beam->depth;
    }
    size_t stalled = beam->depth - search->last_progress;
    width_control_record(&search->control, search->unrecorded_nodes);
    search->unrecorded_nodes = 0;
    Effort *effort = search->searcher->effort;
    size_t width = effort_spent(effort) ? 0 : tapered_width(&search->control, moves + search->spare_moves);
    search->width = MAX(width, stalled > PATIENCE ? STALLED_WIDTH : NARROWEST);
    /* Room is left for the error of the sampled cut. */
    search->width = MIN(search->width, beam->shape.capacity / 8 * 7);
    double now = search->control.last_reading;
    if (now > search->control.deadline)
        search->last_chance = fmin(search->last_chance, now + GRACE_SECONDS);
    return stalled <= most_stalled_levels(search, width) && now < search->last_chance;
}

static void run_member(ThreadGroup *group, int member, void *context) {
    Search *search = context;
    if (member) {
        shared_level_help(&search->shared, &search->beam, group, member);
        return;
    }
    do
        expand_level(search, group);
    while (!beam_sees_goal(&search->beam) &&
           (search->unrecorded_nodes < NODES_PER_READING || review_progress(search)) &&
           beam_select(&search->beam, search->width));
    shared_level_end(&search->shared, group);
}

/* Allocates the widest beam up to `capacity` that the memory allows. */
static bool allocate_beam(Search *search, BeamShape shape) {
    Workspace *workspace = search->searcher->workspace;
    size_t limit = memory_for_beam(search->searcher, width_control_seconds_left(&search->control));
    workspace->fell_short |= beam_bytes(&shape) > limit;
    shape.capacity = MIN(shape.capacity, limit / sizeof(Node));
    for (; shape.capacity >= 2 * NARROWEST; shape.capacity = shape.capacity / 8 * 7) {
        uint64_t bytes = beam_bytes(&shape);
        void *memory = bytes <= limit ? workspace_take(workspace, (size_t)bytes) : NULL;
        if (memory) {
            beam_init(&search->beam, &shape, search->searcher->kernel, memory);
            return true;
        }
    }
    return false;
}

static void follow_best_move(Search *search) {
    Pass *pass = search->pass;
    size_t count = search->beam.depth + 1;
    uint8_t *moves = malloc(count);
    pass->path.failed |= !moves;
    if (!moves)
        return;
    beam_trace(&search->beam, beam_best_move(&search->beam), moves);
    puzzle_play(&pass->position, moves, count);
    path_append(&pass->path, moves, count);
    free(moves);
}

static WidthControl begin_control(const Searcher *searcher, double seconds) {
    double node_seconds = searcher->node_seconds > 0 ? searcher->node_seconds : FIRST_GUESS_NODE_SECONDS;
    return width_control_begin(searcher->effort, searcher->fixed_width, seconds,
                               node_seconds / searcher->threads);
}

size_t affordable_network_width(const Searcher *searcher, double moves, double seconds) {
    WidthControl control = begin_control(searcher, seconds);
    return even_width(&control, moves);
}

/* False if no path can be short enough. */
static bool run_beam(Searcher *searcher, Pass *pass, int distance, double seconds) {
    Search search = {.searcher = searcher,
                     .pass = pass,
                     .control = begin_control(searcher, seconds),
                     .spare_moves = SPARE_SHARE * distance,
                     .last_chance = INFINITY,
                     .lowest_estimate = INT16_MAX};
    search.width = tapered_width(&search.control, 1.4 * distance + 10);
    size_t capacity = searcher->fixed_width ? search.width / 7 * 8 + 16 : search.width / 2 * 3;
    BeamShape shape = {pass->network->side, MAX(capacity, 2 * STALLED_WIDTH), 1,
                       3 * distance + 4 * puzzle_cells(&pass->position) + 200};
    if (!allocate_beam(&search, shape))
        return true;
    search.width = MAX(search.width, NARROWEST);
    beam_start(&search.beam, pass->network, &pass->position, searcher->turn_cost);
    int threads = (int)CLAMP(search.width / NODES_A_THREAD, 1, (size_t)MIN(searcher->threads, MOST_SHARING));
    threads_run(threads, run_member, &search);
    searcher->node_seconds = width_control_node_seconds(&search.control) * threads;
    if (search.beam.lowest == NO_SCORE)
        return false;
    follow_best_move(&search);
    return true;
}

PassEnd search_with_network(Searcher *searcher, Pass *pass, double seconds) {
    int distance = puzzle_manhattan(&pass->position);
    if ((size_t)distance > pass->most_moves)
        return PASS_TOO_LONG;
    if (distance && pass->network && seconds > -GRACE_SECONDS && !searcher->effort->interrupted &&
        !run_beam(searcher, pass, distance, seconds))
        return PASS_TOO_LONG;
    if (!puzzle_manhattan(&pass->position))
        return PASS_SOLVED;
    solve_by_lines(&pass->position, &pass->path);
    return PASS_STALLED;
}
