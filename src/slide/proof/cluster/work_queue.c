#include "slide/proof/cluster/work_queue.h"

#include <stdlib.h>

#include "base/numbers.h"

/* A share has trails for several workers, but some that are asked will have nothing to give. */
enum { IDLE_FOR_EACH_ASKED = 2 };

bool work_queue_open(WorkQueue *queue, uint32_t workers) {
    queue->workers = queue->counts[WORKER_IDLE] = workers;
    queue->states = calloc(workers, sizeof *queue->states);
    return queue->states;
}

void work_queue_free(WorkQueue *queue) {
    free(queue->states);
    queue->states = NULL;
}

void work_queue_note(WorkQueue *queue, uint32_t worker, WorkerState state) {
    queue->counts[queue->states[worker]]--;
    queue->counts[state]++;
    queue->states[worker] = (uint8_t)state;
}

/* Workers take turns. There must be one in state `from`. */
static uint32_t move_next_worker(WorkQueue *queue, WorkerState from, WorkerState to) {
    uint32_t worker = queue->turns[from];
    while (queue->states[worker] != from)
        worker = (worker + 1) % queue->workers;
    queue->turns[from] = (worker + 1) % queue->workers;
    work_queue_note(queue, worker, to);
    return worker;
}

/* Taken in turn from a sorted pool, the parcels get a like mix of large and small subtrees. */
static bool assign_pool(WorkQueue *queue) {
    Frontier *pool = queue->pool, parcel = {.stride = pool->stride};
    size_t parcels = MIN(pool->count, queue->counts[WORKER_IDLE]);
    bool assigned = true;
    frontier_sort(pool);
    for (size_t taker = 0; taker < parcels && assigned; taker++) {
        parcel.count = 0;
        for (size_t i = taker; i < pool->count && assigned; i += parcels)
            assigned = frontier_add(&parcel, frontier_at(pool, i));
        queue->assign(move_next_worker(queue, WORKER_IDLE, WORKER_BUSY), &parcel, queue->context);
    }
    pool->count = 0;
    frontier_reset(&parcel, 0);
    return assigned;
}

bool work_queue_act(WorkQueue *queue) {
    const uint32_t *counts = queue->counts;
    if (counts[WORKER_IDLE] && queue->pool->count && !assign_pool(queue))
        return false;
    while (counts[WORKER_BUSY] && counts[WORKER_ASKED] * IDLE_FOR_EACH_ASKED < counts[WORKER_IDLE])
        queue->ask(move_next_worker(queue, WORKER_BUSY, WORKER_ASKED), queue->context);
    return true;
}
