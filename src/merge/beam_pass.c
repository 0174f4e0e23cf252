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

typedef struct {
    Quest *quest;
    Aim aim;
    int longest_line;
    uint64_t memory;
    uint32_t depth; /* of the positions being made */
    bool finished;  /* nothing deeper can serve the aim */
    Visited visited;
    Layer current, next;
    Orbits *orbits; /* made on first use */
    uint8_t crossing[MAX_POSITION_BYTES];
} Sweep;

typedef struct {
    VisitId id;
    int idle;
    Tally tally;
} Parent;

/* Room for a position's children, within the memory cap. */
static bool make_room(Sweep *sweep, size_t position_size) {
    uint64_t left = sweep->memory - MIN(sweep->memory, layer_bytes(&sweep->current));
    return layer_reserve(&sweep->next, PUSHES, left - MIN(left, visited_bytes(&sweep->visited))) &&
           visited_reserve(&sweep->visited, PUSHES, position_size,
                           left - MIN(left, layer_bytes(&sweep->next)));
}

static void record_answer(Sweep *sweep, const Visit *visit, int level) {
    char *pushes = quest_improve(sweep->quest, level, sweep->depth);
    sweep->finished = !pushes || sweep->aim == FEWER_MOVES || level == sweep->quest->bound;
    if (!pushes)
        return;
    for (uint32_t i = sweep->depth; i--; visit = visit_at(&sweep->visited, visit->parent))
        pushes[i] = (char)visit->push;
    quest_announce(sweep->quest);
}

static bool is_promising(const Sweep *sweep, const Tally *tally, uint32_t depth) {
    const Quest *quest = sweep->quest;
    if (sweep->aim == LARGER_TILE && quest->max_moves == TILESOLVE_ANY_MOVES)
        return true;
    int level = quest->best + (sweep->aim == LARGER_TILE);
    uint32_t limit = sweep->aim == LARGER_TILE ? quest->max_moves : quest->length - 1;
    return depth + moves_needed(tally, level, quest->rule, sweep->longest_line) <= limit;
}

/* Both count the merges still to make. Clearing tiles away shortens the path. But a long board that does only
 * that ends as one line, where nothing moves, so the search for a larger tile also keeps it from staying
 * long. */
static uint32_t cost_of(const Sweep *sweep, const Tally *tally, const Visit *visit) {
    if (sweep->aim == FEWER_MOVES)
        return 2 * recipe_for(tally, sweep->quest->best).tiles + visit->size;
    uint32_t cost = recipe_for(tally, sweep->quest->bound).tiles + 4 * longer_side(visit->lines);
    return cost << 16 | visit->size;
}

/* `same_board`: unless something merges, the push only lists the parent's board another way. Returns whether
 * the new position is promising. */
static bool try_push(Sweep *sweep, const Parent *parent, const uint8_t *lines, Push push, bool same_board) {
    if (sweep->finished)
        return false;
    Quest *quest = sweep->quest;
    Tally tally = parent->tally;
    Visit *child = visited_draft(&sweep->visited);
    child->size = push_lines(lines, push & 1, quest->rule, child->lines, &tally);
    child->parent = parent->id;
    child->push = push;
    bool merged = memcmp(tally.count, parent->tally.count, sizeof tally.count) != 0;
    child->idle = merged ? 0 : parent->idle + 1;
    if (tally.top > quest->best || (tally.top == quest->best && sweep->depth < quest->length))
        record_answer(sweep, child, tally.top);
    if (sweep->finished || !is_promising(sweep, &tally, sweep->depth))
        return false;
    VisitId id = visited_add(&sweep->visited);
    if (id && (merged || !same_board))
        layer_add(&sweep->next, id, cost_of(sweep, &tally, child));
    return true;
}

/* The classic rule makes the same tiles in both directions, so one verdict serves for both. */
static void try_both_ways(Sweep *sweep, const Parent *parent, const uint8_t *lines, Push push,
                          bool same_board) {
    if (try_push(sweep, parent, lines, push, same_board) || sweep->quest->rule == TILESOLVE_CASCADE)
        try_push(sweep, parent, lines, push + 1, false);
}

static bool expand_start(Sweep *sweep) {
    const tilesolve_board *board = sweep->quest->board;
    if (!make_room(sweep, board->rows * board->cols + sweep->longest_line))
        return false;
    Parent start = {.id = NO_VISIT};
    rows_of_board(board, sweep->crossing);
    tally_lines(sweep->crossing, &start.tally);
    try_both_ways(sweep, &start, sweep->crossing, AGAIN, false);
    columns_of_board(board, sweep->crossing);
    try_both_ways(sweep, &start, sweep->crossing, TO_FIRST, false);
    return true;
}

/* The check only saves work, so it is left out where memory is short. */
static bool is_dead_end(Sweep *sweep, const Visit *visit) {
    if (!sweep->orbits && sweep->memory / 4 > sizeof(Orbits) && (sweep->orbits = malloc(sizeof(Orbits))))
        sweep->memory -= sizeof(Orbits);
    return sweep->orbits && never_merges(visit->lines, sweep->crossing, sweep->orbits);
}

static bool expand(Sweep *sweep, VisitId id) {
    if (!make_room(sweep, visit_at(&sweep->visited, id)->size + sweep->longest_line))
        return false;
    const Visit *visit = visit_at(&sweep->visited, id);
    Parent parent = {.id = id, .idle = visit->idle};
    tally_lines(visit->lines, &parent.tally);
    sweep->quest->nodes++;
    /* A better tile may have been found since this position was queued. */
    if (!is_promising(sweep, &parent.tally, sweep->depth - 1))
        return true;
    bool packed = cross_lines(visit->lines, sweep->crossing);
    if (packed && visit->idle == IDLE_MOVES && is_dead_end(sweep, visit))
        return true;
    /* A cascade leaves nothing to merge in its lines: AGAIN does nothing, and BACK undoes BACK. */
    if (sweep->quest->rule == TILESOLVE_CLASSIC)
        try_both_ways(sweep, &parent, visit->lines, AGAIN, true);
    else if (visit->push != BACK || !visit->parent)
        try_push(sweep, &parent, visit->lines, BACK, false);
    try_both_ways(sweep, &parent, sweep->crossing, TO_FIRST, packed);
    return true;
}

/* Makes the next layer the current one. Returns whether all of it fits the width. */
static bool descend(Sweep *sweep, uint32_t width) {
    Layer layer = sweep->next;
    size_t size = visit_at(&sweep->visited, layer_at(&layer, 0))->size;
    uint64_t places = MAX(MIN(NARROWEST, width), (uint64_t)width * BYTES_A_PLACE / MAX(size, BYTES_A_PLACE));
    bool fits = layer.count <= places;
    if (!fits)
        layer_keep_cheapest(&layer, places);
    sweep->next = sweep->current;
    sweep->next.count = 0;
    sweep->current = layer;
    sweep->depth++;
    return fits;
}

static SweepEnd run_layers(Sweep *sweep, uint32_t width) {
    SweepEnd end = SWEEP_COMPLETE;
    if (!expand_start(sweep))
        return SWEEP_OUT_OF_MEMORY;
    for (size_t work = 0; sweep->next.count && !sweep->finished;) {
        if (!descend(sweep, width))
            end = SWEEP_PARTIAL;
        for (size_t i = 0; i < sweep->current.count && !sweep->finished; i++) {
            VisitId id = layer_at(&sweep->current, i);
            work += visit_at(&sweep->visited, id)->size;
            if (work >= BYTES_BETWEEN_CHECKS) {
                work = 0;
                if (effort_spent(&sweep->quest->effort))
                    return SWEEP_OUT_OF_TIME;
            }
            if (!expand(sweep, id))
                return SWEEP_OUT_OF_MEMORY;
        }
    }
    return sweep->quest->out_of_memory ? SWEEP_OUT_OF_MEMORY : end;
}

SweepEnd sweep(Quest *quest, Aim aim, uint32_t width) {
    Sweep state = {.quest = quest,
                   .aim = aim,
                   .longest_line = MAX(quest->board->rows, quest->board->cols),
                   .memory = solver_memory_left(quest->solver),
                   .depth = 1};
    SweepEnd end = run_layers(&state, width);
    visited_free(&state.visited);
    free(state.orbits);
    free(state.current.entries);
    free(state.next.entries);
    return end;
}
