/* A rank's part of its host, which it uses unless --threads and --memory say otherwise. */
#ifndef MPI_HOST_SHARE_H
#define MPI_HOST_SHARE_H

#include <stdint.h>

typedef struct {
    uint32_t threads;
    uint32_t own_cores;  /* that the rank may run on */
    uint32_t idle_cores; /* that mpirun may run on, but no rank of this host */
    uint64_t memory;     /* the least of any rank, since all must hold the tables that the leader picks */
} HostShare;

/* Every rank calls it. */
HostShare share_host(void);

#endif
