#include "slide/proof/prover.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "host/clock.h"
#include "slide/proof/search/sweep.h"

#define REPORT_SECONDS 0.1
#define LEAST_GROWTH 2.0 /* from one round's nodes to the next's; small rounds give wild ratios */
#define MOST_GROWTH 9.0

enum {
    LEAST_STEP_NODES = 1000,
    NODES_A_THREAD = 4000, /* the least that repays starting one */
    LISTED_AT_ONCE = 256
};

static uint32_t bound_step(const Attempt *attempt) {
    return attempt->metric == TILESOLVE_SINGLE ? 2 : 1;
}

static bool set_bound(Prover *prover, uint64_t bound) {
    uint64_t moves = most_moves(&prover->attempt->puzzle, prover->attempt->metric, bound);
    if (moves > MAX_TRAIL_MOVES)
        return false;
    prover->bound = (uint32_t)bound;
    prover->round_nodes = 0;
    frontier_reset(&prover->open, trail_bytes(moves));
    return true;
}

/* A round starts as the empty trail. */
static void start_round(Prover *prover) {
    prover->stuck |= !set_bound(prover, prover->attempt->lower_bound) || !frontier_grow(&prover->open, 1);
}

static void put_progress(Record *record, const Prover *prover) {
    const Attempt *attempt = prover->attempt;
    bool in_round = prover->bound == attempt->lower_bound && !attempt_is_proved(attempt);
    put_block(record, attempt->best.moves, attempt->best.length);
    put_number(record, attempt->lower_bound);
    put_number(record, attempt->nodes);
    /* With the work counted as if without tables, a run that resumes knows at once which it needs. */
    put_number(record, (uint64_t)MIN(prover->round_nodes * prover->kit->plan.strength, 1e19));
    put_number(record, (uint64_t)MIN(prover->last_round_nodes * prover->kit->plan.strength, 1e19));
    put_frontier(record, in_round ? &prover->open : &(Frontier){0});
}

static bool get_progress(Reader *reader, Prover *prover) {
    Attempt *attempt = prover->attempt;
    Reader moves = get_block(reader);
    uint64_t bound = get_number(reader, UINT32_MAX), nodes = get_number(reader, UINT64_MAX);
    double round_work = (double)get_number(reader, UINT64_MAX),
           last_work = (double)get_number(reader, UINT64_MAX);
    for (size_t i = 0; i < moves.left; i++)
        reader->failed |= moves.next[i] >= DIRECTIONS;
    if (reader->failed)
        return false;
    attempt->nodes += nodes;
    attempt_offer(attempt, moves.next, moves.left);
    attempt_report_bound(attempt, bound);
    if (!set_bound(prover, bound))
        return true;
    get_frontier(reader, &prover->open);
    if (!prover->open.count)
        prover->bound = 0;
    prover->round_nodes = round_work / prover->kit->plan.strength;
    prover->last_round_nodes = last_work / prover->kit->plan.strength;
    return !reader->failed;
}

/* A stuck prover may have lost trails, so its last good progress stands. */
static tilesolve_code note_progress(Prover *prover, bool save_now, tilesolve_error *error) {
    Checkpoint *checkpoint = &prover->store->checkpoint;
    if (!checkpoint->path || prover->stuck)
        return TILESOLVE_OK;
    Record progress = {0};
    put_progress(&progress, prover);
    if (progress.failed) {
        record_free(&progress);
        return fail_no_memory(error);
    }
    checkpoint_update(checkpoint, progress);
    return save_now || clock_seconds() >= checkpoint->next_save ? checkpoint_save(checkpoint, error)
                                                                : TILESOLVE_OK;
}

/* Once a proof is under way, a full disk should not end it. */
static void note_progress_or_warn(Prover *prover, bool save_now) {
    tilesolve_error error;
    if (note_progress(prover, save_now, &error))
        effort_warn(&prover->attempt->effort, "%s", error.message);
}

static tilesolve_code resume(Prover *prover, tilesolve_error *error) {
    Checkpoint *checkpoint = &prover->store->checkpoint;
    Reader progress;
    tilesolve_code code =
        checkpoint_reach(checkpoint, &prover->attempt->puzzle, prover->attempt->metric, &progress, error);
    if (code)
        return code;
    if (progress.left && !get_progress(&progress, prover))
        return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is damaged", checkpoint->path);
    return note_progress(prover, false, error);
}

tilesolve_code prover_begin(Prover *prover, Attempt *attempt, tilesolve_error *error) {
    *prover = (Prover){.attempt = attempt,
                       .store = proof_store(attempt->solver),
                       .growth = attempt->metric == TILESOLVE_SINGLE ? 6 : 3,
                       .next_report = attempt->effort.start + REPORT_SECONDS};
    prover->kit = prover->store ? store_take_kit(prover->store, &attempt->puzzle, attempt->metric) : NULL;
    if (!prover->kit)
        return fail_no_memory(error);
    return prover->store->checkpoint.path ? resume(prover, error) : TILESOLVE_OK;
}

tilesolve_code prover_end(Prover *prover, tilesolve_code code) {
    if (!code)
        note_progress_or_warn(prover, !attempt_is_proved(prover->attempt));
    space_free(&prover->space);
    frontier_reset(&prover->open, 0);
    return code;
}

void prover_start_listing(Prover *prover, bool every_path, TakeSolution take, void *context) {
    prover->listing.take = take;
    prover->listing.context = context;
    prover->listing.every_path = every_path;
    prover->listing.ended = false;
    space_free(&prover->space);
    start_round(prover);
}

bool prover_goes_on(Prover *prover) {
    bool finished = prover->listing.take ? prover->listing.ended || !prover->open.count
                                         : attempt_is_proved(prover->attempt);
    return !finished && !prover->stuck && !effort_spent(&prover->attempt->effort);
}

/* The nodes that the whole of this round is expected to have. */
static double round_forecast(const Prover *prover) {
    return MAX(prover->last_round_nodes * prover->growth, 1.5 * prover->round_nodes);
}

Choice prover_forecast(Prover *prover, int rounds) {
    const Attempt *attempt = prover->attempt;
    double round = round_forecast(prover), nodes = round - prover->round_nodes;
    for (uint64_t bound = attempt->lower_bound + bound_step(attempt);
         --rounds > 0 && bound < attempt->best_cost && nodes < 1e30; bound += bound_step(attempt))
        nodes += round *= prover->growth;
    const Settings *settings = attempt->effort.settings;
    Outlook outlook = {.seconds = nodes * prover->kit->plan.node_seconds,
                       .time_left = effort_seconds_left(&attempt->effort),
                       .threads = settings->threads,
                       .searchers = settings->threads,
                       .eager = settings->optimal};
    if (!kit_may_move_up(prover->kit, &outlook))
        return (Choice){prover->kit->level, outlook.seconds / outlook.searchers};
    outlook.memory = store_table_memory(prover->store);
    return kit_choose(prover->kit, &prover->store->cache, &outlook);
}

void prover_equip(Prover *prover, int level) {
    double strength = prover->kit->plan.strength;
    note_progress_or_warn(prover, false);
    if (store_equip(prover->store, level, &prover->attempt->effort))
        return;
    space_free(&prover->space);
    prover->round_nodes *= strength / prover->kit->plan.strength;
    prover->last_round_nodes *= strength / prover->kit->plan.strength;
}

/* New tables may raise the bound by themselves. False when out of memory. */
static bool prepare_round(Prover *prover) {
    Attempt *attempt = prover->attempt;
    if (!prover->space.root) {
        if (!space_open(&prover->space, &attempt->puzzle, attempt->metric,
                        prover->repeatable ? NULL : prover->kit, prover->listing.every_path))
            return false;
        if (prover->space.root_bound > attempt->lower_bound) {
            attempt_report_bound(attempt, prover->space.root_bound);
            prover->last_round_nodes = 0;
        }
    }
    if (prover->bound != attempt->lower_bound)
        start_round(prover);
    space_set_bound(&prover->space, prover->bound);
    return true;
}

typedef struct {
    Prover *prover;
    uint64_t nodes_before;
    double most_nodes, pause_time;
} Step;

static bool step_goes_on(void *context, uint64_t nodes) {
    Step *step = context;
    Prover *prover = step->prover;
    double now = clock_seconds();
    if (now >= prover->next_report) {
        prover->next_report = now + REPORT_SECONDS;
        prover->attempt->nodes = step->nodes_before + nodes;
        attempt_report_bound(prover->attempt, 0);
    }
    return (double)nodes < step->most_nodes && now < step->pause_time &&
           !effort_spent(&prover->attempt->effort);
}

static double pause_time(const Prover *prover) {
    if (prover->listing.take)
        return clock_seconds() + 5 * REPORT_SECONDS;
    return prover->store->checkpoint.path && !prover->repeatable ? prover->store->checkpoint.next_save
                                                                 : INFINITY;
}

static bool take_solutions(Prover *prover, const Frontier *found) {
    uint8_t *moves = found->count ? malloc(4 * found->stride) : NULL;
    for (size_t i = 0; moves && i < found->count && !prover->listing.ended; i++) {
        const Trail *trail = frontier_at(found, i);
        for (unsigned move = 0; move < trail->length; move++)
            moves[move] = (uint8_t)trail_move(trail, move);
        if (prover->listing.take)
            prover->listing.ended = !prover->listing.take(moves, trail->length, prover->listing.context);
        else
            attempt_offer(prover->attempt, moves, trail->length);
    }
    bool taken = !found->count || (moves && attempt_is_proved(prover->attempt));
    free(moves);
    return taken;
}

static void end_round(Prover *prover) {
    if (prover->last_round_nodes > 0)
        prover->growth = CLAMP(prover->round_nodes / prover->last_round_nodes, LEAST_GROWTH, MOST_GROWTH);
    prover->last_round_nodes = prover->round_nodes;
    attempt_report_bound(prover->attempt, prover->bound + bound_step(prover->attempt));
    start_round(prover);
}

static bool search(Prover *prover, Frontier *found, double most_nodes) {
    Attempt *attempt = prover->attempt;
    double forecast = round_forecast(prover);
    Step step = {prover, attempt->nodes, MIN(most_nodes, 2 * forecast + LEAST_STEP_NODES),
                 pause_time(prover)};
    int threads = prover->repeatable ? 1 : attempt->effort.settings->threads;
    Sweep sweep = {.space = &prover->space,
                   .threads = (int)CLAMP(forecast / NODES_A_THREAD, 1, threads),
                   .memory = forecast > LEAST_STEP_NODES ? solver_memory_left(attempt->solver) : 0,
                   .open = &prover->open,
                   .found = found,
                   .wanted = prover->listing.take ? LISTED_AT_ONCE : 1,
                   .goes_on = step_goes_on,
                   .context = &step};
    bool swept = sweep_run(&sweep);
    attempt->nodes = step.nodes_before + sweep.nodes;
    prover->round_nodes += (double)sweep.nodes;
    prover->kit->searched += (double)sweep.nodes * prover->kit->plan.node_seconds;
    return swept;
}

tilesolve_code prover_step(Prover *prover, double most_nodes, tilesolve_error *error) {
    if (!prepare_round(prover))
        return fail_no_memory(error);
    if (!prover_goes_on(prover))
        return TILESOLVE_OK;
    Frontier found = {.stride = prover->open.stride};
    prover->stuck = !search(prover, &found, most_nodes) || !take_solutions(prover, &found);
    frontier_reset(&found, 0);
    if (prover->stuck)
        effort_warn(&prover->attempt->effort, "the proof has run out of memory");
    else if (!prover->open.count && !attempt_is_proved(prover->attempt))
        end_round(prover);
    if (prover->store->checkpoint.path && clock_seconds() >= prover->store->checkpoint.next_save)
        note_progress_or_warn(prover, true);
    return TILESOLVE_OK;
}
