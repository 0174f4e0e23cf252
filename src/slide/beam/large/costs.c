#include "slide/beam/large/costs.h"

const RoamWeights tuned_roam_weights = {.distance = 0,
                                        .near_distance = -30,
                                        .turn = 95,
                                        .edge = -335,
                                        .along = {-100, -23, -55, -19},
                                        .across = {53, 50, 19, 30}};

/* The cost of two tiles, this far apart, for each product of their headings: down and down, right and right,
 * and down and right. */
typedef struct {
    int downs, rights, mixed;
} Coupling;

static Coupling coupling_at(const RoamWeights *weights, int rows, int cols) {
    int far = MAX(abs(rows), abs(cols)), near = MIN(abs(rows), abs(cols));
    if (far == 0 || far > 2 || near == 2)
        return (Coupling){0};
    int along = weights->along[2 * (far - 1) + near], across = weights->across[2 * (far - 1) + near];
    int divisor = rows * rows + cols * cols;
    return (Coupling){(along * rows * rows + across * cols * cols) / divisor,
                      (along * cols * cols + across * rows * rows) / divisor,
                      (along - across) * rows * cols / divisor};
}

static int heading(int offset) {
    return CLAMP(offset, -HEADING_LIMIT, HEADING_LIMIT);
}

typedef struct {
    int16_t weights[NEAR_HEADINGS];
} Couplings;

/* What a tile at this place from the blank costs with each heading near it: as it heads down, and right. */
static void couple_with(const RoamWeights *weights, int row, int col, int skipped, Couplings by_axis[2]) {
    by_axis[0] = by_axis[1] = (Couplings){0};
    for (int near = 0; near < NEAR_ROWS * NEAR_COLS; near++) {
        Coupling coupling =
            coupling_at(weights, near / NEAR_COLS - REACH - row, near % NEAR_COLS - REACH - col);
        if (near == skipped)
            continue;
        by_axis[0].weights[2 * near] = (int16_t)coupling.downs;
        by_axis[0].weights[2 * near + 1] = by_axis[1].weights[2 * near] = (int16_t)coupling.mixed;
        by_axis[1].weights[2 * near + 1] = (int16_t)coupling.rights;
    }
}

static void price_move(PairRow *row, const Couplings before[2], const Couplings after[2], Offset tile,
                       int direction) {
    Offset moved = offset_after_move(tile, direction);
    int16_t down = (int16_t)heading(tile.down), right = (int16_t)heading(tile.right);
    int16_t new_down = (int16_t)heading(moved.down), new_right = (int16_t)heading(moved.right), sum = 0;
    for (int i = 0; i < NEAR_HEADINGS; i++) {
        int16_t change = (int16_t)(new_down * after[0].weights[i] + new_right * after[1].weights[i] -
                                   down * before[0].weights[i] - right * before[1].weights[i]);
        row->weights[i] = (int8_t)CLAMP(change / PAIR_STEP, INT8_MIN, INT8_MAX);
        sum = (int16_t)(sum + row->weights[i]);
    }
    for (size_t i = NEAR_HEADINGS; i < sizeof row->weights; i++) {
        row->weights[i] = (int8_t)CLAMP(-sum, INT8_MIN, INT8_MAX);
        sum = (int16_t)(sum + row->weights[i]);
    }
}

void costs_init(Costs *costs, const RoamWeights *weights) {
    for (int offset = INT8_MIN; offset <= INT8_MAX; offset++)
        costs->pair_lines[(uint8_t)offset] = (uint8_t)(CLAMP(offset, -REACH, REACH) + REACH);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int rows = rows_down(direction), cols = cols_right(direction);
        int moved = (REACH + rows) * NEAR_COLS + REACH + cols;
        Couplings before[2], after[2];
        couple_with(weights, rows, cols, moved, before);
        couple_with(weights, 0, 0, moved, after);
        for (int down = -REACH; down <= REACH; down++)
            for (int right = -REACH; right <= REACH; right++)
                price_move(&costs->pairs[direction][down + REACH][right + REACH], before, after,
                           (Offset){(int8_t)down, (int8_t)right}, direction);
    }
}

static int32_t in_squares(const Costs *costs, int weight) {
    return weight * costs->unit / ONE_UNIT;
}

void costs_scale(Costs *costs, const RoamWeights *weights, int spread) {
    costs->unit = ONE_SQUARE * (spread + 2 * ONE_SPREAD) / ONE_SPREAD;
    costs->pair_scale = in_squares(costs, (PAIR_STEP << PAIR_SHIFT) / (HEADING_LIMIT * HEADING_LIMIT));
    costs->turn = in_squares(costs, weights->turn);
    costs->edge = in_squares(costs, weights->edge);
    for (int offset = 0; offset < TILESOLVE_MAX_SIDE; offset++) {
        int32_t farther = ONE_SQUARE * (2 * offset + 1) +
                          in_squares(costs, weights->distance + (offset < 3) * weights->near_distance);
        costs->steps[1][offset] = costs->steps[0][(uint8_t)-offset] = farther;
        costs->steps[1][(uint8_t)(-offset - 1)] = costs->steps[0][offset + 1] = -farther;
    }
}
