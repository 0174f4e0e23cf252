/* The judges of the merge game. Each takes one board. */
#include <inttypes.h>
#include <stdio.h>

#include "io/board_stream.h"
#include "judges/judges.h"
#include "support/solvers.h"

static void print_move_words(const char *moves) {
    for (; *moves; moves++)
        puts(*moves == 'U'   ? "upward"
             : *moves == 'D' ? "downward"
             : *moves == 'L' ? "leftward"
                             : "rightward");
}

static Status print_largest(const Options *options, const Task *task, bool with_moves) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    const tilesolve_merge_result *result;
    tilesolve_error error;
    Status status = STATUS_OK;
    if (tilesolve_merge(solver, &task->board, options->rule, (uint32_t)options->max_moves, &result, &error)) {
        status = report_error(task->source, task->line, &error);
    } else {
        print_move_words(with_moves ? result->moves : "");
        printf("%" PRIu64 "\n", result->value);
        if (result->status != TILESOLVE_OPTIMAL)
            complain("warning: %" PRIu64 " is the best found, not proved; the bound is %" PRIu64,
                     result->value, result->upper_bound);
    }
    tilesolve_free(solver);
    return status;
}

/* The judge ignores whatever follows its board. */
static void warn_of_surplus(Tasks *tasks) {
    if (input_is_ready(&tasks->input) && (tasks_next(tasks) || tasks->error.code))
        complain_at(tasks->input.name, 0, "note: more follows the board, and is not read");
    tasks->error.code = TILESOLVE_OK;
}

static Status judge_largest(const Options *options, bool is_merger) {
    Tasks tasks;
    Status status = tasks_open(&tasks, options, 0);
    const Task *task = tasks_next(&tasks);
    if (task) {
        status = print_largest(options, task, is_merger);
        warn_of_surplus(&tasks);
    } else if (is_merger && tasks.error.code == TILESOLVE_BAD_INPUT) {
        puts("INVALID");
        tasks.error.code = TILESOLVE_OK;
    }
    return worse_status(status, tasks_close(&tasks));
}

Status judge_merger(const Options *options) {
    return judge_largest(options, true);
}

Status judge_baekjoon(const Options *options) {
    return judge_largest(options, false);
}

static Status push_once(Tasks *tasks, const tilesolve_board *board) {
    static const char *const pushes[] = {"L", "U", "R", "D"};
    uint32_t push, cells[16];
    tilesolve_error error;
    if (tilesolve_read_number(tasks->input.reader, &push, &error))
        return report_error(tasks->input.name, 0, &error);
    if (push >= COUNT_OF(pushes))
        return complain_at(tasks->input.name, tilesolve_reader_line(tasks->input.reader),
                           "the move is 0 (left), 1 (up), 2 (right) or 3 (down), not %" PRIu32, push);
    if (tilesolve_merge_apply(board, TILESOLVE_CLASSIC, pushes[push], cells, &error))
        return report_error(tasks->input.name, 0, &error);
    for (int cell = 0; cell < 16; cell++)
        printf("%" PRIu32 "%c", cells[cell], cell % 4 == 3 ? '\n' : ' ');
    warn_of_surplus(tasks);
    return STATUS_OK;
}

Status judge_kattis(const Options *options) {
    Tasks tasks;
    Status status = tasks_open(&tasks, options, 0);
    const Task *task = tasks_next(&tasks);
    if (task)
        status = push_once(&tasks, &task->board);
    return worse_status(status, tasks_close(&tasks));
}
