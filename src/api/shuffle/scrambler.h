/* What a scrambler keeps from one board to the next. */
#ifndef API_SHUFFLE_SCRAMBLER_H
#define API_SHUFFLE_SCRAMBLER_H

#include "api/shuffle/hill_climb.h"

struct tilesolve_scrambler {
    tilesolve_solver *solver;
    tilesolve_scramble_request request;
    double default_seconds;
    Origin origin;
    Layers layers;
    Climb climb;
    Scramble board;
    uint32_t distance;
    KeyMap seen;
    uint32_t seen_at[MOST_LAYERS]; /* by distance */
    uint32_t *distances;           /* that may still have a board to give */
    uint32_t distance_count;
    bool gave_up; /* on some boards that may exist */
};

#endif
