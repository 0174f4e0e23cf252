/* Keeps many workers busy on one frontier. Trails that come in are assigned to the idle workers; when there
 * are none to assign, busy workers are asked to share. It knows nothing of messages or clocks, so it can be
 * simulated. */
#ifndef PROOF_WORK_QUEUE_H
#define PROOF_WORK_QUEUE_H

#include "slide/proof/search/frontier.h"

typedef enum { WORKER_IDLE, WORKER_BUSY, WORKER_ASKED, WORKER_STATES } WorkerState;

typedef struct {
    Frontier *pool; /* the trails that no worker holds */
    void (*assign)(uint32_t worker, const Frontier *parcel, void *context);
    void (*ask)(uint32_t worker, void *context);
    void *context;
    uint32_t workers;
    uint8_t *states;
    uint32_t counts[WORKER_STATES];
    uint32_t turns[WORKER_STATES]; /* where the next look for a worker in each state starts */
} WorkQueue;

/* Sets up the fields from `workers` on, with every worker idle. False when out of memory. */
bool work_queue_open(WorkQueue *queue, uint32_t workers);
void work_queue_free(WorkQueue *queue);

/* Call it when a worker has shared (it is then busy) or has reported (idle), once its trails are in the pool.
 */
void work_queue_note(WorkQueue *queue, uint32_t worker, WorkerState state);

/* Assigns and asks as far as it can. False when out of memory, with trails perhaps lost. */
bool work_queue_act(WorkQueue *queue);

static inline bool work_queue_is_idle(const WorkQueue *queue) {
    return queue->counts[WORKER_IDLE] == queue->workers;
}

#endif
