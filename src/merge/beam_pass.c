#include "merge/beam_pass.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "merge/dead_ends.h"
#include "merge/layer.h"

/* Roughly 20 microseconds of work between looks at the clock. */
enum { BYTES_BETWEEN_CHECKS = 4096 };

/* A position past this size takes up several places of the width, so each depth costs about the same. The
 * places go where they are needed: large positions never run out of merges, and small ones often do. */
enum { BYTES_A_PLACE = 32, NARROWEST = 4 };

/* A position is checked for a dead end after this many moves with no merge. Earlier is seldom packed. */
enum { IDLE_MOVES = 2 };

/* A pass fills whatever memory it is given, so it leaves this part of the cap to the stack and the heap. */
enum { SLACK_DIVISOR = 32 };

typedef struct {
    MergeAttempt *attempt;
    Aim aim;
    int longest_line;
    uint64_t memory;
    uint32_t depth; /* of the positions being made */
    bool finished;  /* nothing deeper can serve the aim */
    Visited visited;
    Layer current, next;
    DeadEndScratch *scratch; /* made on first use */
    uint8_t crossing[MAX_POSITION_BYTES];
} BeamPass;

typedef struct {
    VisitId id;
    int idle;
    TileCounts counts;
} Parent;

/* Room for a position's children, within the memory cap. */
static bool make_room(BeamPass *pass, size_t position_size) {
    uint64_t left = pass->memory - MIN(pass->memory, layer_bytes(&pass->current));
    return layer_reserve(&pass->next, PUSHES, left - MIN(left, visited_bytes(&pass->visited))) &&
           visited_reserve(&pass->visited, PUSHES, position_size, left - MIN(left, layer_bytes(&pass->next)));
}

static void record_answer(BeamPass *pass, const Visit *visit, int level) {
    char *pushes = merge_attempt_improve(pass->attempt, level, pass->depth);
    pass->finished = !pushes || pass->aim == FEWER_MOVES || level == pass->attempt->bound;
    if (!pushes)
        return;
    for (uint32_t i = pass->depth; i--; visit = visit_at(&pass->visited, visit->parent))
        pushes[i] = (char)visit->push;
    merge_attempt_announce(pass->attempt);
}

static bool is_promising(const BeamPass *pass, const TileCounts *counts, uint32_t depth) {
    const MergeAttempt *attempt = pass->attempt;
    if (pass->aim == LARGER_TILE && attempt->max_moves == TILESOLVE_ANY_MOVES)
        return true;
    int level = attempt->best + (pass->aim == LARGER_TILE);
    uint32_t limit = pass->aim == LARGER_TILE ? attempt->max_moves : attempt->length - 1;
    return depth + moves_needed(counts, level, attempt->rule, pass->longest_line) <= limit;
}

/* Both count the merges still to make. Clearing tiles away shortens the path. But a long board that does only
 * that ends as one line, where nothing moves, so the search for a larger tile also keeps it from staying
 * long. */
static uint32_t cost_of(const BeamPass *pass, const TileCounts *counts, const Visit *visit) {
    if (pass->aim == FEWER_MOVES)
        return 2 * fewest_parts(counts, pass->attempt->best).tiles + visit->size;
    uint32_t cost = fewest_parts(counts, pass->attempt->bound).tiles + 4 * longer_side(visit->lines);
    return cost << 16 | visit->size;
}

/* `same_board`: unless something merges, the push only lists the parent's board another way. Returns whether
 * the new position is promising. */
static bool try_push(BeamPass *pass, const Parent *parent, const uint8_t *lines, Push push, bool same_board) {
    if (pass->finished)
        return false;
    MergeAttempt *attempt = pass->attempt;
    TileCounts counts = parent->counts;
    Visit *child = visited_next(&pass->visited);
    child->size = push_lines(lines, push & 1, attempt->rule, child->lines, &counts);
    child->parent = parent->id;
    child->push = push;
    bool merged = memcmp(counts.of_level, parent->counts.of_level, sizeof counts.of_level) != 0;
    child->idle = merged ? 0 : parent->idle + 1;
    if (counts.top > attempt->best || (counts.top == attempt->best && pass->depth < attempt->length))
        record_answer(pass, child, counts.top);
    if (pass->finished || !is_promising(pass, &counts, pass->depth))
        return false;
    VisitId id = visited_add(&pass->visited);
    if (id && (merged || !same_board))
        layer_add(&pass->next, id, cost_of(pass, &counts, child));
    return true;
}

/* The classic rule makes the same tiles in both directions, so one verdict serves for both. */
static void try_both_ways(BeamPass *pass, const Parent *parent, const uint8_t *lines, Push push,
                          bool same_board) {
    if (try_push(pass, parent, lines, push, same_board) || pass->attempt->rule == TILESOLVE_CASCADE)
        try_push(pass, parent, lines, push + 1, false);
}

static bool expand_start(BeamPass *pass) {
    const tilesolve_board *board = pass->attempt->board;
    if (!make_room(pass, board->rows * board->cols + pass->longest_line))
        return false;
    Parent start = {.id = NO_VISIT};
    rows_of_board(board, pass->crossing);
    tile_counts_of(pass->crossing, &start.counts);
    try_both_ways(pass, &start, pass->crossing, AGAIN, false);
    columns_of_board(board, pass->crossing);
    try_both_ways(pass, &start, pass->crossing, TO_FIRST, false);
    return true;
}

/* The check only saves work, so it is left out where memory is short. */
static bool is_dead_end(BeamPass *pass, const Visit *visit) {
    if (!pass->scratch && pass->memory / 4 > sizeof(DeadEndScratch) &&
        (pass->scratch = malloc(sizeof(DeadEndScratch))))
        pass->memory -= sizeof(DeadEndScratch);
    return pass->scratch && never_merges(visit->lines, pass->crossing, pass->scratch);
}

static bool expand(BeamPass *pass, VisitId id) {
    if (!make_room(pass, visit_at(&pass->visited, id)->size + pass->longest_line))
        return false;
    const Visit *visit = visit_at(&pass->visited, id);
    Parent parent = {.id = id, .idle = visit->idle};
    tile_counts_of(visit->lines, &parent.counts);
    pass->attempt->nodes++;
    /* A better tile may have been found since this position was queued. */
    if (!is_promising(pass, &parent.counts, pass->depth - 1))
        return true;
    bool packed = cross_lines(visit->lines, pass->crossing);
    if (packed && visit->idle == IDLE_MOVES && is_dead_end(pass, visit))
        return true;
    /* A cascade leaves nothing to merge in its lines: AGAIN does nothing, and BACK undoes BACK. */
    if (pass->attempt->rule == TILESOLVE_CLASSIC)
        try_both_ways(pass, &parent, visit->lines, AGAIN, true);
    else if (visit->push != BACK || !visit->parent)
        try_push(pass, &parent, visit->lines, BACK, false);
    try_both_ways(pass, &parent, pass->crossing, TO_FIRST, packed);
    return true;
}

/* Makes the next layer the current one. Returns whether all of it fits the width. */
static bool descend(BeamPass *pass, uint32_t width) {
    Layer layer = pass->next;
    size_t size = visit_at(&pass->visited, layer_at(&layer, 0))->size;
    uint64_t places = MAX(MIN(NARROWEST, width), (uint64_t)width * BYTES_A_PLACE / MAX(size, BYTES_A_PLACE));
    bool fits = layer.count <= places;
    if (!fits)
        layer_keep_cheapest(&layer, places);
    pass->next = pass->current;
    pass->next.count = 0;
    pass->current = layer;
    pass->depth++;
    return fits;
}

static PassEnd run_layers(BeamPass *pass, uint32_t width) {
    PassEnd end = PASS_COMPLETE;
    if (!expand_start(pass))
        return PASS_OUT_OF_MEMORY;
    for (size_t work = 0; pass->next.count && !pass->finished;) {
        if (!descend(pass, width))
            end = PASS_PARTIAL;
        for (size_t i = 0; i < pass->current.count && !pass->finished; i++) {
            VisitId id = layer_at(&pass->current, i);
            work += visit_at(&pass->visited, id)->size;
            if (work >= BYTES_BETWEEN_CHECKS) {
                work = 0;
                if (effort_spent(&pass->attempt->effort))
                    return PASS_OUT_OF_TIME;
            }
            if (!expand(pass, id))
                return PASS_OUT_OF_MEMORY;
        }
    }
    return pass->attempt->out_of_memory ? PASS_OUT_OF_MEMORY : end;
}

PassEnd run_beam_pass(MergeAttempt *attempt, Aim aim, uint32_t width) {
    uint64_t memory = solver_memory_left(attempt->solver);
    BeamPass pass = {.attempt = attempt,
                     .aim = aim,
                     .longest_line = MAX(attempt->board->rows, attempt->board->cols),
                     .memory = memory - memory / SLACK_DIVISOR,
                     .depth = 1};
    PassEnd end = run_layers(&pass, width);
    visited_free(&pass.visited);
    free(pass.scratch);
    block_free(&pass.current.entries);
    block_free(&pass.next.entries);
    attempt->reached_cap |= end == PASS_OUT_OF_MEMORY;
    return end;
}
