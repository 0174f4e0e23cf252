/* One INPUT or MOVES operand: a file, standard input, or the text itself. */
#ifndef CLI_IO_INPUT_H
#define CLI_IO_INPUT_H

#include "support/files.h"
#include "support/options.h"
#include "tilesolve.h"

typedef enum { INPUT_BOARDS, INPUT_MOVES, INPUT_GOAL } InputKind;

/* The reader points back to this, so it must not move while it is open. */
typedef struct Input {
    tilesolve_reader *reader;
    const char *name;                /* for messages */
    int descriptor;                  /* -1 for text on the command line */
    void (*on_pause)(void *context); /* called while it waits for more; may be NULL */
    void *pause_context;
    const struct Input *boards; /* those that these moves answer; may be NULL */
    const Options *options;
    InputKind kind;
    bool has_begun;
    MemoryFile picture_text; /* if it is a picture, its board; the reader gets that in place of the bytes */
    size_t picture_text_taken;
    tilesolve_error picture_error;
} Input;

/* Whether the operand names a file, as opposed to being a board or moves. */
bool names_file(const char *operand);

/* An Input starts zeroed, and keeps `on_pause` from one operand to the next. Complains if it fails; closing
 * is harmless then. */
Status input_open(Input *input, const Options *options, const char *operand, InputKind kind);
void input_close(Input *input);

/* Opens only the descriptor, with no reader. */
Status input_open_file(Input *input, const char *operand);

/* Reports why the reader failed. */
Status input_report_error(const Input *input, const tilesolve_error *error);

/* Whether reading now would not wait for another program or a person. */
bool input_is_ready(const Input *input);

/* Whether it is an open file, and so never has to be waited for. */
bool input_is_file(const Input *input);

/* The moves for the board with this number. Running out of lines is an error. With `backward`, the problem's
 * board is where the moves end. */
tilesolve_code input_read_moves(Input *input, const Options *options, const tilesolve_problem *problem,
                                bool backward, uint64_t number, const tilesolve_answer **answer,
                                tilesolve_error *error);

/* Complains if there are more lines of moves than there were boards. */
Status input_end_answers(Input *input);

/* The library names a move by the way that the blank goes. This puts back the letter that the user wrote. */
void restore_move_letter(const Options *options, tilesolve_error *error);

#endif
