/* The boards of all the INPUT operands in turn, each with its goal. */
#ifndef CLI_IO_BOARD_STREAM_H
#define CLI_IO_BOARD_STREAM_H

#include "io/goal.h"

/* Large, and must not move while it is open. */
typedef struct {
    const Options *options;
    char *const *operands;
    int operands_left;
    char joined[4 * TILESOLVE_MAX_SIDE];
    Input input;
    Goal goal;
    BoardEntry entry;
    LabelledCells labelled;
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

/* The entry's line of MOVES. Running out of lines is an error. */
tilesolve_code read_entry_moves(Input *answers, const Options *options, const BoardEntry *entry,
                                const tilesolve_answer **answer, tilesolve_error *error);

/* Reports that the latest line of MOVES could not be played, in the letters that the user wrote. */
Status report_moves_error(const Input *answers, const Options *options, tilesolve_error *error);

#endif
