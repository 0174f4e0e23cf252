/* The boards of all the INPUT operands in turn, each with its goal. */
#ifndef CLI_IO_BOARD_STREAM_H
#define CLI_IO_BOARD_STREAM_H

#include "io/input.h"
#include "tilesolve_problem.h"

enum { MOST_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE };

typedef struct {
    uint64_t number; /* from 1 */
    const char *source;
    uint64_t line;
    tilesolve_board board;     /* with the user's own tiles */
    tilesolve_board goal;      /* likewise; 0x0 in the merge game */
    tilesolve_problem problem; /* for the library: those two, but under --label with labels for tiles */
} BoardEntry;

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
    BoardEntry entry;
    tilesolve_error error;
    Status status;
} BoardStream;

/* Reads the first `operand_count` operands, or standard input if there are none. */
Status board_stream_open(BoardStream *stream, const Options *options, int operand_count);

/* Valid until the next call. NULL after the last board, or at bad input. */
const BoardEntry *board_stream_next(BoardStream *stream);

/* Reports the bad input that ended the stream, if any: call it after printing the answers before it. */
Status board_stream_close(BoardStream *stream);

/* The same pair for INPUT MOVES. `status` is that of the boards, and the result that of the whole run. */
Status board_stream_open_with_answers(BoardStream *stream, const Options *options, Input *answers);
Status board_stream_close_with_answers(BoardStream *stream, Input *answers, Status status);

/* A copy that owns its cells, to be released with free. NULL when out of memory. */
BoardEntry *board_entry_copy(const BoardEntry *entry);

/* Former names, until their users have changed. */
typedef BoardEntry Task;
typedef BoardStream Tasks;
#define tasks_open board_stream_open
#define tasks_next board_stream_next
#define tasks_close board_stream_close
#define tasks_open_with_answers board_stream_open_with_answers
#define tasks_close_with_answers board_stream_close_with_answers
#define task_copy board_entry_copy

#endif
