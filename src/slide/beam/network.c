#include "slide/beam/network.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "os/pages.h"

size_t network_bytes(int side) {
    size_t cells = side * side;
    return sizeof(Network) + cells * cells * (sizeof(HalfRow) + sizeof(Placement));
}

Network *network_new(int side) {
    Network *network = pages_allocate(network_bytes(side));
    if (!network)
        return NULL;
    network->side = side;
    network->cells = side * side;
    for (int cell = 0; cell < network->cells; cell++) {
        network->pair_indices[cell] = (uint16_t)pair_index(side, cell);
        network->mirrors[cell] = (uint8_t)mirror_cell(side, cell);
    }
    return network;
}

void network_free(Network *network) {
    if (network)
        pages_free(network, network_bytes(network->side));
}

static const int16_t *feature_row(const Weights *weights, int feature) {
    return weights->feature_rows + feature * HALF_HIDDEN;
}

static void unpack_blank(Network *network, const Weights *weights) {
    int side = network->side;
    network->base = (HiddenRow){0};
    for (int cell = 0; cell < network->cells; cell++) {
        int mirrored = mirror_cell(side, cell);
        const int16_t *output = weights->output_rows + cell * HALF_HIDDEN;
        memcpy(network->outputs[cell].units, output, sizeof(HiddenRow) / 2);
        memcpy(network->outputs[mirrored].units + HALF_HIDDEN, output, sizeof(HiddenRow) / 2);
        network->blank_values[cell] = weights->feature_values[blank_feature(side, cell)] +
                                      weights->feature_values[blank_feature(side, mirrored)];
        const int16_t *blank = feature_row(weights, blank_feature(side, cell));
        for (int unit = 0; unit < HALF_HIDDEN; unit++)
            network->base.units[unit] = (int16_t)(network->base.units[unit] + blank[unit]);
    }
    memcpy(network->base.units + HALF_HIDDEN, network->base.units, sizeof(HiddenRow) / 2);
}

/* `base` holds the blank's row for every cell, and each tile takes away that of the cell it covers. That
 * leaves the real blank's, at no cost to a move. A tile at home has no features of its own. */
static void unpack_row(int16_t *restrict units, const Weights *weights, int row, int col, int home_row,
                       int home_col) {
    int side = weights->side, cell = row * side + col, features[FEATURES_PER_TILE];
    const int16_t *blank = feature_row(weights, blank_feature(side, cell)), *rows[FEATURES_PER_TILE];
    if (row == home_row && col == home_col) {
        for (int unit = 0; unit < HALF_HIDDEN; unit++)
            units[unit] = (int16_t)-blank[unit];
        return;
    }
    tile_features(side, cell, home_row, home_col, home_row - row, home_col - col, features);
    for (int i = 0; i < FEATURES_PER_TILE; i++)
        rows[i] = feature_row(weights, features[i]);
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        units[unit] = (int16_t)(rows[0][unit] + rows[1][unit] + rows[2][unit] + rows[3][unit] - blank[unit]);
}

static inline int own_value(const Weights *weights, int row, int col, int home_row, int home_col) {
    int side = weights->side, features[FEATURES_PER_TILE], value = 0;
    tile_features(side, row * side + col, home_row, home_col, home_row - row, home_col - col, features);
    for (int i = 0; i < FEATURES_PER_TILE; i++)
        value += weights->feature_values[features[i]];
    return value;
}

static void unpack_tile(Network *network, const Weights *weights, int tile) {
    int side = network->side, home_row = tile / side, home_col = tile % side;
    for (int row = 0, index = tile * network->cells; row < side; row++)
        for (int col = 0; col < side; col++, index++) {
            int distance = abs(home_row - row) + abs(home_col - col);
            int value = distance * ONE_MOVE + own_value(weights, row, col, home_row, home_col) +
                        own_value(weights, col, row, home_col, home_row);
            unpack_row(network->rows[index].units, weights, row, col, home_row, home_col);
            network_placements(network)[index] =
                (Placement){.key = distance ? mix_bits(index) : 0,
                            .value = distance ? value : 0,
                            .distance = (uint8_t)distance,
                            .cell_class = (uint8_t)displacement_class(home_row - row, home_col - col)};
        }
}

typedef struct {
    Network *network;
    const Weights *weights;
} WindowUnpacking;

static void unpack_orbit(const int32_t images[SYMMETRIES], void *context) {
    const WindowUnpacking *unpacking = context;
    int16_t value = unpacking->weights->window_values[unpacking->network->orbits_unpacked++];
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int16_t *place = &unpacking->network->window_values[images[symmetry]];
        /* Stores wait for their cache lines one at a time, and prefetches do not. */
        __builtin_prefetch(place, 1);
        *place = value;
    }
}

/* The last tile is the blank. */
static void unpack_piece(Network *network, const Weights *weights, int tile) {
    if (tile == network->cells - 1)
        unpack_blank(network, weights);
    else
        unpack_tile(network, weights, tile);
}

/* The first orbits are scattered over the whole table, and would pay for all its fresh pages in one step. */
enum { CLEARING_STEPS = 9 };

void network_unpack_step(Network *network, const Weights *weights) {
    enum { PART = WINDOW_PATTERNS / CLEARING_STEPS };
    int step = network->steps_unpacked++ - network->cells;
    if (step < 0)
        unpack_piece(network, weights, step + network->cells);
    else if (step < CLEARING_STEPS)
        memset(network->window_values + step * PART, 0, PART * sizeof *network->window_values);
    else
        visit_orbits(step - CLEARING_STEPS, unpack_orbit, &(WindowUnpacking){network, weights});
}

bool network_is_ready(const Network *network) {
    return network->steps_unpacked == network->cells + CLEARING_STEPS + CLASSES;
}

void network_refresh(Network *network, const Weights *weights) {
    for (int tile = 0; tile < network->cells; tile++)
        unpack_piece(network, weights, tile);
}
