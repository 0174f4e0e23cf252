#include "api/shuffle/hill_climb.h"

#include "base/error.h"
#include "base/numbers.h"

enum {
    CENSUS_CELLS = 12,
    WALKS_BEFORE_DOUBT = 300, /* without a new record: the distance may be past the farthest board */
    WALKS_BEFORE_GIVING_UP = 100000,
    SETBACK_ODDS = 16,       /* a walk that ends nearer is kept once in this many times, to leave a peak */
    NODES_A_PROOF = 200,     /* of the layers, that take about as long as a small board's proof */
    FARTHEST_4X4 = 80,       /* Korf and Schultze, 2005 */
    FARTHEST_4X4_SLIDES = 43 /* Norskog, 2010 */
};

bool climb_open(Climb *climb, const Origin *origin, Layers *layers) {
    *climb = (Climb){.origin = origin, .layers = layers, .farthest = UINT32_MAX};
    if (origin->classed.rows == 4 && origin->classed.cols == 4 && !origin->classed.walls)
        climb->farthest = origin->metric == TILESOLVE_MULTI ? FARTHEST_4X4_SLIDES : FARTHEST_4X4;
    climb->posed = malloc(origin->cells * sizeof *climb->posed);
    return climb->posed && scramble_open(&climb->board, origin) && scramble_open(&climb->trial, origin) &&
           scramble_open(&climb->record, origin);
}

void climb_free(Climb *climb) {
    free(climb->board.cells);
    free(climb->trial.cells);
    free(climb->record.cells);
    free(climb->posed);
}

tilesolve_code climb_check_distance(Climb *climb, uint32_t distance, tilesolve_error *error) {
    if (climb->origin->one_goal && climb->layers->complete) {
        climb->farthest = climb->layers->count - 1;
        climb->farthest_known = true;
    }
    if (distance <= climb->farthest)
        return TILESOLVE_OK;
    return fail_with(error, TILESOLVE_TOO_LARGE, "no board of this size is more than %u moves from the goal",
                     climb->farthest);
}

static tilesolve_code fail_stopped(const Series *series, uint32_t record, tilesolve_error *error) {
    const char *stopped = "stopped before a board at that distance was found";
    double limit = series->effort.deadline - series->effort.start;
    if (series->effort.interrupted)
        return fail_with(error, TILESOLVE_STOPPED, "%s", stopped);
    if (!record)
        return fail_with(error, TILESOLVE_STOPPED, "%s, at the limit of %g s", stopped, limit);
    return fail_with(error, TILESOLVE_STOPPED, "%s, at the limit of %g s and a distance of %u", stopped,
                     limit, record);
}

static tilesolve_code prove_trial(Climb *climb, Series *series, unsigned *distance, tilesolve_error *error) {
    const Origin *origin = climb->origin;
    Layers *layers = climb->layers;
    if (origin->one_goal && ++climb->proofs * NODES_A_PROOF > layers_nodes(layers))
        layers_reach(layers, layers->count, solver_memory_left(series->solver) / 2);
    int rows = origin->classed.rows, cols = origin->classed.cols;
    tilesolve_problem problem = {.board = {rows, cols, climb->posed}, .goal = {rows, cols, origin->goal}};
    scramble_write(&climb->trial, origin, origin->posed, climb->posed);
    series_allow(series, effort_seconds_left(&series->effort), true);
    const tilesolve_result *result;
    tilesolve_code code = series_solve(series, &problem, NULL, 0, &result, error);
    if (code)
        return code;
    *distance = (unsigned)result->length;
    if (effort_spent(&series->effort) || result->status != TILESOLVE_OPTIMAL)
        return fail_stopped(series, climb->record_distance, error);
    return TILESOLVE_OK;
}

static tilesolve_code try_walk(Climb *climb, Series *series, uint32_t moves, uint64_t *seed,
                               tilesolve_error *error) {
    const Origin *origin = climb->origin;
    scramble_copy(&climb->trial, &climb->board, origin);
    scramble_walk(&climb->trial, origin, moves, seed);
    unsigned distance = origin->one_goal ? key_map_find(&climb->layers->depths, climb->trial.key) : NO_VALUE;
    tilesolve_code code = distance == NO_VALUE ? prove_trial(climb, series, &distance, error) : TILESOLVE_OK;
    if (!code && (distance >= climb->distance || random_below(seed, SETBACK_ODDS) == 0)) {
        scramble_copy(&climb->board, &climb->trial, origin);
        climb->distance = distance;
    }
    return code;
}

/* Learns how far the farthest board is, where that can be had soon. */
static tilesolve_code find_farthest(Climb *climb, Series *series, tilesolve_error *error) {
    const Origin *origin = climb->origin;
    if (origin->one_goal)
        layers_reach(climb->layers, MOST_LAYERS, solver_memory_left(series->solver) / 2);
    if (climb->layers->complete || climb->farthest_known || !origin->plain || origin->cells > CENSUS_CELLS)
        return TILESOLVE_OK;
    tilesolve_board goal = {origin->classed.rows, origin->classed.cols, climb->posed};
    for (int cell = 0; cell < origin->cells; cell++)
        climb->posed[cell] = origin->classed.tiles[cell];
    uint64_t counts[TILESOLVE_CENSUS_DEPTHS];
    uint32_t depths;
    tilesolve_code code = tilesolve_census(series->solver, &goal, counts, &depths, error);
    if (!code)
        climb->farthest = depths - 1;
    climb->farthest_known = !code;
    return code;
}

/* After `walks` walks without a new record. */
static tilesolve_code check_headway(Climb *climb, Series *series, uint64_t walks, uint32_t distance,
                                    tilesolve_error *error) {
    if (!walks || walks % WALKS_BEFORE_DOUBT)
        return TILESOLVE_OK;
    tilesolve_code code = find_farthest(climb, series, error);
    if (!code)
        code = climb_check_distance(climb, distance, error);
    if (!code && effort_spent(&series->effort))
        code = fail_stopped(series, climb->record_distance, error);
    if (!code && walks >= WALKS_BEFORE_GIVING_UP && !climb->farthest_known)
        code = fail_with(error, TILESOLVE_TOO_LARGE, "found no board more than %u moves from the goal",
                         climb->record_distance);
    return code;
}

tilesolve_code climb_to(Climb *climb, Series *series, uint32_t distance, uint32_t least, uint64_t *seed,
                        tilesolve_error *error) {
    scramble_reset(&climb->board, climb->origin);
    scramble_reset(&climb->record, climb->origin);
    climb->distance = climb->record_distance = 0;
    tilesolve_code code = TILESOLVE_OK;
    for (uint64_t walks = 0; !code && climb->distance < distance; walks++) {
        /* Near the top, long walks mostly fall. */
        uint32_t missing = distance - climb->distance;
        code = try_walk(climb, series, walks < 4 ? missing : 1 + random_below(seed, MIN(missing, 8)), seed,
                        error);
        if (climb->distance > climb->record_distance) {
            scramble_copy(&climb->record, &climb->board, climb->origin);
            climb->record_distance = climb->distance;
            walks = 0;
        }
        if (walks >= WALKS_BEFORE_DOUBT && climb->record_distance >= least)
            break;
        if (!code)
            code = check_headway(climb, series, walks, least, error);
    }
    return code;
}
