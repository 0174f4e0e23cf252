#include "board_job.h"

#include <string.h>

#include "support/solvers.h"
#include "transport.h"

/* A proof that has no time limit and outlasts this is left for all the ranks together. */
#define LONE_SECONDS 2.0

typedef struct {
    tilesolve_stop_fn stop;
    void *context;
    bool may_give_up, too_hard;
} Errand;

Order *make_order(const Task *task, size_t *size) {
    size_t count = (size_t)task->board.rows * task->board.cols, bytes = count * sizeof *task->board.cells;
    Order *order = allocate(*size = sizeof *order + 2 * bytes);
    *order = (Order){ORDER_SOLVE, task->board.rows, task->board.cols};
    memcpy(order->cells, task->board.cells, bytes);
    memcpy(order->cells + count, task->goal.cells, bytes);
    return order;
}

/* The reported time leaves out table builds, which the other ranks could not shorten. */
static void watch_progress(const tilesolve_progress *progress, void *context) {
    Errand *errand = context;
    errand->too_hard |=
        errand->may_give_up && progress->event == TILESOLVE_SEARCHING && progress->seconds > LONE_SECONDS;
    show_progress(progress, NULL);
}

static bool must_stop(void *context) {
    const Errand *errand = context;
    return errand->stop(errand->context) || errand->too_hard;
}

Answer *run_errand(tilesolve_solver *solver, const Options *options, const Order *order,
                   tilesolve_stop_fn stop, void *context, size_t *size) {
    Errand errand = {stop, context, .may_give_up = wants_proof(options) && options->seconds == 0};
    tilesolve_board board = {order->rows, order->cols, order->cells}, goal = board;
    goal.cells += (size_t)order->rows * order->cols;
    tilesolve_set_progress(solver, watch_progress, &errand);
    tilesolve_set_stop(solver, must_stop, &errand);
    const tilesolve_result *result = NULL;
    tilesolve_error error = {0};
    bool solved = tilesolve_solve(solver, &board, &goal, &result, &error) == TILESOLVE_OK;
    tilesolve_set_progress(solver, show_progress, NULL);
    tilesolve_set_stop(solver, was_interrupted, NULL);

    size_t moves = solved && result->moves ? strlen(result->moves) : 0;
    Answer *answer = allocate(*size = sizeof *answer + moves + 1);
    answer->too_hard = errand.too_hard;
    if (solved)
        answer->result = *result;
    else
        answer->error = error;
    if (moves)
        memcpy(answer->moves, result->moves, moves);
    return answer;
}
