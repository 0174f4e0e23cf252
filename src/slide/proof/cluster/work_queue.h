/* Keeps many workers busy on one frontier. Trails that come in are dealt to the idle workers; when there are
 * none to deal, busy workers are asked to share. It knows nothing of messages or clocks, so it can be
 * simulated. */
#ifndef PROOF_WORK_QUEUE_H
#define PROOF_WORK_QUEUE_H

#include "slide/proof/search/frontier.h"

typedef enum { WORKER_IDLE, WORKER_BUSY, WORKER_ASKED, WORKER_STATES } WorkerState;

typedef struct {
    Frontier *pool; /* the trails that no worker holds */
    void (*deal)(uint32_t worker, const Frontier *parcel, void *context);
    void (*ask)(uint32_t worker, void *context);
    void *context;
    uint32_t workers;
    uint8_t *states;
    uint32_t counts[WORKER_STATES];
    uint32_t turns[WORKER_STATES]; /* where the next look for a worker in each state starts */
} Dealer;

/* Sets up the fields from `workers` on, with every worker idle. False when out of memory. */
bool dealer_open(Dealer *dealer, uint32_t workers);
void dealer_free(Dealer *dealer);

/* Call it when a worker has shared (it is then busy) or has reported (idle), once its trails are in the pool.
 */
void dealer_note(Dealer *dealer, uint32_t worker, WorkerState state);

/* Deals and asks as far as it can. False when out of memory, with trails perhaps lost. */
bool dealer_act(Dealer *dealer);

static inline bool dealer_is_idle(const Dealer *dealer) {
    return dealer->counts[WORKER_IDLE] == dealer->workers;
}

#endif
