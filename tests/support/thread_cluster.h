/* A cluster whose ranks are threads, each with a queue of messages. */
#ifndef SUPPORT_THREAD_CLUSTER_H
#define SUPPORT_THREAD_CLUSTER_H

#include <pthread.h>
#include <stdatomic.h>

#include "slide/proof/cluster/message.h"

enum { RANKS = 3 };

typedef struct Message {
    struct Message *next;
    uint32_t from;
    size_t size;
    char bytes[];
} Message;

typedef struct Rank {
    struct Network *network;
    tilesolve_solver *solver;
    tilesolve_cluster cluster;
    pthread_t thread;
    Message *queue, *read;
    int gifts;   /* long messages sent that were neither job nor report */
    int reports; /* one for each job */
} Rank;

typedef struct Network {
    pthread_mutex_t lock;
    Rank ranks[RANKS];
    atomic_bool closing;
    bool older_leader;
} Network;

/* The network takes over the solvers, and frees them when it closes. */
void join_solvers(Network *network, tilesolve_solver *solvers[RANKS]);
void start_helpers(Network *network);
void close_network(Network *network);

#endif
