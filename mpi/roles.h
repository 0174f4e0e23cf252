#ifndef MPI_ROLES_H
#define MPI_ROLES_H

#include "support/options.h"
#include "transport.h"

/* Rank 0 reads the boards and prints the answers. */
Status lead(Post *post, tilesolve_solver *solver, const Options *options);

/* Every other rank works for it until ORDER_QUIT. */
void follow(Post *post, tilesolve_solver *solver, const Options *options);

#endif
