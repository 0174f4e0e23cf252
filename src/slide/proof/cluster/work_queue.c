#include "slide/proof/cluster/work_queue.h"

#include <stdlib.h>

#include "base/numbers.h"

/* A share has trails for several workers, but some that are asked will have nothing to give. */
enum { IDLE_FOR_EACH_ASKED = 2 };

bool dealer_open(Dealer *dealer, uint32_t workers) {
    dealer->workers = dealer->counts[WORKER_IDLE] = workers;
    dealer->states = calloc(workers, sizeof *dealer->states);
    return dealer->states;
}

void dealer_free(Dealer *dealer) {
    free(dealer->states);
    dealer->states = NULL;
}

void dealer_note(Dealer *dealer, uint32_t worker, WorkerState state) {
    dealer->counts[dealer->states[worker]]--;
    dealer->counts[state]++;
    dealer->states[worker] = (uint8_t)state;
}

/* Workers take turns. There must be one in state `from`. */
static uint32_t move_next_worker(Dealer *dealer, WorkerState from, WorkerState to) {
    uint32_t worker = dealer->turns[from];
    while (dealer->states[worker] != from)
        worker = (worker + 1) % dealer->workers;
    dealer->turns[from] = (worker + 1) % dealer->workers;
    dealer_note(dealer, worker, to);
    return worker;
}

/* Dealt like cards from a sorted pool, the parcels get a like mix of large and small subtrees. */
static bool deal_pool(Dealer *dealer) {
    Frontier *pool = dealer->pool, parcel = {.stride = pool->stride};
    size_t hands = MIN(pool->count, dealer->counts[WORKER_IDLE]);
    bool dealt = true;
    frontier_sort(pool);
    for (size_t hand = 0; hand < hands && dealt; hand++) {
        parcel.count = 0;
        for (size_t i = hand; i < pool->count && dealt; i += hands)
            dealt = frontier_add(&parcel, frontier_at(pool, i));
        dealer->deal(move_next_worker(dealer, WORKER_IDLE, WORKER_BUSY), &parcel, dealer->context);
    }
    pool->count = 0;
    frontier_reset(&parcel, 0);
    return dealt;
}

bool dealer_act(Dealer *dealer) {
    const uint32_t *counts = dealer->counts;
    if (counts[WORKER_IDLE] && dealer->pool->count && !deal_pool(dealer))
        return false;
    while (counts[WORKER_BUSY] && counts[WORKER_ASKED] * IDLE_FOR_EACH_ASKED < counts[WORKER_IDLE])
        dealer->ask(move_next_worker(dealer, WORKER_BUSY, WORKER_ASKED), dealer->context);
    return true;
}
