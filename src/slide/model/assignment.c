/* Short lists get the Hungarian method. Long ones are halved again and again across their longer side, and
 * the parts are matched exactly; later rounds cut the pairs in other places, and match each part again. */
#include "slide/model/assignment.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"
#include "slide/model/matching.h"
#include "tilesolve.h"

/* Larger parts and more rounds come nearer to the least sum, and take longer. */
enum { PART = 64, ROUNDS = 6 };

typedef struct {
    uint8_t along[2]; /* the row and the column */
} Point;

typedef struct {
    Point from, to;
} Pair;

/* `costs` has room for every tile and target. */
static void match_exactly(Pair *pairs, int count, int32_t *costs) {
    Point targets[MOST_MATCHED];
    int tile_of[MOST_MATCHED];
    for (int i = 0; i < count; i++)
        targets[i] = pairs[i].to;
    for (int tile = 0; tile < count; tile++) {
        Point from = pairs[tile].from;
        for (int i = 0; i < count; i++) {
            int down = from.along[0] - targets[i].along[0], right = from.along[1] - targets[i].along[1];
            costs[tile * count + i] = down * down + right * right;
        }
    }
    match_least_cost(costs, count, tile_of);
    for (int i = 0; i < count; i++)
        pairs[tile_of[i]].to = targets[i];
}

/* A stable counting sort. */
static void sort_pairs(const Pair *pairs, Pair *sorted, int count, bool by_target, int axis) {
    int starts[TILESOLVE_MAX_SIDE + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(by_target ? pairs[i].to : pairs[i].from).along[axis] + 1]++;
    for (int line = 0; line < TILESOLVE_MAX_SIDE; line++)
        starts[line + 1] += starts[line];
    for (int i = 0; i < count; i++)
        sorted[starts[(by_target ? pairs[i].to : pairs[i].from).along[axis]]++] = pairs[i];
}

static int longer_axis(const Pair *pairs, int count) {
    int low[2] = {TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE}, high[2] = {0, 0};
    for (int i = 0; i < count; i++)
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = MIN(low[axis], pairs[i].to.along[axis]);
            high[axis] = MAX(high[axis], pairs[i].to.along[axis]);
        }
    return high[1] - low[1] > high[0] - low[0];
}

/* With no seed, the pairs are first made afresh: the tiles are sorted as the targets are. `spare` has room
 * for twice the pairs. */
static void match_parts(Pair *pairs, Pair *spare, int count, int32_t *costs, uint64_t *seed) {
    if (count <= PART) {
        match_exactly(pairs, count, costs);
        return;
    }
    int axis = longer_axis(pairs, count);
    sort_pairs(pairs, spare, count, true, !axis);
    sort_pairs(spare, pairs, count, true, axis);
    if (!seed) {
        sort_pairs(pairs, spare + count, count, false, !axis);
        sort_pairs(spare + count, spare, count, false, axis);
        for (int i = 0; i < count; i++)
            pairs[i].from = spare[i].from;
    }
    int cut = seed ? count / 3 + (int)random_below(seed, count / 3) : count / 2;
    match_parts(pairs, spare, cut, costs, seed);
    match_parts(pairs + cut, spare, count - cut, costs, seed);
}

static Point point_of(int cell, int cols) {
    return (Point){{(uint8_t)(cell / cols), (uint8_t)(cell % cols)}};
}

bool assign_least_squares(uint16_t *from, uint16_t *to, int count, int cols) {
    if (count < 2)
        return true;
    size_t part = count <= MOST_ASSIGNED_EXACTLY ? count : PART;
    int32_t *costs = malloc(part * part * sizeof *costs + 3 * sizeof(Pair) * count);
    if (!costs)
        return false;
    Pair *pairs = (Pair *)(costs + part * part);
    for (int i = 0; i < count; i++)
        pairs[i] = (Pair){point_of(from[i], cols), point_of(to[i], cols)};
    uint64_t seed = 0;
    if (count <= MOST_ASSIGNED_EXACTLY)
        match_exactly(pairs, count, costs);
    else
        for (int round = 0; round < ROUNDS; round++)
            match_parts(pairs, pairs + count, count, costs, round ? &seed : NULL);
    for (int i = 0; i < count; i++) {
        from[i] = (uint16_t)(pairs[i].from.along[0] * cols + pairs[i].from.along[1]);
        to[i] = (uint16_t)(pairs[i].to.along[0] * cols + pairs[i].to.along[1]);
    }
    free(costs);
    return true;
}
