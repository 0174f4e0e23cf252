/* Runs the transport and the sharing of a host by themselves. Each rank prints what it saw, as JSON. */
#include <inttypes.h>
#include <mpi.h>
#include <stdio.h>

#include "host_share.h"
#include "transport.h"

/* Small enough for MPI to buffer, so that plain sends would all complete before any is received. */
enum { UNREAD_MESSAGES = 100, LOOKS = 1000 };

static bool leaves_a_message_behind(Transport *transport) {
    if (transport->rank != LEADER)
        for (int i = 0; i < UNREAD_MESSAGES; i++)
            transport_send(transport, LEADER, TAG_PROOF, &i, sizeof i);
    MPI_Barrier(MPI_COMM_WORLD);
    transport_close(transport);
    int waiting = 0;
    for (int look = 0; look < LOOKS && !waiting; look++)
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting, MPI_STATUS_IGNORE);
    return waiting;
}

int main(int argc, char **argv) {
    Transport transport = {0};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &transport.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &transport.ranks);
    HostShare share = share_host();
    bool left_behind = leaves_a_message_behind(&transport);
    printf("{\"left_behind\": %d, \"threads\": %u, \"all_threads\": %u, \"memory\": %" PRIu64 "}\n",
           left_behind, share.threads, tilesolve_default_threads(), share.memory);
    MPI_Finalize();
    return 0;
}
