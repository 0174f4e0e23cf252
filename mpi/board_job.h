/* One board of a batch, dealt to one rank. Ranks have the same version and byte order, so structs travel
 * whole. */
#ifndef MPI_BOARD_JOB_H
#define MPI_BOARD_JOB_H

#include "io/board_entry.h"

typedef enum { REQUEST_SOLVE, REQUEST_STOP, REQUEST_QUIT } RequestKind;

typedef struct {
    RequestKind kind;
    int32_t rows, cols;
    uint32_t cells[]; /* the board's, then the goal's, as in a tilesolve_problem */
} Request;

typedef struct {
    bool too_hard; /* for one rank; the rest means nothing */
    tilesolve_error error;
    tilesolve_result result; /* but for its moves */
    char moves[];
} Answer;

/* Both are to be released with free. */
Request *make_request(const BoardEntry *entry, size_t *size);

/* Leaves the solver's callbacks as make_solver sets them. */
Answer *run_board_job(tilesolve_solver *solver, const Options *options, const Request *request,
                      tilesolve_stop_fn stop, void *context, size_t *size);

#endif
