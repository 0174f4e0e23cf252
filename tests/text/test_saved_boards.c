/* Random batches, in every form and saved in every way, must be read back as they were written. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "support/testing.h"

enum { MOST_BOARDS = 4, MOST_SIDE = 12, ROUNDS = 20000 };

typedef enum { GRID, SIDED, LINE, INDEXED, SLASHES, NESTED, TATHAM, DIGITS, BARS, FORMS } Form;

typedef struct {
    uint64_t random;
    Form form;
    const char *separator, *quote, *line_end;
    const char *blank; /* NULL for the largest number */
    bool spaced, padded;
    int count;
    tilesolve_board boards[MOST_BOARDS];
    uint32_t cells[MOST_BOARDS][MOST_SIDE * MOST_SIDE];
    char text[1 << 14];
    size_t length;
    uint8_t bytes[1 << 16];
    size_t size, served;
} Saved;

static bool chance(Saved *saved, uint32_t one_in) {
    return !random_below(&saved->random, one_in);
}

#define PICK(saved, ...)                                                                                     \
    ((const char *[]){__VA_ARGS__}[random_below(&(saved)->random, COUNT_OF(((const char *[]){__VA_ARGS__})))])

__attribute__((format(printf, 2, 3))) static void put(Saved *saved, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    saved->length +=
        vsnprintf(saved->text + saved->length, sizeof saved->text - saved->length, format, arguments);
    va_end(arguments);
}

static void end_line(Saved *saved) {
    const char *pad = saved->padded ? saved->separator : "";
    put(saved, "%s%s%s", pad, pad, saved->line_end);
    if (saved->spaced)
        put(saved, "%s%s%s", pad, pad, saved->line_end);
}

static void put_number(Saved *saved, int number) {
    put(saved, "%s%d%s", saved->quote, number, saved->quote);
}

static void put_cell(Saved *saved, const tilesolve_board *board, int cell) {
    int tile = (int)board->cells[cell];
    if (saved->form == DIGITS)
        put(saved, "%x", tile);
    else if (tile || !saved->blank)
        put_number(saved, tile ? tile : board->rows * board->cols);
    else
        put(saved, "%s%s%s", saved->quote, saved->blank, saved->quote);
}

static void put_board(Saved *saved, const tilesolve_board *board, int number) {
    Form form = saved->form;
    if (form == SIDED || form == INDEXED)
        put_number(saved, form == SIDED ? board->rows : number);
    if (form == SIDED)
        end_line(saved);
    if (form == TATHAM)
        put(saved, "%dx%d:", board->cols, board->rows);
    put(saved, "%s", form == NESTED ? "[[" : form == BARS ? "| " : form == INDEXED ? saved->separator : "");
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        bool new_row = cell && cell % board->cols == 0;
        if (new_row && (form == GRID || form == SIDED))
            end_line(saved);
        else if (new_row && form == BARS)
            put(saved, " |%s+--+%s| ", saved->line_end, saved->line_end);
        else if (new_row && (form == SLASHES || form == NESTED))
            put(saved, form == SLASHES ? "/" : "], [");
        else if (cell && form != DIGITS)
            put(saved, "%s", form == BARS ? " | " : saved->separator);
        put_cell(saved, board, cell);
    }
    put(saved, "%s", form == NESTED ? "]]" : form == BARS ? " |" : "");
    end_line(saved);
}

/* Some boards are left near a goal, where their first rows look like whole boards. */
static void make_board(Saved *saved, int index) {
    Form form = saved->form;
    int rows = 2 + (int)random_below(&saved->random, chance(saved, 4) ? MOST_SIDE - 1 : 3), cols = rows;
    if (form == DIGITS || form == INDEXED)
        rows = cols = form == DIGITS ? MIN(rows, 4) : 4;
    else if (form == LINE)
        rows = cols = MAX(rows, 3);
    else if (form != SIDED && chance(saved, 2))
        cols = 2 + (int)random_below(&saved->random, 4);
    tilesolve_board *board = &saved->boards[index];
    *board =
        index && form != SIDED && form != SLASHES ? saved->boards[0] : (tilesolve_board){rows, cols, NULL};
    board->cells = saved->cells[index];
    /* In a batch, "2," could be a side as well as a row. */
    if (board->cols == 2 && saved->count > 1 && saved->blank && !*saved->blank)
        saved->blank = "0";
    assert_ok(tilesolve_make_goal(random_below(&saved->random, 3), board->rows, board->cols,
                                  saved->cells[index], NULL));
    if (!chance(saved, 4))
        assert_ok(tilesolve_shuffle(board, &saved->random, saved->cells[index], NULL));
}

static void encode(Saved *saved) {
    int width = chance(saved, 3) ? 2 : 1, low = width == 2 && chance(saved, 2);
    const char *mark = chance(saved, 2) ? "" : width == 1 ? "\xef\xbb\xbf" : low ? "\xfe\xff" : "\xff\xfe";
    saved->size = strlen(mark);
    memcpy(saved->bytes, mark, saved->size);
    for (size_t i = 0; i < saved->length; i++, saved->size += width)
        saved->bytes[saved->size + low] = (uint8_t)saved->text[i];
}

static void save_batch(Saved *saved) {
    saved->form = random_below(&saved->random, FORMS);
    saved->separator = PICK(saved, " ", "  ", ",", ", ", ";", "\t");
    saved->quote = PICK(saved, "", "", "\"");
    saved->line_end = PICK(saved, "\n", "\r\n", "\r");
    saved->blank = PICK(saved, "0", "0", "x", "_", ".", "-1", NULL,
                        strchr(",;", *saved->separator) || saved->form <= INDEXED ? "" : "X");
    if (*saved->separator == ' ' && saved->blank && !*saved->blank)
        saved->blank = "None";
    saved->spaced = chance(saved, 4);
    /* After a board on one line, padding would hide an empty last cell. */
    saved->padded = chance(saved, 4) && (saved->form <= SIDED || (saved->blank && *saved->blank));
    saved->count = 1 + (int)random_below(&saved->random, MOST_BOARDS);
    if (chance(saved, 4)) {
        put(saved, "%s", PICK(saved, "Sliding puzzles", "15-puzzle", "Week 3", "# 4 boards"));
        end_line(saved);
    }
    if (chance(saved, 2)) {
        put_number(saved, saved->count);
        end_line(saved);
    }
    for (int i = 0; i < saved->count; i++) {
        make_board(saved, i);
        put_board(saved, &saved->boards[i], i + 1);
    }
    encode(saved);
}

/* Short reads split characters, line ends and byte-order marks. */
static ptrdiff_t serve(void *buffer, size_t capacity, void *context) {
    Saved *saved = context;
    size_t wanted = 1 + random_below(&saved->random, 40),
           count = MIN(MIN(capacity, wanted), saved->size - saved->served);
    memcpy(buffer, saved->bytes + saved->served, count);
    saved->served += count;
    return (ptrdiff_t)count;
}

static bool reads_back(Saved *saved, tilesolve_error *error) {
    tilesolve_reader *reader = tilesolve_reader_new(TILESOLVE_GAME_SLIDE, serve, saved);
    const tilesolve_board *board, *expected = saved->boards, *end = saved->boards + saved->count;
    tilesolve_code code;
    while (!(code = tilesolve_read_board(reader, &board, error)) && board && expected < end &&
           board->rows == expected->rows && board->cols == expected->cols &&
           memcmp(board->cells, expected->cells, sizeof *board->cells * board->rows * board->cols) == 0)
        expected++;
    bool same = !code && !board && expected == end;
    tilesolve_reader_free(reader);
    return same;
}

static void every_form_reads_back(void **state) {
    (void)state;
    static Saved saved;
    int wrong = 0;
    for (int round = 0; round < ROUNDS; round++) {
        saved = (Saved){.random = round};
        save_batch(&saved);
        tilesolve_error error = {.message = "other boards"};
        if (reads_back(&saved, &error))
            continue;
        for (char *end = saved.text; (end = strchr(end, '\r'));)
            *end = end[1] == '\n' ? ' ' : '\n';
        if (wrong++ < 5)
            print_error("round %d, line %d: %s\n%.200s\n", round, (int)error.line, error.message, saved.text);
    }
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_form_reads_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
