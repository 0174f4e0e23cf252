/* The boards of all the INPUT operands in turn, each with its goal. */
#ifndef CLI_IO_BOARD_STREAM_H
#define CLI_IO_BOARD_STREAM_H

#include "io/input.h"

enum { MOST_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE };

typedef struct {
    uint64_t number; /* from 1 */
    const char *source;
    uint64_t line;
    tilesolve_board board;
    tilesolve_board goal; /* 0x0 in the merge game */
} Task;

/* What --goal says: a name, which suits any size, or one board. */
typedef struct {
    tilesolve_goal name;
    bool custom;
    tilesolve_board board;
    uint32_t cells[MOST_CELLS];
} Goal;

Status goal_read(Goal *goal, const Options *options);

/* Makes `goal->board` the goal for this size. */
tilesolve_code goal_fit(Goal *goal, Size size, tilesolve_error *error);

/* Both of those for a SIZE operand. Complains if it fails. */
Status goal_read_for_size(Goal *goal, const Options *options, const char *size_operand);

/* Large, and must not move while it is open. */
typedef struct {
    const Options *options;
    char *const *operands;
    int operands_left;
    char joined[4 * TILESOLVE_MAX_SIDE];
    Input input;
    Goal goal;
    Task task;
    tilesolve_error error;
    Status status;
} Tasks;

/* Reads the first `operand_count` operands, or standard input if there are none. */
Status tasks_open(Tasks *tasks, const Options *options, int operand_count);

/* Valid until the next call. NULL after the last board, or at bad input. */
const Task *tasks_next(Tasks *tasks);

/* Reports the bad input that ended the tasks, if any: call it after printing the answers before it. */
Status tasks_close(Tasks *tasks);

/* The same pair for INPUT MOVES. `status` is that of the boards, and the result that of the whole run. */
Status tasks_open_with_answers(Tasks *tasks, const Options *options, Input *answers);
Status tasks_close_with_answers(Tasks *tasks, Input *answers, Status status);

/* A copy that owns its cells, to be released with free. NULL when out of memory. */
Task *task_copy(const Task *task);

#endif
