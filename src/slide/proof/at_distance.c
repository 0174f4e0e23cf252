/* Finds a board at an exact distance by random walks, each proved. A walk is never longer than the distance
 * still missing, so none overshoots. Only proved lengths steer it, so a seed names the same board on every
 * machine. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/random.h"
#include "slide/proof/proof_state.h"

enum {
    CENSUS_CELLS = 12,
    WALKS_BEFORE_DOUBT = 300, /* without a new record: the distance may be past the farthest board */
    WALKS_BEFORE_GIVING_UP = 100000,
    SETBACK_ODDS = 16,       /* a walk that ends nearer is kept once in this many times, to leave a peak */
    FARTHEST_4X4 = 80,       /* Korf and Schultze, 2005 */
    FARTHEST_4X4_SLIDES = 43 /* Norskog, 2010 */
};

typedef struct {
    tilesolve_solver *solver;
    const tilesolve_board *goal;
    uint64_t *seed;
    uint32_t *cells, *trial;
    uint64_t distance; /* of `cells` */
    Effort effort;
} Climb;

static void walk(const Climb *climb, uint64_t steps) {
    int rows = climb->goal->rows, cols = climb->goal->cols, blank = 0, last = NO_DIRECTION;
    bool slides = climb->solver->settings.metric == TILESOLVE_MULTI;
    uint32_t *cells = memcpy(climb->trial, climb->cells, rows * cols * sizeof *cells);
    while (cells[blank])
        blank++;
    for (;;) {
        int direction = (int)random_below(climb->seed, DIRECTIONS);
        int next = neighbour_cell(rows, cols, blank, direction);
        if (next < 0 || opposite(direction) == last)
            continue;
        if ((!slides || direction != last) && !steps--)
            return;
        cells[blank] = cells[next];
        cells[blank = next] = 0;
        last = direction;
    }
}

static tilesolve_code try_walk(Climb *climb, uint64_t steps, tilesolve_error *error) {
    walk(climb, steps);
    tilesolve_board board = {climb->goal->rows, climb->goal->cols, climb->trial};
    double seconds = effort_seconds_left(&climb->effort);
    climb->solver->settings.seconds = isfinite(seconds) ? MAX(seconds, 1e-9) : 0;
    const tilesolve_result *result;
    tilesolve_code code = tilesolve_solve(climb->solver, &board, climb->goal, &result, error);
    if (code)
        return code;
    if (result->status != TILESOLVE_OPTIMAL || effort_spent(&climb->effort))
        return fail_with(error, TILESOLVE_STOPPED, "stopped before a board at that distance was found");
    if (result->length >= climb->distance || random_below(climb->seed, SETBACK_ODDS) == 0) {
        memcpy(climb->cells, climb->trial, board.rows * board.cols * sizeof *climb->cells);
        climb->distance = result->length;
    }
    return TILESOLVE_OK;
}

static tilesolve_code refuse_distance(uint32_t farthest, tilesolve_error *error) {
    return fail_with(error, TILESOLVE_TOO_LARGE, "no board of this size is more than %u moves from the goal",
                     farthest);
}

static tilesolve_code check_against_census(const Climb *climb, uint32_t distance, tilesolve_error *error) {
    uint64_t counts[TILESOLVE_CENSUS_DEPTHS];
    uint32_t depths;
    tilesolve_code code = tilesolve_census(climb->solver, climb->goal, counts, &depths, error);
    return code || distance < depths ? code : refuse_distance(depths - 1, error);
}

static tilesolve_code climb_to(Climb *climb, uint32_t distance, tilesolve_error *error) {
    bool can_check = climb->goal->rows * climb->goal->cols <= CENSUS_CELLS, exists = false;
    tilesolve_code code = TILESOLVE_OK;
    for (uint64_t record = 0, walks = 0; !code && climb->distance < distance; walks++) {
        /* Near the top, long walks mostly fall. */
        uint64_t missing = distance - climb->distance;
        code = try_walk(climb, walks < 4 ? missing : 1 + random_below(climb->seed, MIN(missing, 8)), error);
        if (climb->distance > record) {
            record = climb->distance;
            walks = 0;
        }
        if (!code && walks == WALKS_BEFORE_DOUBT && can_check && !exists) {
            code = check_against_census(climb, distance, error);
            exists = true;
        }
        if (!code && walks == WALKS_BEFORE_GIVING_UP && !exists)
            code = fail_with(error, TILESOLVE_TOO_LARGE, "found no board more than %u moves from the goal",
                             (unsigned)record);
    }
    return code;
}

/* The proofs on the way are not the caller's: they go to no checkpoint and take no fixed width. */
static tilesolve_code climb_with_proofs(Climb *climb, ProofStore *store, uint32_t distance,
                                        tilesolve_error *error) {
    Settings settings = climb->solver->settings;
    Checkpoint checkpoint = store->checkpoint;
    climb->effort = effort_begin(&settings, settings.seconds > 0 ? settings.seconds : INFINITY);
    climb->solver->settings.optimal = true;
    climb->solver->settings.width = 0;
    store->checkpoint = (Checkpoint){0};
    tilesolve_code code = climb_to(climb, distance, error);
    store->checkpoint = checkpoint;
    climb->solver->settings = settings;
    return code;
}

tilesolve_code tilesolve_shuffle_at_distance(tilesolve_solver *solver, const tilesolve_board *goal,
                                             uint32_t distance, uint64_t *seed, uint32_t *cells,
                                             tilesolve_error *error) {
    tilesolve_code code = tilesolve_check_board(goal, error);
    if (code)
        return code;
    uint32_t farthest = solver->settings.metric == TILESOLVE_MULTI ? FARTHEST_4X4_SLIDES : FARTHEST_4X4;
    if (goal->rows == 4 && goal->cols == 4 && distance > farthest)
        return refuse_distance(farthest, error);
    if (distance > MAX_TRAIL_MOVES)
        return fail_with(error, TILESOLVE_TOO_LARGE, "a proof is limited to %d moves", MAX_TRAIL_MOVES);
    size_t count = (size_t)goal->rows * goal->cols;
    ProofStore *store = proof_store(solver);
    uint32_t *boards = store ? malloc(2 * count * sizeof *boards) : NULL;
    if (!boards)
        return fail_no_memory(error);
    Climb climb = {.solver = solver, .goal = goal, .seed = seed, .cells = boards, .trial = boards + count};
    memcpy(boards, goal->cells, count * sizeof *boards);
    code = climb_with_proofs(&climb, store, distance, error);
    if (!code)
        memcpy(cells, boards, count * sizeof *cells);
    free(boards);
    return code;
}
