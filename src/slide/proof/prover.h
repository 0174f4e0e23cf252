/* Raises an attempt's lower bound by iterative deepening, in steps between which the caller may look for
 * shorter solutions or move to stronger tables. A round searches every path within the lower bound: a
 * solution there is shortest, and if there is none the bound rises. */
#ifndef PROOF_PROVER_H
#define PROOF_PROVER_H

#include "slide/model/attempt.h"
#include "slide/proof/proof_state.h"
#include "slide/proof/search/heuristic.h"

/* Returns false to end a listing. */
typedef bool (*TakeSolution)(const uint8_t *moves, size_t count, void *context);

typedef struct {
    Attempt *attempt;
    ProofStore *store;
    Kit *kit;
    bool repeatable;  /* no tables and one thread, so that the same nodes are searched everywhere */
    bool stuck;       /* out of memory, or past the longest trail */
    Space space;      /* opened by the first step */
    uint32_t bound;   /* of the round in hand; 0 before the first */
    uint32_t caution; /* of the pass in hand: scouts come first, and the pass with 0 is the proof */
    Frontier open;
    double round_nodes, last_round_nodes, growth;
    double last_report;
    bool helpers_ready; /* with the kit's tables */
    struct {
        TakeSolution take; /* NULL unless the prover is listing */
        void *context;
        bool every_path, ended;
    } listing;
} Prover;

/* Resumes from the checkpoint, if there is one. Call prover_end whatever the result. */
tilesolve_code prover_begin(Prover *prover, Attempt *attempt, tilesolve_error *error);

/* Saves the checkpoint unless `code` is a failure, and returns the code. */
tilesolve_code prover_end(Prover *prover, tilesolve_code code);

/* From now on, steps pass the solutions of the proved length to `take`: every one, or else a set that
 * includes the earliest in the order of the directions. */
void prover_start_listing(Prover *prover, bool every_path, TakeSolution take, void *context);

/* Whether the proof, or the listing, has more to do and the effort allows it. */
bool prover_goes_on(Prover *prover);

/* Searches until the round ends, or outgrows its forecast, or about `most_nodes` are expanded. */
tilesolve_code prover_step(Prover *prover, double most_nodes, tilesolve_error *error);

/* The best level of tables for the next `rounds` rounds, this one included, and the time that they would
 * take. */
Choice prover_forecast(Prover *prover, int rounds);

/* If the level cannot be had, the proof goes on with the tables that it has. */
void prover_equip(Prover *prover, int level);

#endif
