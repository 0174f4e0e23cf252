/* Answers a stream of boards in order. A hard board gets every thread. Boards that are over too soon for
 * that are shared among workers instead, each with one thread and a solver of its own. */
#ifndef CLI_IO_BATCH_H
#define CLI_IO_BATCH_H

#include <stdio.h>

#include "io/board_stream.h"

typedef struct {
    /* Answers one board on standard output. */
    Status (*answer)(tilesolve_solver *solver, const Options *options, const BoardEntry *entry);
    /* Prints to `out` and returns true only if more time would not change the answer, and its status is
     * STATUS_OK. It runs on any thread, and says nothing on standard error. May be NULL. */
    bool (*try_answer)(tilesolve_solver *solver, const Options *options, const BoardEntry *entry, FILE *out);
} BatchWork;

Status run_batch(const Options *options, const BatchWork *work);

#endif
