#include "judge_spoj.h"

#include <stdlib.h>

#include "results.h"
#include "solvers.h"

#define SEARCH_SECONDS 0.85

/* The judge's limit. A longer input is answered in lots of this size, each with a second of its own. */
enum { MOST_BOARDS = 200 };

static Status answer_board(tilesolve_solver *solver, const Task *task, double seconds) {
    const tilesolve_result *result;
    tilesolve_error error;
    tilesolve_set_time(solver, seconds > 1e-6 ? seconds : 1e-6);
    if (tilesolve_solve(solver, &task->board, NULL, &result, &error))
        return report_error(task->source, task->line, &error);
    puts(result->moves ? result->moves : "");
    if (!result->moves)
        explain_unsolvable(task);
    return STATUS_OK;
}

static Status answer_boards(tilesolve_solver *solver, Task *const *boards, int count, double deadline) {
    Status status = STATUS_OK;
    for (int i = 0; i < count && !status; i++)
        status = answer_board(solver, boards[i], (deadline - now_seconds()) / (count - i));
    return status;
}

Status judge_spoj(const Options *options) {
    Tasks tasks;
    Status status = tasks_open(&tasks, options, 0);
    tilesolve_solver *solver = make_solver(options);
    for (int count = MOST_BOARDS; solver && !status && count == MOST_BOARDS;) {
        double deadline = now_seconds() + SEARCH_SECONDS;
        Task *boards[MOST_BOARDS];
        count = 0;
        for (const Task *task; !status && count < MOST_BOARDS && (task = tasks_next(&tasks));)
            if (!(boards[count++] = task_copy(task)))
                status = complain_no_memory();
        if (!status)
            status = answer_boards(solver, boards, count, deadline);
        for (int i = 0; i < count; i++)
            free(boards[i]);
    }
    status = worse_status(solver ? status : STATUS_BAD_INPUT, tasks_close(&tasks));
    tilesolve_free(solver);
    return status;
}
