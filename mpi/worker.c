#include <mpi.h>
#include <stdlib.h>

#include "board_job.h"
#include "roles.h"

static bool has_request(void *context) {
    return transport_is_waiting(context, TAG_REQUEST);
}

/* Between requests, the rank helps with whatever proof the leader has in hand. */
static const Request *await_request(Transport *transport, tilesolve_solver *solver) {
    tilesolve_cluster cluster = transport_cluster(transport);
    tilesolve_error error;
    tilesolve_set_stop(solver, has_request, transport);
    if (tilesolve_assist(solver, &cluster, &error))
        MPI_Abort(MPI_COMM_WORLD, (int)complain("%s", error.message));
    int from;
    size_t size;
    return transport_receive(transport, TAG_REQUEST, &from, &size);
}

/* During a job, the only request that can come is to stop. */
void run_worker(Transport *transport, tilesolve_solver *solver, const Options *options) {
    for (const Request *request; (request = await_request(transport, solver))->kind != REQUEST_QUIT;) {
        if (request->kind != REQUEST_SOLVE)
            continue;
        size_t size;
        Answer *answer = run_board_job(solver, options, request, has_request, transport, &size);
        transport_send(transport, LEADER, TAG_ANSWER, answer, size);
        free(answer);
    }
}
