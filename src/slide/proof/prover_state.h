/* Where one board's proof stands. */
#ifndef PROOF_PROVER_STATE_H
#define PROOF_PROVER_STATE_H

#include "slide/model/attempt.h"
#include "slide/proof/proof_state.h"
#include "slide/proof/search/heuristic.h"

/* Returns false to end a listing. */
typedef bool (*TakeSolution)(const uint8_t *moves, size_t count, void *context);

typedef struct {
    Attempt *attempt;
    ProofState *proof;
    TableSet *table_set;
    bool repeatable;      /* no tables and one thread, so that the same nodes are searched everywhere */
    bool stuck;           /* out of memory, or past the longest trail */
    bool short_of_memory; /* for tables that would have paid */
    Heuristic heuristic;  /* opened by the first step */
    uint32_t bound;       /* of the iteration in hand; 0 before the first */
    uint32_t caution;     /* of the pass in hand: scouts come first, and the pass with 0 is the proof */
    Frontier open;
    double iteration_nodes, last_iteration_nodes, growth;
    double
        expected_nodes; /* of this iteration, from a sample or the frontier; 0 if there is only the growth */
    double measured_at; /* the iteration's nodes when its frontier was last measured */
    double timed_nodes, timed_seconds; /* of the steps with these tables */
    double forward_nodes;              /* of this iteration's, those from the start */
    int radius_past_bound;             /* what the perimeter's radius is to be */
    bool tables_changed;   /* class tables, in this iteration, whose nodes then say nothing of the growth */
    CoverChoice covers;    /* of a catalogue; `inverse` says from which end the frontier's trails start */
    int covers_width;      /* of the sample that chose them; 0 while there are none */
    uint32_t covers_bound; /* of the last iteration for which they were considered */
    struct {
        Frontier open;
        uint32_t caution;
        double work; /* nodes, as if without tables */
    } set_aside;     /* an iteration from the goal, while there is no catalogue to go on with it */
    double last_report;
    bool helpers_ready; /* with the table set's tables */
    struct {
        TakeSolution take; /* NULL unless the prover is listing */
        void *context;
        bool every_path, ended;
    } listing;
} Prover;

static inline uint32_t bound_step(const Attempt *attempt) {
    return length_step(attempt->problem, attempt->metric);
}

/* Threads, on all ranks. */
static inline int searcher_count(const Prover *prover) {
    return prover->attempt->effort.settings->threads * (int)MAX(prover->proof->cluster.ranks, 1);
}

/* What this iteration would have by the last one's growth. */
static inline double grown_nodes(const Prover *prover) {
    return prover->last_iteration_nodes * prover->growth;
}

/* The nodes that the whole of this iteration is expected to have. */
static inline double iteration_forecast(const Prover *prover) {
    return MAX(grown_nodes(prover), 1.5 * prover->iteration_nodes);
}

/* Nominal. A perimeter doubles the tables to read. */
static inline double node_seconds(const Prover *prover) {
    return prover->table_set->plan.node_seconds * (prover->heuristic.perimeter ? 2 : 1);
}

#endif
