/* The beam's solution saves the proof its last round, which is the costliest, so the beam gets a share of any
 * long proof. Where no proof was asked for and none is in sight, the beam gets nearly everything. */
#include "api/schedule.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "os/clock.h"
#include "slide/beam/passes.h"

enum {
    TINY_CELLS = 9, /* up to here, a proof is quicker than a beam */
    SMALL_CELLS =
        16, /* up to here, the beam soon has nothing more to find, and a proof is usually in reach */
    GLANCE_NODES = 300,
    NODES_A_WIDTH = 32
};

/* Shares of the whole time, when no proof was asked for. */
#define GLANCE_SHARE 0.005
#define FIRST_BEAM_SHARE 0.01
#define SMALL_PROOF_SHARE 0.85
#define LARGE_PROOF_SHARE 0.5

#define FIRST_SMALL_BEAM 2e-4 /* seconds; also the least that any first beam gets */
#define SMALL_PROOF_SECONDS                                                                                  \
    0.02 /* with less, a small board's proof must look likely, as a large one's must */

/* During a proof. Each beam starts afresh, so it is worth running only if it is much longer than the last. */
#define BEAM_SHARE 0.07
#define BEAM_GROWTH 3
#define SHORTEST_BEAM 1e-3
#define LONGEST_SMALL_BEAM 0.005
#define LONGEST_BEAM 60.0

/* The end of a time limit, which a proof gets only if it is about to finish. */
#define RESERVE_SHARE 0.2
#define LONGEST_RESERVE 1.0

typedef struct {
    Attempt *attempt;
    Prover prover;
    int cells;
    double last_beam; /* seconds */
} Schedule;

static void run_beam(Schedule *schedule, double seconds) {
    if (!attempt_is_over(schedule->attempt))
        find_short_solutions(schedule->attempt, seconds);
    schedule->last_beam = seconds;
}

/* False if no beam is due. */
static bool run_beam_if_due(Schedule *schedule) {
    Attempt *attempt = schedule->attempt;
    if (schedule->cells <= TINY_CELLS || attempt->effort.settings->width || attempt_is_proved(attempt))
        return false;
    double round = MIN(prover_forecast(&schedule->prover, 1).seconds, effort_seconds_left(&attempt->effort));
    double seconds =
        MIN(BEAM_SHARE * round, schedule->cells <= SMALL_CELLS ? LONGEST_SMALL_BEAM : LONGEST_BEAM);
    if (seconds < MAX(SHORTEST_BEAM, BEAM_GROWTH * schedule->last_beam))
        return false;
    run_beam(schedule, seconds);
    return true;
}

/* Tables are chosen for two rounds alone, since any round may be the last. */
static tilesolve_code advance_proof(Schedule *schedule, tilesolve_error *error) {
    Prover *prover = &schedule->prover;
    if (run_beam_if_due(schedule))
        return TILESOLVE_OK;
    int level = prover_forecast(prover, 2).level;
    if (level != prover->kit->level)
        prover_equip(prover, level);
    return prover_step(prover, INFINITY, error);
}

static tilesolve_code pursue_proof(Schedule *schedule, bool only_if_likely, tilesolve_error *error) {
    tilesolve_code code = TILESOLVE_OK;
    while (!code && prover_goes_on(&schedule->prover) &&
           (!only_if_likely || prover_forecast(&schedule->prover, INT_MAX).seconds <
                                   effort_seconds_left(&schedule->attempt->effort)))
        code = advance_proof(schedule, error);
    return code;
}

/* Searches with the tables at hand, as far as a number of nodes. */
static tilesolve_code try_proof(Schedule *schedule, uint64_t nodes, tilesolve_error *error) {
    const Attempt *attempt = schedule->attempt;
    tilesolve_code code = TILESOLVE_OK;
    for (uint64_t end = attempt->nodes + nodes;
         !code && attempt->nodes < end && prover_goes_on(&schedule->prover);)
        code = prover_step(&schedule->prover, (double)(end - attempt->nodes), error);
    return code;
}

/* A glance settles a board near its goal, and gives the forecast something to go on. */
static tilesolve_code glance_then_beam(Schedule *schedule, double total, tilesolve_error *error) {
    Effort *effort = &schedule->attempt->effort;
    double deadline = effort->deadline;
    effort->deadline = clock_seconds() + GLANCE_SHARE * total;
    tilesolve_code code = try_proof(schedule, GLANCE_NODES, error);
    effort->deadline = deadline;
    double seconds = FIRST_BEAM_SHARE * total;
    if (!code && seconds >= FIRST_SMALL_BEAM)
        run_beam(schedule, schedule->cells <= SMALL_CELLS ? FIRST_SMALL_BEAM : seconds);
    return code;
}

static tilesolve_code share_the_time(Schedule *schedule, tilesolve_error *error) {
    Effort *effort = &schedule->attempt->effort;
    double deadline = effort->deadline, total = effort_seconds_left(effort);
    bool tiny = schedule->cells <= TINY_CELLS;
    bool in_reach = tiny || (schedule->cells <= SMALL_CELLS && total >= SMALL_PROOF_SECONDS);
    tilesolve_code code = tiny ? TILESOLVE_OK : glance_then_beam(schedule, total, error);
    if (!code && (in_reach || schedule->prover.last_round_nodes > 0)) {
        effort->deadline -= total * (1 - (in_reach ? SMALL_PROOF_SHARE : LARGE_PROOF_SHARE));
        code = pursue_proof(schedule, !in_reach, error);
        effort->deadline = deadline;
    }
    if (!code)
        run_beam(schedule, effort_seconds_left(effort));
    return code;
}

/* A proof that was asked for, but will not finish, should still end in a good solution. */
static tilesolve_code prove_or_shorten(Schedule *schedule, tilesolve_error *error) {
    Effort *effort = &schedule->attempt->effort;
    double deadline = effort->deadline,
           reserve = MIN(RESERVE_SHARE * effort_seconds_left(effort), LONGEST_RESERVE);
    effort->deadline -= reserve;
    tilesolve_code code = pursue_proof(schedule, false, error);
    effort->deadline = deadline;
    if (!code)
        code = pursue_proof(schedule, true, error);
    if (!code)
        run_beam(schedule, MIN(effort_seconds_left(effort), LONGEST_RESERVE));
    return code;
}

static bool keep_earliest(const uint8_t *moves, size_t count, void *context) {
    Path *best = context;
    int order = memcmp(moves, best->moves, MIN(count, best->length));
    if (order < 0 && path_reserve(best, count + 1)) {
        memcpy(best->moves, moves, count);
        best->length = count;
    }
    return true;
}

/* Which solution a proof meets first depends on its tables and threads. So under a fixed width, a proof that
 * was asked for goes on to the earliest solution, and any other does without tables and threads. */
static tilesolve_code spend_the_width(Schedule *schedule, bool optimal, tilesolve_error *error) {
    Attempt *attempt = schedule->attempt;
    Prover *prover = &schedule->prover;
    bool tiny = schedule->cells <= TINY_CELLS;
    if (!tiny)
        run_beam(schedule, INFINITY);
    uint64_t beam_cost = attempt->best_cost, width = attempt->effort.settings->width;
    tilesolve_code code = prover_begin(prover, attempt, error);
    prover->repeatable = !optimal;
    if (!code)
        code = optimal ? pursue_proof(schedule, false, error)
                       : try_proof(schedule, tiny ? UINT32_MAX : NODES_A_WIDTH * width, error);
    if (code || !optimal || !attempt_is_proved(attempt) || attempt->best_cost == beam_cost)
        return code;
    prover_start_listing(prover, false, keep_earliest, &attempt->best);
    return pursue_proof(schedule, false, error);
}

static tilesolve_code run_schedule(Schedule *schedule, bool optimal, tilesolve_error *error) {
    Attempt *attempt = schedule->attempt;
    attempt_report_bound(attempt, attempt->lower_bound);
    if (attempt->effort.settings->width)
        return spend_the_width(schedule, optimal, error);
    tilesolve_code code = prover_begin(&schedule->prover, attempt, error);
    if (code)
        return code;
    return optimal ? prove_or_shorten(schedule, error) : share_the_time(schedule, error);
}

tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error) {
    Schedule schedule = {.attempt = attempt, .cells = puzzle_cells(&attempt->puzzle)};
    return prover_end(&schedule.prover, run_schedule(&schedule, attempt->effort.settings->optimal, error));
}

tilesolve_code schedule_listing(Attempt *attempt, TakeSolution take, void *context, bool *complete,
                                tilesolve_error *error) {
    Schedule schedule = {.attempt = attempt, .cells = puzzle_cells(&attempt->puzzle)};
    Prover *prover = &schedule.prover;
    tilesolve_code code = run_schedule(&schedule, true, error);
    if (!code && attempt_is_proved(attempt)) {
        prover_start_listing(prover, true, take, context);
        code = pursue_proof(&schedule, false, error);
        *complete = !code && !prover->stuck && !prover->listing.ended && !prover->open.count;
    }
    return prover_end(prover, code);
}
