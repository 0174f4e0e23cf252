/* The commands that search: solve and merge. */
#include "batch.h"
#include "commands.h"
#include "results.h"
#include "solvers.h"

static Status solve_board(tilesolve_solver *solver, const Options *options, const Task *task) {
    const tilesolve_result *result;
    tilesolve_error error;
    if (tilesolve_solve(solver, &task->board, &task->goal, &result, &error))
        return report_error(task->source, task->line, &error);
    clear_progress();
    return print_result(stdout, options, task, result);
}

static bool try_solving(tilesolve_solver *solver, const Options *options, const Task *task, FILE *out) {
    const tilesolve_result *result;
    if (tilesolve_solve(solver, &task->board, &task->goal, &result, NULL) || !result->moves)
        return false;
    bool final = result->status == TILESOLVE_OPTIMAL || (options->width && !wants_proof(options));
    return final && !print_result(out, options, task, result);
}

Status run_solve(const Options *options) {
    return run_batch(options, &(BatchWork){solve_board, try_solving});
}

static Status merge_board(tilesolve_solver *solver, const Options *options, const Task *task) {
    const tilesolve_merge_result *result;
    tilesolve_error error;
    if (tilesolve_merge(solver, &task->board, options->rule, (uint32_t)options->max_moves, &result, &error))
        return report_error(task->source, task->line, &error);
    return print_merge_result(stdout, options, task, result);
}

static bool try_merging(tilesolve_solver *solver, const Options *options, const Task *task, FILE *out) {
    const tilesolve_merge_result *result;
    return !tilesolve_merge(solver, &task->board, options->rule, (uint32_t)options->max_moves, &result,
                            NULL) &&
           result->status == TILESOLVE_OPTIMAL && !print_merge_result(out, options, task, result);
}

Status run_merge(const Options *options) {
    return run_batch(options, &(BatchWork){merge_board, try_merging});
}
