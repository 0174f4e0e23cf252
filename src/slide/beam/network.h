/* A network unpacked for search: everything about a tile on a cell is summed in advance, so a move subtracts
 * one row and adds another. */
#ifndef SLIDE_BEAM_NETWORK_H
#define SLIDE_BEAM_NETWORK_H

#include <stdalign.h>

#include "slide/beam/weights.h"

enum { MAX_NETWORK_CELLS = LARGEST_NETWORK * LARGEST_NETWORK };

typedef struct {
    alignas(64) int16_t units[HIDDEN];
} HiddenRow;

/* A tile adds one of these to the first half of the units, and its mirror image's to the second. */
typedef struct {
    alignas(64) int16_t units[HALF_HIDDEN];
} HalfRow;

typedef struct {
    uint64_t key;  /* XORed into the board's hash; 0 at home */
    int32_t value; /* Manhattan distance plus the tile's learned share */
    uint8_t distance;
    uint8_t cell_class;
} Placement;

/* It holds no pointer, so its bytes can be compiled in. */
typedef struct {
    HiddenRow base;                       /* the sum before any tile */
    HiddenRow outputs[MAX_NETWORK_CELLS]; /* by the blank's cell */
    int32_t blank_values[MAX_NETWORK_CELLS];
    uint16_t pair_indices[MAX_NETWORK_CELLS];
    uint8_t mirrors[MAX_NETWORK_CELLS];
    int16_t window_values[WINDOW_PATTERNS];
    int side, cells;
    int steps_unpacked, orbits_unpacked;
    HalfRow rows[]; /* [tile][cell]; then as many placements */
} Network;

static inline Placement *network_placements(const Network *network) {
    return (Placement *)(network->rows + network->cells * network->cells);
}

static inline size_t mirrored_placement(const Network *network, size_t tile, size_t cell) {
    return (size_t)network->mirrors[tile] * network->cells + network->mirrors[cell];
}

size_t network_bytes(int side);

/* NULL when out of memory. */
Network *network_new(int side);
void network_free(Network *network);

/* Unpacks a new network a little further, in about a tenth of a millisecond, so that a deadline can interrupt
 * it. */
void network_unpack_step(Network *network, const Weights *weights);
bool network_is_ready(const Network *network);

/* Unpacks everything but the windows again, after the weights have changed. */
void network_refresh(Network *network, const Weights *weights);

#endif
