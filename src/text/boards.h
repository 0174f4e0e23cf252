/* Step 3 of reading: rows to boards. headers.c finds the count and size above a board, board_end.c how many
 * rows it has, layouts.c where its cells are, tiles.c what they mean, and goals.c its goal. */
#ifndef TEXT_BOARDS_H
#define TEXT_BOARDS_H

#include "slide/model/board.h"
#include "text/rows.h"
#include "tilesolve.h"

/* The layouts that a format allows. One with none takes its numbers in order, however they are spaced. */
enum { GRID = 1, LINE = 2, INDEXED = 4, CHARACTERS = 8, ANY_LAYOUT = GRID | LINE | INDEXED };

typedef struct {
    const char *name;
    unsigned layouts;
    bool counted, sided; /* with no layout: a count comes first, and a side before each board */
} Format;

/* A board or goal as it was written. */
typedef struct {
    tilesolve_board board;
    uint64_t line, record;
    unsigned role;
    tilesolve_error fault; /* why the tiles have no plain order; `cells` are theirs only without one */
    int blank;
    uint32_t gap;        /* the number left out of 1 to n, or 0 */
    bool renamed, walls; /* renamed: some tile is not written as its number */
    Token tokens[MAX_CELLS];
    uint32_t cells[MAX_CELLS];
} Grid;

/* The rows of one board. */
typedef struct {
    size_t first, count;
    Shape stated;
    bool digits, counted;
} Span;

/* A line's cells are its tokens. If it leaves the blank empty they are its fields, less any padding. */
typedef struct {
    const Row *row;
    size_t first, count;
    bool by_field;
} FlatRow;

struct tilesolve_reader {
    Scanner scanner;
    const Format *format;
    tilesolve_format meaning; /* positions, exponents or auto */
    Shape size, likely_size;  /* the caller's; and that of the last header, or of the board's partner */
    tilesolve_error error;
    uint64_t line, count, count_line, boards_read, grids_read;
    bool finished, count_may_be_side, goal_given, goal_next, goal_leads, labelled;
    bool line_each;        /* the answers have turned out to take a line each */
    bool length_above;     /* and to stand under their lengths */
    bool alike;            /* tiles may repeat, so only the layout shows where a board ends */
    size_t tokens_used;    /* with no layout: of the first row */
    size_t window_columns; /* the length of the last line with other columns, and where its board may be */
    uint32_t window_offsets;
    Grid grids[2], *grid; /* `grid` is the one being read */

    tilesolve_problem problem;
    const tilesolve_reader *goal_from;
    tilesolve_goal goal_name;
    tilesolve_label label;
    uint64_t last_record;
    const Grid *goal; /* the latest in the input */
    uint32_t board_cells[MAX_CELLS], goal_cells[MAX_CELLS];
    const char *names[2 * MAX_CELLS + 1];
    const Token *sorted[MAX_CELLS];

    tilesolve_reader *boards; /* those that these moves answer */
    tilesolve_answer answer;
    char *moves;
    size_t move_count, move_capacity;
};

#define fail_reading(reader, line, ...) fail_on_line(&(reader)->error, line, TILESOLVE_BAD_INPUT, __VA_ARGS__)
#define fail_limit(reader, line, ...) fail_on_line(&(reader)->error, line, TILESOLVE_TOO_LARGE, __VA_ARGS__)

static inline tilesolve_code take_failure(tilesolve_reader *reader) {
    return (reader->error = reader->scanner.source.failure).code;
}

static inline tilesolve_code report(const tilesolve_reader *reader, tilesolve_error *error) {
    if (reader->error.code && error)
        *error = reader->error;
    return reader->error.code;
}

static inline void add_advice(tilesolve_error *error, const char *advice) {
    strncat(error->message, advice, sizeof error->message - 1 - strlen(error->message));
}

static inline int cell_count(const Grid *grid) {
    return grid->board.rows * grid->board.cols;
}

static inline bool is_hollow(const Row *row) {
    return !row->tokens->length;
}

/* Whether it has every tile once. */
static inline bool is_complete(const Grid *grid) {
    return !grid->fault.code && !grid->gap;
}

static inline bool is_wide(const Row *row) {
    return row && row->count > 1;
}

static inline bool may_be_digits(const tilesolve_reader *reader) {
    return !reader->scanner.merging || reader->meaning == TILESOLVE_FORMAT_EXPONENTS;
}

/* reader.c. Reads into reader->grid, unless the input is then finished. */
tilesolve_code read_grid(tilesolve_reader *reader);

/* goals.c. Each returns NULL at the end or on an error. */
const Grid *read_beside(tilesolve_reader *reader, const Grid *kept);
const Grid *read_pair(tilesolve_reader *reader);

/* sizes.c */
tilesolve_code read_laid_out(tilesolve_reader *reader);
tilesolve_code set_count(tilesolve_reader *reader, const Token *count);
Shape size_in(const Row *row);
bool fits_size(tilesolve_reader *reader, size_t first, Shape shape);

/* headers.c, frames.c and digits.c */
tilesolve_code count_headers(tilesolve_reader *reader, size_t *count);
void join_column(Scanner *scanner);
void strip_frame(Scanner *scanner);
bool numbers_columns(const Row *row);
bool is_digit_string(const Row *row);
bool starts_digits(Scanner *scanner, size_t index);
void split_digits(Scanner *scanner, Row *row);

/* board_end.c */
void measure_span(tilesolve_reader *reader, Span *span);
bool has_blank(const Row *rows, size_t count);

/* layouts.c. read_span fails if the tiles must have a plain order and have none. */
tilesolve_code read_span(tilesolve_reader *reader, Span *span);
tilesolve_code set_shape(tilesolve_reader *reader, uint64_t line, size_t rows, size_t cols);
int find_empty_column(const Row *row, const Row *full);
bool is_in_fields(const Row *row);
void place_fields(const Row *row, size_t first, size_t count, Token *cells);
tilesolve_code fail_words(tilesolve_reader *reader, const Row *row);

/* one_line.c and columns.c */
tilesolve_code read_one_line(tilesolve_reader *reader, const Row *row, const Span *span);
tilesolve_code read_among_columns(tilesolve_reader *reader, const FlatRow *line, Shape stated, size_t index);
tilesolve_code read_window(tilesolve_reader *reader, const FlatRow *line, size_t offset, Shape shape);
FlatRow flat_row(const Row *row);
size_t complete_side(const Row *row);
tilesolve_code fail_length(tilesolve_reader *reader, const Row *row, Shape stated);

/* tiles.c. order_tiles numbers reader->grid, or sets its fault. */
tilesolve_code order_tiles(tilesolve_reader *reader);
tilesolve_code fail_not_a_tile(tilesolve_error *error, const Token *token);
tilesolve_code blame_cell(tilesolve_error *error, const Grid *grid, int cell, bool not_a_tile);

/* tile_names.c. Numbers the reader's problem. */
tilesolve_code match_tiles(tilesolve_reader *reader, const Grid *board, const Grid *goal);

#endif
