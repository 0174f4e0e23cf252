#ifndef MPI_ROLES_H
#define MPI_ROLES_H

#include "support/options.h"
#include "transport.h"

/* Rank 0 reads the boards and prints the answers. */
Status run_leader(Transport *transport, tilesolve_solver *solver, const Options *options);

/* Every other rank works for it until REQUEST_QUIT. */
void run_worker(Transport *transport, tilesolve_solver *solver, const Options *options);

#endif
