/* A depth-first search in random order. The blank can shut itself in long before it runs out of moves, so a
 * search that makes no headway is taken back by a random amount. */
#include "api/shuffle/manhattan_walk.h"

#include "base/numbers.h"

enum { PATIENCE = 2000, MOST_STEPS = 1 << 24 };

typedef struct {
    uint8_t direction; /* that led here */
    uint8_t untried;   /* a bit for each direction */
} WalkStep;

bool can_walk_away(const Origin *origin) {
    const Problem *problem = &origin->classed;
    return origin->metric == TILESOLVE_SINGLE && origin->one_goal &&
           problem->classes == origin->cells - problem->walls;
}

static uint8_t rising_directions(const Scramble *scramble, const Origin *origin) {
    int cols = origin->classed.cols, blank = scramble->blank;
    uint8_t rising = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!problem_can_move(&origin->classed, blank, direction))
            continue;
        int from = blank + cell_step(direction, cols), home = (int)scramble->cells[from] - 1;
        rising |= (cell_distance(cols, blank, home) > cell_distance(cols, from, home)) << direction;
    }
    return rising;
}

static int take_untried(WalkStep *step, uint64_t *seed) {
    int direction;
    do
        direction = (int)random_below(seed, DIRECTIONS);
    while (!(step->untried >> direction & 1));
    step->untried &= ~(1U << direction);
    return direction;
}

bool walk_away_from_home(Scramble *scramble, const Origin *origin, uint32_t distance, uint64_t *seed) {
    WalkStep *steps = calloc(distance + 1, sizeof *steps);
    if (!steps)
        return false;
    scramble_reset(scramble, origin);
    uint32_t depth = 0, record = 0, waited = 0;
    for (int count = 0; depth < distance && count < MOST_STEPS; count++) {
        if (!depth && !steps->untried)
            steps->untried = rising_directions(scramble, origin);
        if (steps[depth].untried) {
            int direction = take_untried(&steps[depth], seed);
            scramble_move(scramble, origin, direction);
            steps[++depth] = (WalkStep){(uint8_t)direction, rising_directions(scramble, origin)};
        } else if (depth) {
            scramble_move(scramble, origin, opposite(steps[depth--].direction));
        }
        waited = depth > record ? 0 : waited + 1;
        record = MAX(record, depth);
        if (waited == PATIENCE) {
            /* Mostly a little, but now and then a long way. */
            uint32_t back = depth >> random_below(seed, 8) >> random_below(seed, 8);
            for (back = MIN(depth, back + 16); back > 0; back--)
                scramble_move(scramble, origin, opposite(steps[depth--].direction));
            record = depth;
            waited = 0;
        }
    }
    free(steps);
    return depth == distance;
}
