#include "merge/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "merge/position.h"
#include "merge/visited.h"

/* Roughly 20 microseconds of work between looks at the clock. */
enum { TILES_BETWEEN_CHECKS = 4096 };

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
    int tiles;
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

static bool is_promising(const Sweep *sweep, const Tally *tally) {
    const Quest *quest = sweep->quest;
    if (sweep->aim == LARGER_TILE && quest->max_moves == TILESOLVE_ANY_MOVES)
        return true;
    int level = quest->best + (sweep->aim == LARGER_TILE);
    uint32_t limit = sweep->aim == LARGER_TILE ? quest->max_moves : quest->length - 1;
    return sweep->depth + moves_needed(tally, level, quest->rule, sweep->longest_line) <= limit;
}

/* Fewer merges still to make come first, and then smaller positions. */
static uint32_t cost_of(const Sweep *sweep, const Tally *tally, size_t size) {
    const Quest *quest = sweep->quest;
    Recipe recipe = recipe_for(tally, sweep->aim == LARGER_TILE ? quest->bound : quest->best);
    return (uint32_t)recipe.tiles << 16 | (uint32_t)size;
}

/* `same_board`: unless something merges, the push only lists the parent's board another way. */
static void try_push(Sweep *sweep, const Parent *parent, const uint8_t *lines, Push push, bool same_board) {
    if (sweep->finished)
        return;
    Quest *quest = sweep->quest;
    Tally tally = parent->tally;
    Visit *child = visited_draft(&sweep->visited);
    child->size = push_lines(lines, push & 1, quest->rule, child->lines, &tally);
    child->parent = parent->id;
    child->push = push;
    if (tally.top > quest->best || (tally.top == quest->best && sweep->depth < quest->length))
        record_answer(sweep, child, tally.top);
    if (sweep->finished || !is_promising(sweep, &tally))
        return;
    VisitId id = visited_add(&sweep->visited);
    if (!id || (same_board && memcmp(tally.count, parent->tally.count, sizeof tally.count) == 0))
        return;
    sweep->next.entries[sweep->next.count++] = (uint64_t)cost_of(sweep, &tally, child->size) << 32 | id;
}

static bool expand_start(Sweep *sweep) {
    const tilesolve_board *board = sweep->quest->board;
    if (!make_room(sweep, board->rows * board->cols + sweep->longest_line))
        return false;
    Parent start = {.id = NO_VISIT};
    rows_of_board(board, sweep->crossing);
    tally_lines(sweep->crossing, &start.tally);
    try_push(sweep, &start, sweep->crossing, AGAIN, false);
    try_push(sweep, &start, sweep->crossing, BACK, false);
    columns_of_board(board, sweep->crossing);
    try_push(sweep, &start, sweep->crossing, TO_FIRST, false);
    try_push(sweep, &start, sweep->crossing, TO_LAST, false);
    return true;
}

/* Returns the number of tiles, or 0 when out of memory. */
static int expand(Sweep *sweep, VisitId id) {
    if (!make_room(sweep, visit_at(&sweep->visited, id)->size + sweep->longest_line))
        return 0;
    const Visit *visit = visit_at(&sweep->visited, id);
    Parent parent = {.id = id};
    int tiles = tally_lines(visit->lines, &parent.tally);
    /* A cascade leaves nothing to merge in its lines: AGAIN does nothing, and BACK undoes BACK. */
    bool classic = sweep->quest->rule == TILESOLVE_CLASSIC;
    if (classic)
        try_push(sweep, &parent, visit->lines, AGAIN, true);
    if (classic || visit->push != BACK || !visit->parent)
        try_push(sweep, &parent, visit->lines, BACK, false);
    bool packed = cross_lines(visit->lines, sweep->crossing);
    try_push(sweep, &parent, sweep->crossing, TO_FIRST, packed);
    try_push(sweep, &parent, sweep->crossing, TO_LAST, false);
    sweep->quest->nodes++;
    return tiles;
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

static SweepEnd run_layers(Sweep *sweep, uint32_t width) {
    SweepEnd end = SWEEP_COMPLETE;
    if (!expand_start(sweep))
        return SWEEP_OUT_OF_MEMORY;
    for (int work = 0; sweep->next.count && !sweep->finished;) {
        Layer layer = sweep->next;
        if (layer.count > width) {
            keep_cheapest(&layer, width);
            end = SWEEP_PARTIAL;
        }
        sweep->next = sweep->current;
        sweep->next.count = 0;
        sweep->current = layer;
        sweep->depth++;
        for (size_t i = 0; i < layer.count && !sweep->finished; i++) {
            if (work >= TILES_BETWEEN_CHECKS && (work = 0, effort_spent(&sweep->quest->effort)))
                return SWEEP_OUT_OF_TIME;
            int tiles = expand(sweep, (VisitId)layer.entries[i]);
            if (!tiles)
                return SWEEP_OUT_OF_MEMORY;
            work += tiles;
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
