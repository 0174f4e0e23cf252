/* A sliding board has each tile once, so it ends where tiles start to repeat. That needs no empty line
 * between boards, and minds none within one. A merge board has only its layout to go by. */
#include "text/extent.h"

#include <string.h>

#include "base/numbers.h"

/* A row this long may be a whole 3x3 board with its blank left empty. */
enum { LONG_ROW = 8 };

typedef struct {
    size_t rows, cols;
    size_t tiles; /* distinct, without the blank */
    uint32_t largest;
    bool repeats, gaps;
    uint8_t seen[MAX_CELLS / 8 + 1];
} Tally;

static bool is_seen(const Tally *tally, const Token *token) {
    return token_is_cell(token) && token->value <= MAX_CELLS &&
           tally->seen[token->value / 8] >> token->value % 8 & 1;
}

static void tally_row(Tally *tally, const Row *row) {
    tally->gaps |= tally->rows && row->link == LINK_GAP;
    tally->rows++;
    tally->cols = MAX(tally->cols, row->count);
    for (const Token *token = row->tokens; token < row->tokens + row->count; token++) {
        if (!token_is_cell(token) || token->value > MAX_CELLS || is_seen(tally, token)) {
            tally->repeats = true;
            continue;
        }
        tally->seen[token->value / 8] |= 1 << token->value % 8;
        tally->tiles += token->value > 0;
        tally->largest = MAX(tally->largest, token->value);
    }
}

static bool has_blank(const Tally *tally) {
    return tally->tiles < tally->rows * tally->cols;
}

static bool is_whole(const Tally *tally) {
    size_t cells = tally->rows * tally->cols;
    return !tally->repeats && cells >= 4 && tally->largest == tally->tiles && tally->tiles + 1 >= cells;
}

static bool row_is_prose(const Row *row) {
    size_t words = 0;
    for (size_t i = 0; i < row->count; i++)
        words += token_is_prose(&row->tokens[i]);
    return 2 * words >= row->count;
}

static bool sliding_board_goes_on(const Tally *tally, const Row *next) {
    size_t fresh = 0, width = next->count;
    for (size_t i = 0; i < width; i++)
        fresh += !is_seen(tally, &next->tokens[i]);
    bool mostly_fresh = 2 * fresh > width, adjacent = next->link != LINK_GAP;
    bool wide = tally->rows > 1 && tally->rows < tally->cols;
    if (next->link == LINK_NESTED && tally->rows > 1)
        return true;
    if (is_whole(tally)) {
        bool open = !has_blank(tally);
        if (row_is_prose(next))
            return false;
        if (width == tally->cols || (open && width + 1 == tally->cols && next->fields > width))
            return wide && adjacent ? fresh > 0 : mostly_fresh;
        return open && tally->rows != tally->cols && fresh == width && width > 1;
    }
    if (tally->rows == 1 && tally->cols >= LONG_ROW)
        return mostly_fresh && width + 1 >= tally->cols && width <= tally->cols + 1 && !row_is_prose(next);
    if (tally->rows < tally->cols && adjacent)
        return true;
    return mostly_fresh && !row_is_prose(next) && (width > 1 || tally->cols <= 2);
}

static bool merge_board_goes_on(const Tally *tally, const Span *span, const Row *next) {
    /* Without a 0 so far, a row of empty fields may be the board's own. */
    if (next->link == LINK_NESTED ||
        (next->after_hollow && next->fields > next->count && !(tally->seen[0] & 1)))
        return true;
    if ((span->counted && tally->rows == tally->cols) ||
        (next->fields == 1 && next->count == 1 && tally->cols > 1))
        return false;
    if (next->link == LINK_GAP)
        return tally->rows < tally->cols && next->count == tally->cols && (tally->rows == 1 || tally->gaps);
    return tally->rows < tally->cols || !row_is_prose(next);
}

/* Whether a stated shape, or a format, makes the first row the whole board. */
static bool is_one_line(const tilesolve_reader *reader, const Span *span, const Row *first) {
    if (reader->format == TILESOLVE_FORMAT_LINE || reader->format == TILESOLVE_FORMAT_KORF)
        return true;
    size_t cols = span->stated.cols, cells = (size_t)span->stated.rows * cols;
    return cells && reader->format != TILESOLVE_FORMAT_GRID && first->count > cols &&
           first->count + 1 >= cells;
}

/* The next row, if it could belong to the board. */
static Row *peek_next_row(tilesolve_reader *reader, const Span *span, const Tally *tally, bool full) {
    Window *window = &reader->window;
    size_t index = span->first + tally->rows;
    bool grouped = index < window->count || window->scanner.link <= LINK_NESTED;
    bool too_large =
        tally->rows > TILESOLVE_MAX_SIDE || (tally->rows > 1 && tally->cols > TILESOLVE_MAX_SIDE);
    if ((full && !grouped) || too_large)
        return NULL;
    bool square = tally->rows == tally->cols || (tally->rows == 1 && tally->cols > LONG_ROW);
    Row *row = window_peek_in_board(window, index,
                                    reader->game == TILESOLVE_GAME_SLIDE && square && is_whole(tally));
    if (!row || !span->digits)
        return row;
    /* A string as long as a board is a board, and must stay as it is for its own turn. */
    if (row->tokens[0].length > tally->cols + 1 || tally->cols >= LONG_ROW)
        return row->link == LINK_JOINED ? row : NULL;
    split_digits(row);
    return row;
}

void measure_span(tilesolve_reader *reader, Span *span) {
    Tally tally = {0};
    Row *row = &reader->window.rows[span->first];
    if (span->digits)
        split_digits(row);
    bool one_line = is_one_line(reader, span, row);
    for (bool goes_on = true; goes_on;) {
        tally_row(&tally, row);
        bool full = one_line || tally.rows == (size_t)span->stated.rows;
        row = peek_next_row(reader, span, &tally, full);
        if (!row || row->link == LINK_JOINED)
            goes_on = row != NULL;
        else if (full || span->stated.rows)
            goes_on = !full || (!one_line && row->link == LINK_NESTED);
        else if (reader->game == TILESOLVE_GAME_SLIDE)
            goes_on = sliding_board_goes_on(&tally, row);
        else
            goes_on = merge_board_goes_on(&tally, span, row);
    }
    span->count = tally.rows;
}

void split_digits(Row *row) {
    char digits[sizeof row->tokens->text * 4];
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *more = token_digits(&row->tokens[i]);
        if (!more || count + strlen(more) > sizeof digits)
            return;
        while (*more)
            digits[count++] = *more++;
    }
    uint64_t line = row_line(row);
    row->count = 0;
    row->fields = 1;
    row->width = 0;
    for (size_t i = 0; i < count; i++) {
        Token token = make_token(TILESOLVE_GAME_SLIDE, digits + i, 1);
        token.line = line;
        /* Out of memory, the row stays short and is refused. */
        row_append(row, &token);
    }
}
