/* Checks a request for scrambles, and sets up what draw.c needs for it. */
#include "api/shuffle/scrambler.h"

#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "slide/proof/search/frontier.h"

#define DEFAULT_SECONDS 10.0

static tilesolve_code list_distances(tilesolve_scrambler *scrambler, tilesolve_error *error) {
    const tilesolve_scramble_request *request = &scrambler->request;
    uint32_t least = request->moves;
    uint32_t most = request->kind == TILESOLVE_SCRAMBLE_RANGE ? request->most_moves : least;
    if (most < least)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the range of distances from %u to %u is empty", least,
                         most);
    tilesolve_code code = climb_check_distance(&scrambler->climb, least, error);
    if (code)
        return code;
    if (least > MAX_TRAIL_MOVES)
        return fail_with(error, TILESOLVE_TOO_LARGE, "a proof is limited to %d moves", MAX_TRAIL_MOVES);
    most = MIN(most, MIN(scrambler->climb.farthest, MAX_TRAIL_MOVES));
    scrambler->distances = calloc(most - least + 1, sizeof *scrambler->distances);
    if (!scrambler->distances)
        return fail_no_memory(error);
    for (uint32_t distance = least; distance <= most; distance++)
        scrambler->distances[scrambler->distance_count++] = distance;
    return TILESOLVE_OK;
}

static tilesolve_code prepare(tilesolve_scrambler *scrambler, const tilesolve_problem *solved,
                              tilesolve_error *error) {
    const tilesolve_scramble_request *request = &scrambler->request;
    Origin *origin = &scrambler->origin;
    if ((unsigned)request->kind > TILESOLVE_SCRAMBLE_RANGE)
        return fail_with(error, TILESOLVE_BAD_INPUT, "there is no kind of scramble number %d",
                         (int)request->kind);
    if (request->kind == TILESOLVE_SCRAMBLE_WALK && request->moves > TILESOLVE_MAX_MOVES)
        return fail_with(error, TILESOLVE_TOO_LARGE, "a walk is limited to %d moves", TILESOLVE_MAX_MOVES);
    tilesolve_code code = origin_open(origin, solved, request->labelled ? &request->label : NULL,
                                      scrambler->solver->settings.metric, error);
    if (code)
        return code;
    if (!scramble_open(&scrambler->board, origin) || !layers_open(&scrambler->layers, origin, UINT64_MAX) ||
        !climb_open(&scrambler->climb, origin, &scrambler->layers))
        return fail_no_memory(error);
    return request->kind >= TILESOLVE_SCRAMBLE_DISTANCE ? list_distances(scrambler, error) : TILESOLVE_OK;
}

tilesolve_code tilesolve_scrambler_new(tilesolve_solver *solver, const tilesolve_problem *solved,
                                       const tilesolve_scramble_request *request,
                                       tilesolve_scrambler **scrambler, tilesolve_error *error) {
    *scrambler = NULL;
    if (!solver || !request)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no %s was given", solver ? "request" : "solver");
    tilesolve_scrambler *made = calloc(1, sizeof *made);
    if (!made)
        return fail_no_memory(error);
    made->solver = solver;
    made->request = *request;
    made->default_seconds = DEFAULT_SECONDS;
    tilesolve_code code = prepare(made, solved, error);
    if (code)
        tilesolve_scrambler_free(made);
    else
        *scrambler = made;
    return code;
}

void tilesolve_scrambler_free(tilesolve_scrambler *scrambler) {
    if (!scrambler)
        return;
    climb_free(&scrambler->climb);
    layers_free(&scrambler->layers);
    origin_free(&scrambler->origin);
    key_map_free(&scrambler->seen);
    free(scrambler->board.cells);
    free(scrambler->distances);
    free(scrambler);
}

tilesolve_code tilesolve_shuffle_at_distance(tilesolve_solver *solver, const tilesolve_board *goal,
                                             uint32_t distance, uint64_t *seed, uint32_t *cells,
                                             tilesolve_error *error) {
    tilesolve_scramble_request request = {.kind = TILESOLVE_SCRAMBLE_DISTANCE, .moves = distance};
    tilesolve_scrambler *scrambler = NULL;
    tilesolve_code code = tilesolve_check_board(goal, error);
    if (!code)
        code = tilesolve_scrambler_new(solver, &(tilesolve_problem){.board = *goal, .goal = *goal}, &request,
                                       &scrambler, error);
    if (!code) {
        scrambler->default_seconds = INFINITY;
        code = tilesolve_scramble(scrambler, seed, cells, NULL, error);
    }
    tilesolve_scrambler_free(scrambler);
    return code;
}
