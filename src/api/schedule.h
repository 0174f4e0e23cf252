/* Shares an attempt's effort between shorter solutions and a proof: a pure function from what is known, what
 * the prover forecasts and the effort left, to the next step. engines.c takes the steps. */
#ifndef API_SCHEDULE_H
#define API_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

/* An attempt goes through some of these, in this order. */
typedef enum {
    STAGE_START,
    STAGE_GLANCE, /* a few nodes of proof settle a board near its goal, and give the first forecast */
    STAGE_FIRST_BEAM,
    STAGE_PLAIN_PROOF,  /* under a fixed width: as many nodes as suit it, with no tables */
    STAGE_PROOF,        /* with a beam now and then */
    STAGE_LIKELY_PROOF, /* goes on only while it is forecast to end in time */
    STAGE_LAST_BEAM,
    STAGE_END
} Stage;

typedef struct {
    int cells;
    bool optimal;     /* a proof was asked for */
    bool repeatable;  /* and, with no time limit, on one thread: no step may depend on the clock */
    uint32_t width;   /* 0: go by the clock */
    double total;     /* seconds at the start; may be INFINITY */
    double left;      /* seconds now */
    Stage stage;      /* of the last step */
    double last_beam; /* the seconds that the last beam was given */
    uint64_t stage_nodes;
    bool proved, proof_goes_on, has_forecast;
    double iteration_seconds, proof_seconds; /* forecasts: for this iteration, and for all that are left */
} Situation;

typedef enum { NO_ENGINE, BEAM, PROVER, PROVER_WITH_TABLES } Engine;

typedef struct {
    Engine engine;
    Stage stage; /* for the next situation */
    double seconds;
    double nodes;   /* for the prover */
    uint32_t width; /* for the beam, in place of the seconds; or 0 */
} Step;

Step next_step(const Situation *situation);

/* The seconds that the proof has in this stage, for which its forecasts are to be made. */
double proof_budget(const Situation *situation);

/* Whether next_step will read the forecasts. */
bool needs_forecasts(const Situation *situation);

#endif
