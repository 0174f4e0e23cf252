/* Step 2 of reading: lines to rows of cells, each with its label's meaning and its place. markup.c first
 * erases whatever is no part of a board; scanner.c cuts up the rest. */
#ifndef TEXT_ROWS_H
#define TEXT_ROWS_H

#include "text/decode.h"
#include "text/token.h"

/* A table with three lines to a row fits. In a line of a table, the last two begin a column that is kept. */
enum { MOST_ROWS = 3 * TILESOLVE_MAX_SIDE + 8, BOARD_COLUMN = 1, GOAL_COLUMN = 2 };

typedef struct {
    uint32_t rows, cols; /* 0x0 when unknown */
} Shape;

/* How a row stands to the one before it. */
typedef enum {
    LINK_JOINED,   /* after a slash */
    LINK_NESTED,   /* in the same list of lists */
    LINK_ADJACENT, /* on the next line */
    LINK_RULED,    /* under a rule */
    LINK_GAP,      /* after an empty line, a remark or two rules */
    LINK_BOUNDARY  /* surely of another board */
} Link;

typedef struct {
    Token *tokens; /* at least one; in the merge game, a line of empty fields has an empty token */
    size_t count, capacity;
    size_t fields, width; /* one more than its separators, and the characters of its line */
    Link link;
    bool barred;     /* drawn with a bar at each end */
    bool goal_left;  /* its label names a goal, and then a start */
    unsigned role;   /* START, GOAL, both or neither */
    Shape shape;     /* if a label gave one */
    uint64_t record; /* rises with each outermost JSON object and each line of a table */
} Row;

/* What stands between two rows. */
enum { EMPTY_LINES = 1, RULE = 2, DIVIDER = 3 };

/* Each is given once, however long the batch. */
typedef enum { NOTE_TEXT, NOTE_VALUES, NOTE_GOAL, NOTE_TILES, NOTE_SHAPE, NOTE_COUNT } NoteKind;

typedef struct {
    Source source;
    bool merging, bare; /* a judge's bare input has no titles or tables */
    tilesolve_note_fn note;
    void *note_context;
    unsigned notes_given;

    Row rows[MOST_ROWS]; /* those looked ahead to */
    size_t count;
    Row next; /* what is known of the row being cut, apart from its tokens */
    bool ended, saw_goal;
    bool under_answer;               /* the last line was a remark such as "Output:" */
    unsigned dividers;               /* since the last row, in two bits each */
    bool single_spaced;              /* the last row had no empty line above it */
    bool under_both;                 /* the last remark named a start and a goal */
    bool open_sides;                 /* the table has bars between its cells, but none around them */
    bool awaits_goal, goal_inferred; /* after a start, a weaker hint is enough to label its goal */

    char *at; /* NULL between lines */
    size_t line_end, before_quote;
    const char *separators;
    char quote;
    bool plain, semicolon_ends_row, in_comment, named_line, after_names, after_words, after_list, length_last;
    unsigned label; /* the role of the label before these values, or 0 */
    int depth, object_depth, shape_depth, last_width, remarks, goal_column;
    bool has_sublists[TILESOLVE_MAX_NESTING + 1];
    uint64_t list_line;
} Scanner;

#define fail_scanning(scanner, code, ...)                                                                    \
    ((scanner)->ended = true,                                                                                \
     fail_on_line(&(scanner)->source.failure, (scanner)->source.line, code, __VA_ARGS__))

/* Looking further ahead in the source moves it. */
static inline char *current_line(const Scanner *scanner) {
    return scanner->source.text + scanner->source.start;
}

/* Of the row after this one, as far as is known without reading on. */
static inline Link link_after(const Scanner *scanner, size_t index) {
    return index + 1 < scanner->count ? scanner->rows[index + 1].link : scanner->next.link;
}

/* row_buffer.c. NULL at the end, a failure of the source or a pause. */
Row *peek_row(Scanner *scanner, size_t index, bool may_pause);
Row *peek_row_in_board(Scanner *scanner, size_t index, bool may_pause);
void move_rows(Scanner *scanner, size_t from, size_t to); /* the rows from `from` on go before row `to` */
void drop_rows(Scanner *scanner, size_t first, size_t count);
Token *add_token(Scanner *scanner, Row *row);

/* scanner.c and marks.c. Each bool says whether a row has ended. */
bool scan_row(Scanner *scanner, Row *row, bool may_pause);
bool at_word(Scanner *scanner, Row *row, size_t length);
bool at_mark(Scanner *scanner, Row *row, char mark);
Token *take_token(Scanner *scanner, Row *row, size_t length);

/* markup.c. clean_line returns whether the current line has anything left to cut into rows. */
bool clean_line(Scanner *scanner);
void erase(char *text, size_t length);

/* comments.c, remarks.c, tables.c and objects.c. Each bool says whether the text was of that kind. */
void erase_comments(Scanner *scanner);
void take_hint(Scanner *scanner, const Survey *comment);
bool skip_remark(Scanner *scanner);
bool skip_numeric_title(Scanner *scanner);
void read_headings(Scanner *scanner, const char *line);
bool clean_table_line(Scanner *scanner, char *line);
bool clean_object(Scanner *scanner, size_t offset);

/* labels.c. These apply to the next row. */
void set_role(Scanner *scanner, unsigned role);
void set_size(Scanner *scanner, unsigned role, const uint32_t values[2]);

/* survey.c */
Survey survey_next(Scanner *scanner, size_t *offset);

/* notes.c */
void note_skipped(Scanner *scanner, NoteKind kind, const char *text, size_t length);
void note_skipped_at(Scanner *scanner, NoteKind kind, uint64_t line, const char *text, size_t length);
__attribute__((format(printf, 4, 5))) void give_note(Scanner *scanner, NoteKind kind, uint64_t line,
                                                     const char *format, ...);

#endif
