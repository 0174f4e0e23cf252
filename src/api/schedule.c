/* The beam's solution saves the proof its last iteration, which is the costliest, so the beam gets a share of
 * any long proof. Where no proof was asked for and none is in sight, the beam gets nearly everything. */
#include "api/schedule.h"

#include <math.h>

#include "base/numbers.h"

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

/* Seconds; also the least that any first beam gets. */
#define FIRST_SMALL_BEAM 2e-4

/* With less, a small board's proof must look likely, as a large one's must. */
#define SMALL_PROOF_SECONDS 0.02

/* During a proof. Each beam starts afresh, so it is worth running only if it is much longer than the last. */
#define BEAM_SHARE 0.07
#define BEAM_GROWTH 3
#define SHORTEST_BEAM 1e-3
#define LONGEST_SMALL_BEAM 0.005
#define LONGEST_BEAM 60.0

/* What a level of the beam is taken to cost for each node, where the clock may not be read. */
#define NOMINAL_NODE_SECONDS 7e-8

/* The end of a time limit, which a proof gets only if it is about to finish. */
#define RESERVE_SHARE 0.2
#define LONGEST_RESERVE 1.0

static bool is_tiny(const Situation *situation) {
    return situation->cells <= TINY_CELLS;
}

static bool proof_is_in_reach(const Situation *situation) {
    return is_tiny(situation) || (situation->cells <= SMALL_CELLS && situation->total >= SMALL_PROOF_SECONDS);
}

static Step go_to(Stage stage) {
    return (Step){.stage = stage};
}

static Step beam_for(const Situation *situation, double seconds, Stage then) {
    double moves = situation->cells * sqrt(situation->cells);
    double width = situation->repeatable ? fmax(seconds / (moves * NOMINAL_NODE_SECONDS), 1) : 0;
    return (Step){BEAM, then, seconds, .width = situation->width ? situation->width : (uint32_t)width};
}

double proof_budget(const Situation *situation) {
    double total = situation->total, share = 1;
    if (isinf(total))
        return INFINITY;
    if (situation->stage == STAGE_GLANCE)
        share = GLANCE_SHARE;
    else if (!situation->optimal)
        share = proof_is_in_reach(situation) ? SMALL_PROOF_SHARE : LARGE_PROOF_SHARE;
    else if (situation->stage == STAGE_PROOF)
        return situation->left - MIN(RESERVE_SHARE * total, LONGEST_RESERVE);
    return situation->left - total * (1 - share);
}

bool needs_forecasts(const Situation *situation) {
    return situation->stage == STAGE_LIKELY_PROOF ||
           (situation->stage == STAGE_PROOF && !is_tiny(situation) && !situation->width);
}

static Step first_step(const Situation *situation) {
    if (situation->width) {
        Stage proof = situation->optimal ? STAGE_PROOF : STAGE_PLAIN_PROOF;
        return is_tiny(situation) ? go_to(proof) : beam_for(situation, INFINITY, proof);
    }
    return go_to(situation->optimal || is_tiny(situation) ? STAGE_PROOF : STAGE_GLANCE);
}

static Step search_nodes(const Situation *situation, double nodes, Stage then) {
    double seconds = proof_budget(situation), nodes_left = nodes - (double)situation->stage_nodes;
    if (!situation->proof_goes_on || seconds <= 0 || nodes_left <= 0)
        return go_to(then);
    return (Step){PROVER, situation->stage, seconds, .nodes = nodes_left};
}

static Step first_beam(const Situation *situation) {
    Stage then = proof_is_in_reach(situation) ? STAGE_PROOF
                 : situation->has_forecast    ? STAGE_LIKELY_PROOF
                                              : STAGE_LAST_BEAM;
    double seconds = FIRST_BEAM_SHARE * situation->total;
    if (seconds < FIRST_SMALL_BEAM || then == STAGE_LAST_BEAM)
        return go_to(then);
    return beam_for(situation, situation->cells <= SMALL_CELLS ? FIRST_SMALL_BEAM : seconds, then);
}

/* 0 if no beam is due. */
static double beam_during_proof(const Situation *situation, double budget) {
    if (is_tiny(situation) || situation->width || situation->proved)
        return 0;
    double longest = situation->cells <= SMALL_CELLS ? LONGEST_SMALL_BEAM : LONGEST_BEAM;
    double seconds = MIN(BEAM_SHARE * MIN(situation->iteration_seconds, budget), longest);
    return seconds < MAX(SHORTEST_BEAM, BEAM_GROWTH * situation->last_beam) ? 0 : seconds;
}

static Step pursue_proof(const Situation *situation) {
    double budget = proof_budget(situation);
    bool if_likely = situation->stage == STAGE_LIKELY_PROOF;
    if (!situation->proof_goes_on || budget <= 0 || (if_likely && situation->proof_seconds >= budget)) {
        if (situation->width)
            return go_to(STAGE_END);
        bool one_more_try = situation->optimal && !if_likely && situation->proof_goes_on;
        return go_to(one_more_try ? STAGE_LIKELY_PROOF : STAGE_LAST_BEAM);
    }
    double beam = beam_during_proof(situation, budget);
    return beam > 0 ? beam_for(situation, beam, situation->stage)
                    : (Step){PROVER_WITH_TABLES, situation->stage, budget, .nodes = INFINITY};
}

/* A proof that was asked for, but did not finish, should still end in a good solution. */
static Step last_beam(const Situation *situation) {
    if (situation->proved || situation->left <= 0)
        return go_to(STAGE_END);
    return beam_for(situation, MIN(situation->left, situation->optimal ? LONGEST_RESERVE : INFINITY),
                    STAGE_END);
}

Step next_step(const Situation *situation) {
    switch (situation->stage) {
    case STAGE_START:
        return first_step(situation);
    case STAGE_GLANCE:
        return search_nodes(situation, GLANCE_NODES, STAGE_FIRST_BEAM);
    case STAGE_FIRST_BEAM:
        return first_beam(situation);
    case STAGE_PLAIN_PROOF:
        return search_nodes(
            situation, is_tiny(situation) ? UINT32_MAX : NODES_A_WIDTH * (double)situation->width, STAGE_END);
    case STAGE_PROOF:
    case STAGE_LIKELY_PROOF:
        return pursue_proof(situation);
    case STAGE_LAST_BEAM:
        return last_beam(situation);
    default:
        return go_to(STAGE_END);
    }
}
