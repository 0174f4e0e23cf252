/* Drives the network's beam: its width, its threads and its memory. */
#include <math.h>
#include <stdatomic.h>

#include "os/threads.h"
#include "slide/beam/beam.h"
#include "slide/beam/pass.h"
#include "slide/beam/width_control.h"

#define FIRST_GUESS_NODE_SECONDS 6e-8

#define MODEST_BYTES_PER_SECOND 2e8

/* Once this late, the pass is finished line by line. */
#define GRACE_SECONDS 2e-4

enum {
    NARROWEST = 4,
    /* After this many levels with no better estimate the beam widens, and after four times as many it gives
       up. */
    PATIENCE = 48,
    STALLED_WIDTH = 128,
    /* Threads take this many nodes at a time; a narrower level is not worth sharing. */
    CHUNK = 128,
    NARROWEST_SHARED = 4 * CHUNK,
    /* The clock is read once in this many nodes, or once a level. */
    NODES_PER_READING = 256,
};

typedef struct {
    Pass *pass;
    Beam beam;
    WidthControl control;
    size_t width;
    size_t unrecorded_nodes;
    double lowest_estimate;
    size_t last_progress; /* the depth at which that was seen */
    bool finished;
    atomic_size_t next_node;
    int lowest_scores[MAX_THREADS];
} Search;

static void expand_chunks(Search *search, int member) {
    int lowest = NO_SCORE;
    size_t count = search->beam.level.count;
    for (size_t from; (from = atomic_fetch_add(&search->next_node, CHUNK)) < count;) {
        int score = beam_expand(&search->beam, from, MIN(from + CHUNK, count));
        lowest = MIN(lowest, score);
    }
    search->lowest_scores[member] = lowest;
}

static void expand_level(Search *search, ThreadGroup *group) {
    Beam *beam = &search->beam;
    size_t moves_left = search->pass->most_moves - search->pass->path.length - beam->depth;
    beam->level.most_distance = (int)MIN(moves_left, INT16_MAX) - 1;
    int lowest = NO_SCORE;
    if (threads_count(group) == 1 || beam->level.count < NARROWEST_SHARED) {
        lowest = beam_expand(beam, 0, beam->level.count);
    } else {
        atomic_store(&search->next_node, 0);
        threads_barrier(group);
        expand_chunks(search, 0);
        threads_barrier(group);
        for (int member = 0; member < threads_count(group); member++)
            lowest = MIN(lowest, search->lowest_scores[member]);
    }
    beam_finish_level(beam, lowest);
    search->pass->attempt->nodes += beam->level.count;
    search->unrecorded_nodes += beam->level.count;
}

/* By the level's first node, which is as good as any for pacing. */
static double moves_to_go(const Level *level) {
    const Node *node = level_node(level, 0);
    double moves = (double)(node_estimate(node, level->network) - node->turns * level->turn_cost) / ONE_MOVE;
    /* Avoiding turns makes the way longer than the network expects. */
    return MAX(moves, node->distance) * (1 + 0.2 * MAX(level->turn_cost, 0) / ONE_MOVE);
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
    Effort *effort = &search->pass->attempt->effort;
    size_t width = effort_spent(effort) ? 0 : tapered_width(&search->control, moves);
    search->width = MAX(width, stalled > PATIENCE ? STALLED_WIDTH : NARROWEST);
    /* Room is left for the error of the sampled cut. */
    search->width = MIN(search->width, beam->shape.capacity / 8 * 7);
    return stalled <= 4 * PATIENCE && width_control_seconds_left(&search->control) > -GRACE_SECONDS;
}

static void run_member(ThreadGroup *group, int member, void *context) {
    Search *search = context;
    if (member) {
        for (threads_barrier(group); !search->finished; threads_barrier(group)) {
            expand_chunks(search, member);
            threads_barrier(group);
        }
        return;
    }
    do
        expand_level(search, group);
    while (!beam_sees_goal(&search->beam) &&
           (search->unrecorded_nodes < NODES_PER_READING || review_progress(search)) &&
           beam_select(&search->beam, search->width));
    search->finished = true;
    threads_barrier(group);
}

/* The lower right corner of the position, as a puzzle of its own. */
static Puzzle unsolved_corner(const Puzzle *position, int side, uint16_t tiles[MAX_NETWORK_CELLS]) {
    int rows = MIN(position->rows, side), cols = MIN(position->cols, side), stride = position->cols;
    int top = position->rows - rows, left = stride - cols;
    Puzzle corner = {.rows = rows, .cols = cols, .blank_home = rows * cols - 1, .tiles = tiles};
    for (int cell = 0; cell < rows * cols; cell++) {
        int home = position->tiles[(top + cell / cols) * stride + left + cell % cols];
        tiles[cell] = (uint16_t)((home / stride - top) * cols + home % stride - left);
        if (tiles[cell] == corner.blank_home)
            corner.blank = cell;
    }
    return corner;
}

/* Unless the caller has said how much memory to use, or which width, a beam is modest: more width than this
 * adds little, and the rest of the time goes into further passes. */
static size_t memory_for_beam(const Search *search) {
    const Pass *pass = search->pass;
    size_t limit = workspace_limit(pass->store, pass->attempt->solver);
    if (pass->fixed_width || pass->attempt->effort.settings->memory)
        return limit;
    return (size_t)fmin((double)limit / 2,
                        MODEST_BYTES_PER_SECOND * fmax(1, width_control_seconds_left(&search->control)));
}

/* Allocates the widest beam up to `capacity` that the memory allows. */
static bool allocate_beam(Search *search, BeamShape shape) {
    NetworkCache *store = search->pass->store;
    size_t limit = memory_for_beam(search);
    store->fell_short |= beam_bytes(&shape) > limit;
    shape.capacity = MIN(shape.capacity, limit / sizeof(Node));
    for (; shape.capacity >= 2 * NARROWEST; shape.capacity = shape.capacity / 8 * 7) {
        uint64_t bytes = beam_bytes(&shape);
        void *memory = bytes <= limit ? workspace_take(store, (size_t)bytes) : NULL;
        if (memory) {
            beam_init(&search->beam, &shape, store->kernel, memory);
            return true;
        }
        store->fell_short = true;
    }
    return false;
}

static void follow_best_move(Search *search) {
    Pass *pass = search->pass;
    size_t count = search->beam.depth + 1;
    uint8_t *moves = malloc(count);
    if (!moves)
        return;
    beam_trace(&search->beam, beam_best_move(&search->beam), moves);
    puzzle_play(&pass->position, moves, count);
    path_append(&pass->path, moves, count);
    free(moves);
}

bool search_with_network(Pass *pass, const Network *network, double seconds) {
    uint16_t tiles[MAX_NETWORK_CELLS];
    Puzzle corner = unsolved_corner(&pass->position, network->side, tiles);
    int distance = puzzle_manhattan(&corner), threads = pass->attempt->effort.settings->threads;
    if (pass->path.length + distance > pass->most_moves)
        return false;
    double *node_seconds = &pass->store->node_seconds[network->side];
    Search search = {.pass = pass, .lowest_estimate = INT16_MAX};
    search.control = width_control_begin(
        pass->fixed_width, seconds, *node_seconds > 0 ? *node_seconds : FIRST_GUESS_NODE_SECONDS / threads);
    search.width = tapered_width(&search.control, 1.4 * distance + 10);
    size_t capacity = pass->fixed_width ? search.width / 7 * 8 + 16 : search.width / 2 * 3;
    BeamShape shape = {network->side, MAX(capacity, 2 * STALLED_WIDTH), 2,
                       3 * distance + 4 * puzzle_cells(&corner) + 200};
    if (!distance || !allocate_beam(&search, shape))
        return true;
    search.width = MAX(search.width, NARROWEST);
    beam_start(&search.beam, network, &corner, pass->turn_cost);
    threads_run((int)CLAMP(search.width / (2 * CHUNK), 1, (size_t)threads), run_member, &search);
    *node_seconds = width_control_node_seconds(&search.control);
    if (search.beam.lowest == NO_SCORE)
        return false;
    follow_best_move(&search);
    return true;
}
