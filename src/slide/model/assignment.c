/* Short lists get the Hungarian method. Long ones are halved again and again across their longer side, and
 * the parts are matched exactly; later rounds cut the pairs in other places, and match each part again. */
#include "slide/model/assignment.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"
#include "tilesolve.h"

/* Larger parts and more rounds come nearer to the least sum, and take longer. */
enum { PART = 64, ROUNDS = 6 };

typedef struct {
    uint8_t along[2]; /* the row and the column */
} Point;

typedef struct {
    Point from, to;
} Pair;

typedef struct {
    int count;
    int32_t rows[MOST_ASSIGNED_EXACTLY], cols[MOST_ASSIGNED_EXACTLY]; /* of the targets */
    int32_t price[MOST_ASSIGNED_EXACTLY];
    int owner[MOST_ASSIGNED_EXACTLY]; /* the pair whose tile has the target, or -1 */
} Matching;

static int32_t reduced_cost(const Matching *matching, Point from, int target) {
    int32_t down = from.along[0] - matching->rows[target], right = from.along[1] - matching->cols[target];
    return down * down + right * right + matching->price[target];
}

/* Dijkstra's search for the cheapest chain of exchanges that ends on a free target. */
static void add_tile(Matching *matching, const Pair *pairs, int tile) {
    int32_t slack[MOST_ASSIGNED_EXACTLY], closed[MOST_ASSIGNED_EXACTLY], before[MOST_ASSIGNED_EXACTLY];
    int count = matching->count, target = -1;
    for (int i = 0; i < count; i++)
        slack[i] = INT32_MAX, closed[i] = 0, before[i] = -1;
    for (int mover = tile; mover >= 0; mover = matching->owner[target]) {
        Point from = pairs[mover].from;
        int32_t base = target < 0 ? 0 : slack[target] - reduced_cost(matching, from, target);
        int32_t least = INT32_MAX;
        for (int i = 0; i < count; i++) {
            int32_t cost = base + reduced_cost(matching, from, i);
            before[i] = cost < slack[i] ? target : before[i];
            slack[i] = MIN(slack[i], cost);
            /* A free target wins a tie. */
            int32_t rank =
                ((2 * slack[i] + (matching->owner[i] >= 0)) * MOST_ASSIGNED_EXACTLY + i) | closed[i];
            least = MIN(least, rank);
        }
        target = least % MOST_ASSIGNED_EXACTLY;
        closed[target] = INT32_MAX;
    }
    for (int i = 0; i < count; i++)
        matching->price[i] += closed[i] ? slack[target] - slack[i] : 0;
    for (; target >= 0; target = before[target])
        matching->owner[target] = before[target] < 0 ? tile : matching->owner[before[target]];
}

static void match_exactly(Pair *pairs, int count) {
    Matching matching;
    matching.count = count;
    for (int i = 0; i < count; i++) {
        matching.rows[i] = pairs[i].to.along[0];
        matching.cols[i] = pairs[i].to.along[1];
        matching.price[i] = 0;
        matching.owner[i] = -1;
    }
    for (int tile = 0; tile < count; tile++)
        add_tile(&matching, pairs, tile);
    for (int i = 0; i < count; i++)
        pairs[matching.owner[i]].to = (Point){{(uint8_t)matching.rows[i], (uint8_t)matching.cols[i]}};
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
static void match_parts(Pair *pairs, Pair *spare, int count, uint64_t *seed) {
    if (count <= PART) {
        match_exactly(pairs, count);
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
    match_parts(pairs, spare, cut, seed);
    match_parts(pairs + cut, spare, count - cut, seed);
}

static Point point_of(int cell, int cols) {
    return (Point){{(uint8_t)(cell / cols), (uint8_t)(cell % cols)}};
}

bool assign_least_squares(uint16_t *from, uint16_t *to, int count, int cols) {
    if (count < 2)
        return true;
    Pair *pairs = calloc(3 * (size_t)count, sizeof *pairs);
    if (!pairs)
        return false;
    for (int i = 0; i < count; i++)
        pairs[i] = (Pair){point_of(from[i], cols), point_of(to[i], cols)};
    uint64_t seed = 0;
    if (count <= MOST_ASSIGNED_EXACTLY)
        match_exactly(pairs, count);
    else
        for (int round = 0; round < ROUNDS; round++)
            match_parts(pairs, pairs + count, count, round ? &seed : NULL);
    for (int i = 0; i < count; i++) {
        from[i] = (uint16_t)(pairs[i].from.along[0] * cols + pairs[i].from.along[1]);
        to[i] = (uint16_t)(pairs[i].to.along[0] * cols + pairs[i].to.along[1]);
    }
    free(pairs);
    return true;
}
