#include "transport.h"

#include <limits.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/messages.h"

struct PendingSend {
    PendingSend *next;
    MPI_Request request;
    char bytes[];
};

void *allocate(size_t bytes) {
    void *block = bytes < INT_MAX ? calloc(1, bytes + 1) : NULL;
    if (block)
        return block;
    MPI_Abort(MPI_COMM_WORLD, (int)complain_no_memory());
    abort();
}

static void free_delivered(Transport *transport) {
    for (PendingSend **link = &transport->sent, *pending; (pending = *link) != NULL;) {
        int delivered;
        MPI_Test(&pending->request, &delivered, MPI_STATUS_IGNORE);
        if (delivered) {
            *link = pending->next;
            free(pending);
        } else {
            link = &pending->next;
        }
    }
}

/* A synchronous send, which completes only once it is received. A plain one may complete on being buffered.
 */
void transport_send(Transport *transport, int to, Tag tag, const void *bytes, size_t size) {
    PendingSend *pending = allocate(sizeof *pending + size);
    pending->next = transport->sent;
    transport->sent = pending;
    MPI_Issend(memcpy(pending->bytes, bytes, size), (int)size, MPI_BYTE, to, (int)tag, MPI_COMM_WORLD,
               &pending->request);
}

static bool probe(Transport *transport, Tag tag, MPI_Status *status) {
    free_delivered(transport);
    int waiting;
    MPI_Iprobe(MPI_ANY_SOURCE, (int)tag, MPI_COMM_WORLD, &waiting, status);
    return waiting;
}

bool transport_is_waiting(Transport *transport, Tag tag) {
    return probe(transport, tag, MPI_STATUS_IGNORE);
}

const void *transport_receive(Transport *transport, Tag tag, int *from, size_t *size) {
    MPI_Status status;
    if (!probe(transport, tag, &status))
        return NULL;
    int count;
    MPI_Get_count(&status, MPI_BYTE, &count);
    *from = status.MPI_SOURCE;
    *size = (size_t)count;
    free(transport->received[tag]);
    transport->received[tag] = allocate(*size);
    MPI_Recv(transport->received[tag], count, MPI_BYTE, *from, (int)tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return transport->received[tag];
}

static void send_proof(uint32_t to, const void *bytes, size_t size, void *context) {
    transport_send(context, (int)to, TAG_PROOF, bytes, size);
}

static const void *receive_proof(uint32_t *from, size_t *size, void *context) {
    int rank = 0;
    const void *bytes = transport_receive(context, TAG_PROOF, &rank, size);
    *from = (uint32_t)rank;
    return bytes;
}

tilesolve_cluster transport_cluster(Transport *transport) {
    return (tilesolve_cluster){(uint32_t)transport->ranks, send_proof, receive_proof, transport};
}

/* A rank enters the barrier once all that it sent is received, and goes on receiving until every rank has. */
void transport_close(Transport *transport) {
    MPI_Request barrier = MPI_REQUEST_NULL;
    for (int closed = 0; !closed; sleep_briefly()) {
        int from;
        size_t size;
        for (Tag tag = 0; tag < TAG_TOTAL; tag++)
            transport_receive(transport, tag, &from, &size);
        if (barrier != MPI_REQUEST_NULL)
            MPI_Test(&barrier, &closed, MPI_STATUS_IGNORE);
        else if (!transport->sent)
            MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    }
    for (Tag tag = 0; tag < TAG_TOTAL; tag++)
        free(transport->received[tag]);
}

void sleep_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
}
