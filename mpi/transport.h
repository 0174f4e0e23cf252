/* Messages between ranks, of which neither sending nor receiving waits. Any failure ends the whole job. */
#ifndef MPI_TRANSPORT_H
#define MPI_TRANSPORT_H

#include "tilesolve.h"

enum { LEADER = 0 };

typedef enum {
    TAG_PROOF,  /* the library's own */
    TAG_ORDER,  /* from the leader: a board to solve */
    TAG_ANSWER, /* to the leader: what came of it */
    TAG_TOTAL
} Tag;

typedef struct Letter Letter;

/* Starts zeroed but for `rank` and `ranks`. */
typedef struct {
    int rank, ranks;
    Letter *sent; /* and not yet known to have left */
    void *received[TAG_TOTAL];
} Post;

/* Zeroed; ends the job if there is no memory. */
void *allocate(size_t bytes);

void post_send(Post *post, int to, Tag tag, const void *bytes, size_t size);
bool post_is_waiting(Post *post, Tag tag);

/* NULL if nothing is waiting. Valid until the next call with the same tag. */
const void *post_receive(Post *post, Tag tag, int *from, size_t *size);

/* Carries the library's messages. */
tilesolve_cluster post_cluster(Post *post);

/* Every rank calls it. It drops whatever is still on its way. */
void post_close(Post *post);

/* Gives the core away for a moment. */
void nap(void);

#endif
