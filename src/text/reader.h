/* A reader works in stages: source (lines), scanner (rows), window (look-ahead), then either flow.c, for
 * numbers in any spacing, or layout.c, which skips titles, finds counts and sides, asks extent.c how many
 * rows a board has, and has grid.c turn them into cells. */
#ifndef TEXT_READER_H
#define TEXT_READER_H

#include "slide/model/board.h"
#include "text/window.h"
#include "tilesolve_text.h"

/* The number of boards that the input has promised. */
typedef struct {
    uint64_t line; /* 0 if there is no count */
    uint64_t boards;
    bool may_be_side; /* it equals the first board's side, and may be only that */
} Count;

/* Each is given once, however long the batch. */
typedef enum {
    NOTE_TITLE,
    NOTE_FRAME,
    NOTE_GOAL,
    NOTE_INDEX,
    NOTE_COLUMNS,
    NOTE_BLANK,
    NOTE_SHAPE,
    NOTE_SURPLUS
} NoteKind;

struct tilesolve_reader {
    Window window;
    tilesolve_game game;
    tilesolve_format format;
    Shape size;
    tilesolve_note_fn note;
    void *note_context;
    unsigned notes_given;
    tilesolve_error error;
    bool finished;

    Count count;
    uint64_t boards_read;
    bool titled;        /* the first board had a title, so the others may */
    bool indexed;       /* an earlier board had an index before it */
    size_t tokens_used; /* flow.c: of the window's first row */

    uint64_t line;
    tilesolve_board board;
    const Token *origins[MAX_CELLS]; /* NULL for a cell that was left empty */
    uint32_t cells[MAX_CELLS];
    Row flowed; /* flow.c: the tokens of the board */

    tilesolve_problem problem;
    tilesolve_goal goal_name;
    const tilesolve_reader *goal_from;
    uint32_t goal_cells[MAX_CELLS];

    tilesolve_answer answer;
    char *moves;
    size_t move_count, move_capacity;
};

#define fail_reading(reader, line, ...) fail_on_line(&(reader)->error, line, TILESOLVE_BAD_INPUT, __VA_ARGS__)
#define fail_limit(reader, line, ...) fail_on_line(&(reader)->error, line, TILESOLVE_TOO_LARGE, __VA_ARGS__)

__attribute__((format(printf, 4, 5))) void reader_note(tilesolve_reader *reader, NoteKind kind, uint64_t line,
                                                       const char *format, ...);

/* Makes the failure that ended the window's rows the reader's own. */
static inline tilesolve_code reader_take_failure(tilesolve_reader *reader) {
    reader->error = reader->window.failure;
    return reader->error.code;
}

tilesolve_code reader_set_count(tilesolve_reader *reader, const Token *count);

/* Each leaves a checked board in the reader. The window's first row exists. */
tilesolve_code read_laid_out_board(tilesolve_reader *reader);
tilesolve_code read_flowing_board(tilesolve_reader *reader);

/* Takes the count, in the formats that begin with one. */
tilesolve_code read_flowing_count(tilesolve_reader *reader);

#endif
