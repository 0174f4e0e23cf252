#include "transport.h"

#include <limits.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/messages.h"

struct Letter {
    Letter *next;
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

static void free_delivered(Post *post) {
    for (Letter **link = &post->sent, *letter; (letter = *link) != NULL;) {
        int delivered;
        MPI_Test(&letter->request, &delivered, MPI_STATUS_IGNORE);
        if (delivered) {
            *link = letter->next;
            free(letter);
        } else {
            link = &letter->next;
        }
    }
}

void post_send(Post *post, int to, Tag tag, const void *bytes, size_t size) {
    Letter *letter = allocate(sizeof *letter + size);
    letter->next = post->sent;
    post->sent = letter;
    MPI_Isend(memcpy(letter->bytes, bytes, size), (int)size, MPI_BYTE, to, (int)tag, MPI_COMM_WORLD,
              &letter->request);
}

static bool probe(Post *post, Tag tag, MPI_Status *status) {
    free_delivered(post);
    int waiting;
    MPI_Iprobe(MPI_ANY_SOURCE, (int)tag, MPI_COMM_WORLD, &waiting, status);
    return waiting;
}

bool post_is_waiting(Post *post, Tag tag) {
    return probe(post, tag, MPI_STATUS_IGNORE);
}

const void *post_receive(Post *post, Tag tag, int *from, size_t *size) {
    MPI_Status status;
    if (!probe(post, tag, &status))
        return NULL;
    int count;
    MPI_Get_count(&status, MPI_BYTE, &count);
    *from = status.MPI_SOURCE;
    *size = (size_t)count;
    free(post->received[tag]);
    post->received[tag] = allocate(*size);
    MPI_Recv(post->received[tag], count, MPI_BYTE, *from, (int)tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return post->received[tag];
}

static void send_proof(uint32_t to, const void *bytes, size_t size, void *context) {
    post_send(context, (int)to, TAG_PROOF, bytes, size);
}

static const void *receive_proof(uint32_t *from, size_t *size, void *context) {
    int rank = 0;
    const void *bytes = post_receive(context, TAG_PROOF, &rank, size);
    *from = (uint32_t)rank;
    return bytes;
}

tilesolve_cluster post_cluster(Post *post) {
    return (tilesolve_cluster){(uint32_t)post->ranks, send_proof, receive_proof, post};
}

/* A rank comes to the barrier once its own letters have left, and takes those of the others until all have.
 */
void post_close(Post *post) {
    MPI_Request barrier = MPI_REQUEST_NULL;
    for (int closed = 0; !closed; nap()) {
        int from;
        size_t size;
        for (Tag tag = 0; tag < TAG_TOTAL; tag++)
            post_receive(post, tag, &from, &size);
        if (barrier != MPI_REQUEST_NULL)
            MPI_Test(&barrier, &closed, MPI_STATUS_IGNORE);
        else if (!post->sent)
            MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    }
    for (Tag tag = 0; tag < TAG_TOTAL; tag++)
        free(post->received[tag]);
}

void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
}
