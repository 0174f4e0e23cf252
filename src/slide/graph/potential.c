#include "slide/graph/potential.h"

/* What the blank's step to `to` costs the tile there. */
static int step_cost(const Guide *guide, int from, int to) {
    int tile = guide->board->tile_on[to];
    return tile_cost(guide, tile, from).cost - tile_cost(guide, tile, to).cost;
}

/* Successive over-relaxation of a Poisson equation on the cells in use. */
void relax_potential(const Guide *guide, const uint16_t *cells, int count, int rounds, int32_t *potential,
                     int32_t *sources) {
    static const int32_t TWELFTHS[DIRECTIONS + 1] = {0, 12, 6, 4, 3};
    const uint8_t *exits = guide->board->exits;
    int cols = guide->board->problem->cols;
    for (int i = 0; i < count; i++)
        sources[cells[i]] = 0;
    for (const uint16_t *cell = cells; cell < cells + count; cell++)
        for (unsigned ways = exits[*cell]; ways; ways &= ways - 1) {
            int next = *cell + cell_step(__builtin_ctz(ways), cols);
            int cost = step_cost(guide, *cell, next) * (POTENTIAL_SCALE / 2);
            sources[*cell] += cost;
            sources[next] -= cost;
        }
    for (int round = 0; round < rounds; round++)
        for (const uint16_t *cell = cells; cell < cells + count; cell++) {
            int32_t *here = &potential[*cell], excess = sources[*cell], neighbours = 0;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int open = exits[*cell] >> direction & 1;
                excess += here[open * cell_step(direction, cols)] - *here;
                neighbours += open;
            }
            *here += (int32_t)((int64_t)excess * TWELFTHS[neighbours] * 7 / (12 * 4));
        }
}
