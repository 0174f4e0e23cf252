#include <mpi.h>
#include <stdlib.h>

#include "board_job.h"
#include "roles.h"

static bool has_order(void *context) {
    return post_is_waiting(context, TAG_ORDER);
}

/* Between orders, the rank helps with whatever proof the leader has in hand. */
static const Order *await_order(Post *post, tilesolve_solver *solver) {
    tilesolve_cluster cluster = post_cluster(post);
    tilesolve_error error;
    tilesolve_set_stop(solver, has_order, post);
    if (tilesolve_assist(solver, &cluster, &error))
        MPI_Abort(MPI_COMM_WORLD, (int)complain("%s", error.message));
    int from;
    size_t size;
    return post_receive(post, TAG_ORDER, &from, &size);
}

/* During an errand, the only order that can come is to stop. */
void follow(Post *post, tilesolve_solver *solver, const Options *options) {
    for (const Order *order; (order = await_order(post, solver))->kind != ORDER_QUIT;) {
        if (order->kind != ORDER_SOLVE)
            continue;
        size_t size;
        Answer *answer = run_errand(solver, options, order, has_order, post, &size);
        post_send(post, LEADER, TAG_ANSWER, answer, size);
        free(answer);
    }
}
