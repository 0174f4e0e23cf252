/* Messages between ranks, of which neither sending nor receiving waits. Any failure ends the whole job. */
#ifndef MPI_TRANSPORT_H
#define MPI_TRANSPORT_H

#include "tilesolve.h"

enum { LEADER = 0 };

typedef enum {
    TAG_PROOF,   /* the library's own */
    TAG_REQUEST, /* from the leader: a board to solve */
    TAG_ANSWER,  /* to the leader: what came of it */
    TAG_TOTAL
} Tag;

typedef struct PendingSend PendingSend;

/* Starts zeroed but for `rank` and `ranks`. */
typedef struct {
    int rank, ranks;
    PendingSend *sent; /* and not yet known to be received */
    void *received[TAG_TOTAL];
} Transport;

/* Zeroed; ends the job if there is no memory. */
void *allocate(size_t bytes);

void transport_send(Transport *transport, int to, Tag tag, const void *bytes, size_t size);
bool transport_is_waiting(Transport *transport, Tag tag);

/* NULL if nothing is waiting. Valid until the next call with the same tag. */
const void *transport_receive(Transport *transport, Tag tag, int *from, size_t *size);

/* Carries the library's messages. */
tilesolve_cluster transport_cluster(Transport *transport);

/* Every rank calls it. It drops whatever is still on its way. */
void transport_close(Transport *transport);

/* Gives the core away for a moment. */
void sleep_briefly(void);

#endif
