/* Tiles cannot pass one another in an ear, so their distances from home say little. They must go in by one
 * end as a train, last first; the cost is that of making the train, from the better end. */
#include "slide/graph/filling.h"

#include <string.h>

/* Routes are found only this far; a tile from further away takes the straight distance as its guide. */
enum { LONGEST_ROUTE = 30 };

/* One way into an ear. */
typedef struct {
    const Guide *guide;
    const FillingWeights *costs;
    const uint16_t *ear_of;
    const Ear *ear;
    int index;
    int entrance;
    const uint16_t *route; /* to the entrance; may be NULL */
} Approach;

bool filling_begin(Filling *filling, const Guide *guide, const Ears *ears) {
    size_t cells = guide->cells, routes = guide->board->problem->walls ? 2 * ROUTED_EARS : 0;
    *filling = (Filling){guide, ears, .ear_of = malloc((2 + routes) * cells * sizeof(uint16_t))};
    if (!filling->ear_of)
        return false;
    filling->queue = filling->ear_of + cells;
    filling->routes = routes ? filling->queue + cells : NULL;
    memset(filling->ear_of, 0xff, cells * sizeof *filling->ear_of);
    for (int ear = 0; ear < ears->count; ear++)
        for (int i = 0; i < ears->list[ear].size; i++)
            filling->ear_of[ears->list[ear].cells[i]] = (uint16_t)ear;
    return true;
}

void filling_free(Filling *filling) {
    free(filling->ear_of);
}

static void find_route(const Filling *filling, int index, int entrance, uint16_t *route) {
    const Problem *problem = filling->guide->board->problem;
    uint16_t *queue = filling->queue;
    memset(route, 0xff, problem_cells(problem) * sizeof *route);
    route[queue[0] = (uint16_t)entrance] = 0;
    for (int head = 0, tail = 1; head < tail && route[queue[head]] < LONGEST_ROUTE; head++)
        for (unsigned exits = problem->exits[queue[head]]; exits; exits &= exits - 1) {
            int next = queue[head] + cell_step(__builtin_ctz(exits), problem->cols);
            if (route[next] == NO_WAY && filling->ear_of[next] <= index)
                route[next] = route[queue[head]] + 1, queue[tail++] = (uint16_t)next;
        }
}

static inline int steps_to_entrance(const Approach *approach, int cell) {
    if (approach->route && approach->route[cell] != NO_WAY)
        return approach->route[cell];
    return steps_between(approach->guide, approach->entrance, cell) +
           (approach->route ? LONGEST_ROUTE / 4 : 0);
}

static inline int kind_on(const Guide *guide, int cell) {
    return guide->kind_of[guide->board->tile_on[cell]];
}

/* Prefers a tile outside the ear. */
static int nearest_member(const Approach *approach, int kind) {
    const Guide *guide = approach->guide;
    int nearest = approach->ear->cells[0], least = INT32_MAX;
    for (int i = guide->first_member[kind]; i < guide->first_member[kind + 1]; i++) {
        int cell = guide->board->cell_of[guide->members[i]];
        int steps = steps_to_entrance(approach, cell) + (approach->ear_of[cell] == approach->index) * NO_WAY;
        if (steps < least && approach->ear_of[cell] <= approach->index)
            least = steps, nearest = cell;
    }
    return nearest;
}

/* The cell of a near tile of the kind. A large kind is looked for in ever larger diamonds. */
static inline int nearest_supply(const Approach *approach, int kind) {
    const Guide *guide = approach->guide;
    const Mover *board = guide->board;
    int first = guide->first_member[kind], tiles = guide->first_member[kind + 1] - first;
    if (tiles == 1)
        return board->cell_of[guide->members[first]];
    int rows = board->problem->rows, cols = board->problem->cols;
    Place centre = board->places[approach->entrance];
    for (int radius = 0; 4 * radius * radius < tiles; radius++)
        for (int row = MAX(centre.row - radius, 0); row <= MIN(centre.row + radius, rows - 1); row++)
            for (int side = -1; side <= 1; side += 2) {
                int col = centre.col + side * (radius - abs(row - centre.row)), cell = row * cols + col;
                if (col >= 0 && col < cols && approach->ear_of[cell] < approach->index &&
                    kind_on(guide, cell) == kind)
                    return cell;
            }
    return nearest_member(approach, kind);
}

static int single_cell_cost(const Approach *approach) {
    const Guide *guide = approach->guide;
    int target = approach->ear->cells[0], kind = guide->wanted[target];
    if (kind_on(guide, target) == kind)
        return 0;
    int cell = nearest_supply(approach, kind);
    return approach->costs->carry * steps_to_entrance(approach, cell) +
           approach->costs->walk * steps_between(guide, guide->board->blank, cell);
}

typedef struct {
    int missing; /* tiles */
    int behind;  /* strangers between its last tile and the entrance */
} Train;

/* `cells` runs from the entrance inward, by `step`. The train is read from the far end of the ear. */
static Train find_train(const Approach *approach, const uint16_t *cells, ptrdiff_t step) {
    const Guide *guide = approach->guide;
    int size = approach->ear->size;
    Train best = {size, 0}, train = best;
    for (int i = size - 1; i >= 0; i--) {
        int kind = kind_on(guide, cells[i * step]);
        if (kind == BLANK_CLASS) {
            best.behind -= best.behind > 0;
            continue;
        }
        if (kind != guide->wanted[cells[(train.missing - 1) * step]])
            train.missing = size;
        train.missing -= kind == guide->wanted[cells[(train.missing - 1) * step]];
        if (train.missing < size && train.missing <= best.missing)
            best = (Train){train.missing, i};
    }
    return best;
}

static int train_cost(const Approach *approach, const uint16_t *cells, ptrdiff_t step) {
    const Guide *guide = approach->guide;
    Train train = find_train(approach, cells, step);
    int cost = approach->costs->missing * train.missing + approach->costs->stranger * train.behind;
    for (int i = train.missing - 1; i >= 0; i--) {
        int cell = nearest_supply(approach, guide->wanted[cells[i * step]]);
        int steps = steps_to_entrance(approach, cell);
        cost += (approach->ear_of[cell] == approach->index) * approach->costs->inside;
        if (i == train.missing - 1)
            cost += approach->costs->carry * steps +
                    approach->costs->walk * steps_between(guide, guide->board->blank, cell);
        else
            cost += approach->costs->later_carry * steps;
    }
    return cost;
}

int filling_cost(Filling *filling, int index) {
    const Ear *ear = &filling->ears->list[index];
    Approach front = {filling->guide,
                      &filling->guide->weights->filling,
                      filling->ear_of,
                      ear,
                      index,
                      ear->size == 1 ? ear->cells[0] : ear->before,
                      NULL};
    Approach back = front;
    back.entrance = ear->after;
    if (filling->routes) {
        ptrdiff_t cells = filling->guide->cells;
        uint16_t *routes = filling->routes + 2 * cells * (index % ROUTED_EARS);
        front.route = routes, back.route = routes + cells;
        if (filling->routed[index % ROUTED_EARS] != index) {
            filling->routed[index % ROUTED_EARS] = index;
            find_route(filling, index, front.entrance, routes);
            if (ear->size > 1)
                find_route(filling, index, back.entrance, routes + cells);
        }
    }
    if (ear->size == 1)
        return single_cell_cost(&front);
    int forward = train_cost(&front, ear->cells, 1),
        backward = train_cost(&back, ear->cells + ear->size - 1, -1);
    return MIN(forward, backward);
}
