/* Chooses how each board is made, and keeps the boards apart if they are to be unique. */
#include "api/shuffle/manhattan_walk.h"
#include "api/shuffle/scrambler.h"
#include "base/error.h"

enum {
    /* From these distances on, a board of more than CLIMB_CELLS comes from a Manhattan walk. A single
     * distance leaves the climb only where that has no hope, so that the seeds that it served keep their
     * boards. */
    CLIMB_CELLS = 16,
    MANHATTAN_DISTANCE = 300,
    CRAMPED_MANHATTAN_DISTANCE = 150, /* a walk crosses itself more often here, so its proof is harder */
    CRAMPED_CELLS = 100,
    RANGE_MANHATTAN_DISTANCE = 50,

    /* Repeats in a row after which the boards that are left are taken from a list, or given up. */
    REPEATS_BEFORE_LISTING = 16,
    CLIMB_REPEATS = 100,
    FEWEST_REPEATS = 10000,
    REPEATS_A_BOARD = 100
};

static uint64_t memory_share(const tilesolve_scrambler *scrambler) {
    return solver_memory_left(scrambler->solver) / 2;
}

static bool is_repeat(const tilesolve_scrambler *scrambler, const Scramble *board) {
    return key_map_find(&scrambler->seen, board->key) != NO_VALUE;
}

static tilesolve_code fail_no_more(const tilesolve_scrambler *scrambler, tilesolve_error *error) {
    size_t count = scrambler->seen.count;
    if (scrambler->gave_up)
        return fail_with(error, TILESOLVE_TOO_LARGE,
                         "found only %zu different board%s, fewer than were asked for", count,
                         count == 1 ? "" : "s");
    return fail_with(error, TILESOLVE_TOO_LARGE, "only %zu such board%s, fewer than were asked for", count,
                     count == 1 ? " exists" : "s exist");
}

/* Uniform over those nodes from `first` to before `end` that were not given before. There must be one. */
static void draw_from_layers(tilesolve_scrambler *scrambler, uint32_t first, uint32_t end, uint64_t *seed) {
    const Scramble *board;
    do
        board = layers_board(&scrambler->layers, first + random_below(seed, end - first));
    while (is_repeat(scrambler, board));
    scramble_copy(&scrambler->board, board, &scrambler->origin);
}

static tilesolve_code draw_uniformly(tilesolve_scrambler *scrambler, uint64_t *seed, tilesolve_error *error) {
    Layers *layers = &scrambler->layers;
    for (uint64_t repeats = 0; !layers->complete; repeats++) {
        tilesolve_code code = scramble_uniformly(&scrambler->board, &scrambler->origin, seed, error);
        if (code || !is_repeat(scrambler, &scrambler->board))
            return code;
        if (repeats == REPEATS_BEFORE_LISTING)
            layers_reach(layers, MOST_LAYERS, memory_share(scrambler));
        if (layers->failed)
            return fail_no_memory(error);
        scrambler->gave_up = repeats > FEWEST_REPEATS + REPEATS_A_BOARD * (uint64_t)scrambler->seen.count;
        if (scrambler->gave_up)
            return fail_no_more(scrambler, error);
    }
    if (scrambler->seen.count >= layers_nodes(layers))
        return fail_no_more(scrambler, error);
    draw_from_layers(scrambler, 0, layers_nodes(layers), seed);
    return TILESOLVE_OK;
}

static tilesolve_code draw_walk(tilesolve_scrambler *scrambler, Series *series, uint64_t *seed,
                                tilesolve_error *error) {
    for (uint64_t repeats = 0; repeats <= FEWEST_REPEATS + REPEATS_A_BOARD * (uint64_t)scrambler->seen.count;
         repeats++) {
        scramble_reset(&scrambler->board, &scrambler->origin);
        scramble_walk(&scrambler->board, &scrambler->origin, scrambler->request.moves, seed);
        if (!is_repeat(scrambler, &scrambler->board))
            return TILESOLVE_OK;
        if (effort_spent(&series->effort))
            return fail_with(error, TILESOLVE_STOPPED, "stopped after only %zu different boards were found",
                             scrambler->seen.count);
    }
    scrambler->gave_up = true;
    return fail_no_more(scrambler, error);
}

/* For a distance past the layers, or one whose boards are the climb's. */
static tilesolve_code search_at(tilesolve_scrambler *scrambler, Series *series, uint32_t distance,
                                uint64_t *seed, tilesolve_error *error) {
    const Origin *origin = &scrambler->origin;
    uint32_t walked_from = scrambler->request.kind == TILESOLVE_SCRAMBLE_RANGE ? RANGE_MANHATTAN_DISTANCE
                           : origin->cells <= CRAMPED_CELLS                    ? CRAMPED_MANHATTAN_DISTANCE
                                                                               : MANHATTAN_DISTANCE;
    scrambler->distance = distance;
    if (origin->cells > CLIMB_CELLS && distance >= walked_from && can_walk_away(origin) &&
        walk_away_from_home(&scrambler->board, origin, distance, seed))
        return TILESOLVE_OK;
    Climb *climb = &scrambler->climb;
    tilesolve_code code = climb_to(climb, series, distance, scrambler->request.moves, seed, error);
    scramble_copy(&scrambler->board, &climb->record, origin);
    scrambler->distance = climb->record_distance;
    return code;
}

/* `*found` is false if the distance has no further board to give. */
static tilesolve_code draw_at(tilesolve_scrambler *scrambler, Series *series, uint32_t distance,
                              uint64_t *seed, bool *found, tilesolve_error *error) {
    Layers *layers = &scrambler->layers;
    bool listed = scrambler->origin.one_goal &&
                  (scrambler->request.unique || scrambler->request.kind == TILESOLVE_SCRAMBLE_RANGE);
    if (listed && layers_reach(layers, distance, memory_share(scrambler))) {
        uint32_t first = layers->starts[distance], end = layers->starts[distance + 1];
        *found = scrambler->seen_at[distance] < end - first;
        scrambler->distance = distance;
        if (*found)
            draw_from_layers(scrambler, first, end, seed);
        return TILESOLVE_OK;
    }
    if (listed && layers->failed)
        return fail_no_memory(error);
    *found = false;
    tilesolve_code code = climb_check_distance(&scrambler->climb, scrambler->request.moves, error);
    if (code || (listed && layers->complete))
        return code;
    for (int repeats = 0; !code && !*found && repeats < CLIMB_REPEATS; repeats++) {
        code = search_at(scrambler, series, distance, seed, error);
        *found = !is_repeat(scrambler, &scrambler->board);
    }
    scrambler->gave_up |= !code && !*found;
    return code;
}

static tilesolve_code draw_distance(tilesolve_scrambler *scrambler, Series *series, uint64_t *seed,
                                    tilesolve_error *error) {
    while (scrambler->distance_count) {
        uint32_t pick = scrambler->distance_count > 1 ? random_below(seed, scrambler->distance_count) : 0;
        bool found;
        tilesolve_code code = draw_at(scrambler, series, scrambler->distances[pick], seed, &found, error);
        if (code || found)
            return code;
        scrambler->distances[pick] = scrambler->distances[--scrambler->distance_count];
    }
    return fail_no_more(scrambler, error);
}

static tilesolve_code draw(tilesolve_scrambler *scrambler, uint64_t *seed, tilesolve_error *error) {
    tilesolve_scramble_kind kind = scrambler->request.kind;
    if (kind == TILESOLVE_SCRAMBLE_UNIFORM)
        return draw_uniformly(scrambler, seed, error);
    Series series;
    Settings *settings = &scrambler->solver->settings;
    double seconds = settings->seconds > 0 ? settings->seconds : scrambler->default_seconds;
    tilesolve_code code = series_begin(&series, scrambler->solver, seconds, error);
    if (code)
        return code;
    settings->width = 0;
    code = (kind == TILESOLVE_SCRAMBLE_WALK ? draw_walk : draw_distance)(scrambler, &series, seed, error);
    series_end(&series);
    return code;
}

tilesolve_code tilesolve_scramble(tilesolve_scrambler *scrambler, uint64_t *seed, uint32_t *cells,
                                  uint32_t *distance, tilesolve_error *error) {
    if (!scrambler)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no scrambler was given");
    tilesolve_code code = draw(scrambler, seed, error);
    if (code)
        return code;
    if (scrambler->request.unique) {
        if (!key_map_add(&scrambler->seen, scrambler->board.key, 0, memory_share(scrambler)))
            return fail_with(error, TILESOLVE_NO_MEMORY, "no memory to keep more than %zu boards apart",
                             scrambler->seen.count);
        if (scrambler->distance < MOST_LAYERS)
            scrambler->seen_at[scrambler->distance]++;
    }
    scramble_write(&scrambler->board, &scrambler->origin, scrambler->origin.tiles, cells);
    if (distance)
        *distance = scrambler->distance;
    return TILESOLVE_OK;
}
