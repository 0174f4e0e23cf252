#include "support/thread_cluster.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

static void send_to_queue(uint32_t to, const void *bytes, size_t size, void *context) {
    Rank *rank = context;
    Network *network = rank->network;
    Message *message = malloc(sizeof *message + size), **link = &network->ranks[to].queue;
    *message = (Message){.from = (uint32_t)(rank - network->ranks), .size = size};
    memcpy(message->bytes, bytes, size);
    rank->gifts += message->bytes[0] == GIFT && size > 16;
    rank->reports += message->bytes[0] == REPORT;
    if (message->bytes[0] == JOB && network->older_leader)
        message->bytes[sizeof PROTOCOL]--;
    pthread_mutex_lock(&network->lock);
    while (*link)
        link = &(*link)->next;
    *link = message;
    pthread_mutex_unlock(&network->lock);
}

static const void *receive_from_queue(uint32_t *from, size_t *size, void *context) {
    Rank *rank = context;
    free(rank->read);
    pthread_mutex_lock(&rank->network->lock);
    Message *message = rank->read = rank->queue;
    rank->queue = message ? message->next : NULL;
    pthread_mutex_unlock(&rank->network->lock);
    if (!message)
        return NULL;
    *from = message->from;
    *size = message->size;
    return message->bytes;
}

static bool is_closing(void *context) {
    return ((Network *)context)->closing;
}

static void *assist(void *context) {
    Rank *rank = context;
    return tilesolve_assist(rank->solver, &rank->cluster, NULL) ? rank : NULL;
}

void join_solvers(Network *network, tilesolve_solver *solvers[RANKS]) {
    *network = (Network){.lock = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < RANKS; i++) {
        Rank *rank = &network->ranks[i];
        *rank = (Rank){.network = network,
                       .solver = solvers[i],
                       .cluster = {RANKS, send_to_queue, receive_from_queue, rank}};
        tilesolve_set_stop(rank->solver, is_closing, network);
    }
    assert_ok(tilesolve_set_cluster(network->ranks[LEADER].solver, &network->ranks[LEADER].cluster, NULL));
}

void start_helpers(Network *network) {
    for (Rank *rank = network->ranks + 1; rank < network->ranks + RANKS; rank++)
        assert_int_equal(pthread_create(&rank->thread, NULL, assist, rank), 0);
}

void close_network(Network *network) {
    network->closing = true;
    for (int i = RANKS - 1; i >= 0; i--) {
        Rank *rank = &network->ranks[i];
        void *failure = NULL;
        if (i != LEADER)
            pthread_join(rank->thread, &failure);
        assert_null(failure);
        while (receive_from_queue(&(uint32_t){0}, &(size_t){0}, rank))
            continue;
        tilesolve_free(rank->solver);
    }
}
