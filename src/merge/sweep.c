#include "merge/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "merge/position.h"
#include "merge/visited.h"

/* Roughly 20 microseconds of work between looks at the clock. */
enum { BYTES_BETWEEN_CHECKS = 4096 };

/* A position past this size takes up several places of the width, so each depth costs about the same. The
 * places go where they are needed: large positions never run out of merges, and small ones often do. */
enum { BYTES_A_PLACE = 32, NARROWEST = 4 };

/* An entry is a position's cost above its VisitId, so entries order by cost and then by age. */
typedef struct {
    uint64_t *entries;
    size_t count, capacity;
} Layer;

typedef struct {
    Quest *quest;
    Aim aim;
    int longest_line;
    uint64_t memory;
    uint32_t depth; /* of the positions being made */
    bool finished;  /* nothing deeper can serve the aim */
    Visited visited;
    Layer current, next;
    uint8_t crossing[MAX_POSITION_BYTES];
} Sweep;

typedef struct {
    VisitId id;
    Tally tally;
} Parent;

static bool make_room(Sweep *sweep, size_t position_size) {
    Layer *next = &sweep->next;
    size_t capacity = next->count + PUSHES > next->capacity ? next->capacity * 3 / 2 + 64 : next->capacity;
    uint64_t layer_bytes = (uint64_t)(capacity + sweep->current.capacity) * sizeof *next->entries;
    if (layer_bytes + visited_bytes(&sweep->visited) > sweep->memory)
        return false;
    if (capacity > next->capacity) {
        uint64_t *entries = realloc(next->entries, capacity * sizeof *entries);
        if (!entries)
            return false;
        next->entries = entries;
        next->capacity = capacity;
    }
    return visited_reserve(&sweep->visited, PUSHES, position_size, sweep->memory - layer_bytes);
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

/* Both count the merges still to make, and the position's size. Clearing small tiles away shortens the path,
 * but on thin boards it runs into dead ends, so the search for a larger tile uses size only to break ties. */
static uint32_t cost_of(const Sweep *sweep, const Tally *tally, uint32_t size) {
    if (sweep->aim == FEWER_MOVES)
        return 2 * recipe_for(tally, sweep->quest->best).tiles + size;
    return (uint32_t)recipe_for(tally, sweep->quest->bound).tiles << 16 | size;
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
    if (tally.top > quest->best || (tally.top == quest->best && sweep->depth < quest->length))
        record_answer(sweep, child, tally.top);
    if (sweep->finished || !is_promising(sweep, &tally, sweep->depth))
        return false;
    VisitId id = visited_add(&sweep->visited);
    if (id && !(same_board && memcmp(tally.count, parent->tally.count, sizeof tally.count) == 0))
        sweep->next.entries[sweep->next.count++] = (uint64_t)cost_of(sweep, &tally, child->size) << 32 | id;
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

static bool expand(Sweep *sweep, VisitId id) {
    if (!make_room(sweep, visit_at(&sweep->visited, id)->size + sweep->longest_line))
        return false;
    const Visit *visit = visit_at(&sweep->visited, id);
    Parent parent = {.id = id};
    tally_lines(visit->lines, &parent.tally);
    sweep->quest->nodes++;
    /* A better tile may have been found since this position was queued. */
    if (!is_promising(sweep, &parent.tally, sweep->depth - 1))
        return true;
    /* A cascade leaves nothing to merge in its lines: AGAIN does nothing, and BACK undoes BACK. */
    if (sweep->quest->rule == TILESOLVE_CLASSIC)
        try_both_ways(sweep, &parent, visit->lines, AGAIN, true);
    else if (visit->push != BACK || !visit->parent)
        try_push(sweep, &parent, visit->lines, BACK, false);
    bool packed = cross_lines(visit->lines, sweep->crossing);
    try_both_ways(sweep, &parent, sweep->crossing, TO_FIRST, packed);
    return true;
}

/* Quickselect. No two entries are equal. */
static void keep_cheapest(Layer *layer, size_t width) {
    uint64_t *entries = layer->entries;
    for (size_t low = 0, high = layer->count; low < width && width < high;) {
        uint64_t pivot = entries[low + (high - low) / 2];
        entries[low + (high - low) / 2] = entries[high - 1];
        size_t split = low;
        for (size_t i = low; i < high - 1; i++) {
            uint64_t entry = entries[i];
            entries[i] = entries[split];
            entries[split] = entry;
            split += entry < pivot;
        }
        entries[high - 1] = entries[split];
        entries[split] = pivot;
        if (split < width)
            low = split + 1;
        else
            high = split;
    }
    layer->count = width;
}

/* Makes the next layer the current one. Returns whether all of it fits the width. */
static bool descend(Sweep *sweep, uint32_t width) {
    Layer layer = sweep->next;
    size_t size = visit_at(&sweep->visited, (VisitId)layer.entries[0])->size;
    uint64_t places = MAX(MIN(NARROWEST, width), (uint64_t)width * BYTES_A_PLACE / MAX(size, BYTES_A_PLACE));
    bool fits = layer.count <= places;
    if (!fits)
        keep_cheapest(&layer, places);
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
            VisitId id = (VisitId)sweep->current.entries[i];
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
    free(state.current.entries);
    free(state.next.entries);
    return end;
}
