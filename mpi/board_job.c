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
} JobWatch;

Request *make_request(const BoardEntry *entry, size_t *size) {
    const tilesolve_board *board = &entry->problem.board;
    size_t count = (size_t)board->rows * board->cols, bytes = count * sizeof *board->cells;
    Request *request = allocate(*size = sizeof *request + 2 * bytes);
    *request = (Request){REQUEST_SOLVE, board->rows, board->cols};
    memcpy(request->cells, board->cells, bytes);
    memcpy(request->cells + count, entry->problem.goal.cells, bytes);
    return request;
}

/* The reported time leaves out table builds, which the other ranks could not shorten. */
static void watch_progress(const tilesolve_progress *progress, void *context) {
    JobWatch *watch = context;
    watch->too_hard |=
        watch->may_give_up && progress->event == TILESOLVE_SEARCHING && progress->seconds > LONE_SECONDS;
    show_progress(progress, NULL);
}

static bool must_stop(void *context) {
    const JobWatch *watch = context;
    return watch->stop(watch->context) || watch->too_hard;
}

Answer *run_board_job(tilesolve_solver *solver, const Options *options, const Request *request,
                      tilesolve_stop_fn stop, void *context, size_t *size) {
    JobWatch watch = {stop, context, .may_give_up = wants_proof(options) && options->seconds == 0};
    tilesolve_board board = {request->rows, request->cols, request->cells};
    tilesolve_problem problem = {.board = board, .goal = board};
    problem.goal.cells += (size_t)board.rows * board.cols;
    tilesolve_set_progress(solver, watch_progress, &watch);
    tilesolve_set_stop(solver, must_stop, &watch);
    const tilesolve_result *result = NULL;
    tilesolve_error error = {0};
    bool solved = tilesolve_problem_solve(solver, &problem, &result, &error) == TILESOLVE_OK;
    tilesolve_set_progress(solver, show_progress, NULL);
    tilesolve_set_stop(solver, was_interrupted, NULL);

    size_t moves = solved && result->moves ? strlen(result->moves) : 0;
    Answer *answer = allocate(*size = sizeof *answer + moves + 1);
    answer->too_hard = watch.too_hard;
    if (solved)
        answer->result = *result;
    else
        answer->error = error;
    if (moves)
        memcpy(answer->moves, result->moves, moves);
    return answer;
}
