/* shorten: a solution that is no longer than a given one. */
#include "commands/commands.h"
#include "io/results.h"
#include "support/solvers.h"

static Status shorten_board(tilesolve_solver *solver, const Options *options, const Task *task,
                            Input *answers) {
    const tilesolve_answer *answer;
    const tilesolve_result *result;
    tilesolve_error error;
    if (input_read_answer(answers, options, &task->board, task->number, &answer, &error))
        return report_error(answers->name, 0, &error);
    /* A line that says "unsolvable" has nothing to start from. */
    if (answer->moves ? tilesolve_shorten(solver, &task->board, &task->goal, answer->moves, &result, &error)
                      : tilesolve_solve(solver, &task->board, &task->goal, &result, &error))
        return report_error(answers->name, tilesolve_reader_line(answers->reader), &error);
    clear_progress();
    Status status = print_result(stdout, options, task, result);
    return worse_status(status, flush_output());
}

Status run_shorten(const Options *options) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    Tasks tasks;
    Input answers;
    Status status = tasks_open_with_answers(&tasks, options, &answers);
    for (const Task *task; !is_fatal(status) && (task = tasks_next(&tasks));)
        status = worse_status(status, shorten_board(solver, options, task, &answers));
    tilesolve_free(solver);
    return tasks_close_with_answers(&tasks, &answers, status);
}
