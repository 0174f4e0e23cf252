/* Finds a board at an exact distance by random walks, each proved. A walk is never longer than the distance
 * still missing, so none overshoots. Only proved lengths steer it, so a seed names the same board on every
 * machine. */
#ifndef API_SHUFFLE_HILL_CLIMB_H
#define API_SHUFFLE_HILL_CLIMB_H

#include "api/series.h"
#include "api/shuffle/bfs_layers.h"

typedef struct {
    const Origin *origin;
    Layers *layers; /* which save proofs, and grow as the proofs add up */
    Scramble board, trial, record;
    uint32_t *posed;
    uint32_t distance, record_distance;
    uint64_t proofs;
    uint32_t farthest;   /* no board is further from the goal */
    bool farthest_known; /* and some board is that far */
} Climb;

/* False when out of memory. Free the climb either way. */
bool climb_open(Climb *climb, const Origin *origin, Layers *layers);
void climb_free(Climb *climb);

/* Brings `farthest` up to date with the layers, and fails if it is less than `distance`. */
tilesolve_code climb_check_distance(Climb *climb, uint32_t distance, tilesolve_error *error);

/* Leaves in `record` a board at `distance`; or, if that proves hard, one at `least` or more. */
tilesolve_code climb_to(Climb *climb, Series *series, uint32_t distance, uint32_t least, uint64_t *seed,
                        tilesolve_error *error);

#endif
