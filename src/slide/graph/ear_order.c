/* Ears are filled last first. Any ear may be taken once those that hang from it are gone, so each is chosen
 * near the one before, which saves the blank long walks. */
#include "slide/graph/ears.h"

#include <limits.h>
#include <string.h>

/* A step further from the centre is worth a step and a half of walking, which keeps what is left compact. */
enum { WALK_WEIGHT = 2, OUTWARD_WEIGHT = 3, FREE_EAR_COST = 10000 };

/* These keep their places. */
enum { INNER_EARS = 2 };

typedef struct {
    int row, col, cost;
    int hanging; /* ends of the ears that are still to be taken */
} Standing;

typedef struct {
    const Ears *ears;
    Standing *standings; /* by ear */
    uint16_t *ear_of;    /* by cell */
    uint16_t *ready;
    int ready_count;
} Order;

static void note_ear(Order *order, const Problem *problem, int centre, int index) {
    const Ear *ear = &order->ears->list[index];
    int middle = ear->cells[ear->size / 2];
    bool is_free = true;
    for (int i = 0; i < ear->size; i++) {
        order->ear_of[ear->cells[i]] = (uint16_t)index;
        is_free &= problem->goal[ear->cells[i]] == FREE_CELL;
    }
    order->standings[index] = (Standing){
        middle / problem->cols, middle % problem->cols,
        is_free * FREE_EAR_COST - OUTWARD_WEIGHT * cell_distance(problem->cols, centre, middle), 0};
    if (index) {
        order->standings[order->ear_of[ear->before]].hanging++;
        order->standings[order->ear_of[ear->after]].hanging++;
    }
}

static void release(Order *order, int cell) {
    int index = order->ear_of[cell];
    if (!--order->standings[index].hanging && index >= INNER_EARS)
        order->ready[order->ready_count++] = (uint16_t)index;
}

static int take_nearest(Order *order, int last) {
    const Standing *from = &order->standings[last];
    int best = 0, least = INT_MAX;
    for (int i = 0; i < order->ready_count; i++) {
        const Standing *to = &order->standings[order->ready[i]];
        int cost = to->cost + WALK_WEIGHT * (abs(to->row - from->row) + abs(to->col - from->col));
        if (cost < least)
            least = cost, best = i;
    }
    int index = order->ready[best];
    order->ready[best] = order->ready[--order->ready_count];
    release(order, order->ears->list[index].before);
    release(order, order->ears->list[index].after);
    return index;
}

static void write_in_order(Order *order, Ears *sorted) {
    const Ears *ears = order->ears;
    for (int index = INNER_EARS; index < ears->count; index++)
        if (!order->standings[index].hanging)
            order->ready[order->ready_count++] = (uint16_t)index;
    uint16_t *cells = sorted->cells + cells_up_to(ears, ears->count - 1);
    for (int place = ears->count - 1, index = place; place >= 0; place--) {
        index = place < INNER_EARS ? place : take_nearest(order, index);
        Ear *ear = &sorted->list[place];
        *ear = ears->list[index];
        cells -= ear->size;
        ear->cells = memcpy(cells, ear->cells, ear->size * sizeof *cells);
    }
}

bool ears_put_in_order(Ears *ears, const Problem *problem, int centre) {
    size_t count = ears->count;
    Ears sorted = {calloc(count, sizeof(Ear)), ears->count,
                   calloc(cells_up_to(ears, ears->count - 1) + 1, sizeof(uint16_t))};
    Order order = {ears, calloc(count, sizeof(Standing)), calloc(problem_cells(problem), sizeof(uint16_t)),
                   calloc(count, sizeof(uint16_t)), 0};
    bool ready = sorted.list && sorted.cells && order.standings && order.ear_of && order.ready;
    if (ready) {
        for (int index = 0; index < ears->count; index++)
            note_ear(&order, problem, centre, index);
        write_in_order(&order, &sorted);
    }
    ears_free(ears);
    *ears = sorted;
    free(order.standings);
    free(order.ear_of);
    free(order.ready);
    return ready;
}
