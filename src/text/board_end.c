/* A plain sliding board has each tile once, so it ends where tiles start to repeat. That needs no empty line
 * between boards, and minds none within one. Other boards have only their layout to go by. */
#include "text/boards.h"

/* A row this long may be a whole 3x3 board with its blank left empty. */
enum { LONG_ROW = 8, UNUSED_NUMBER = 999 };

typedef struct {
    size_t rows, cols, filled, rules; /* `filled` leaves out hollow rows */
    uint32_t largest;
    bool repeats, gaps, blank, mark, numbers, empty_fields;
    uint8_t seen[MAX_CELLS / 8 + 1];
} Tally;

bool has_blank(const Row *rows, size_t count) {
    for (const Row *row = rows; row < rows + count; row++)
        for (size_t i = 0; i < row->count; i++)
            if (is_blank(&row->tokens[i]) && row->tokens[i].length)
                return true;
    return false;
}

static bool is_mark(const Token *token) {
    return token->kind == TOKEN_BLANK || (token->kind == TOKEN_LETTER && is_blank(token));
}

static bool is_seen(const Tally *tally, const Token *token) {
    return is_mark(token) ? tally->mark
                          : token->kind <= TOKEN_LETTER && token->value <= MAX_CELLS &&
                                tally->seen[token->value / 8] >> token->value % 8 & 1;
}

static void tally_row(Tally *tally, const Row *row, Link link) {
    tally->gaps |= tally->filled && link == LINK_GAP;
    tally->rules += tally->filled && link == LINK_RULED;
    tally->rows++;
    if (is_hollow(row))
        return;
    tally->filled++;
    tally->cols = MAX(tally->cols, row->count);
    tally->empty_fields |= row->fields > row->count;
    for (const Token *token = row->tokens; token < row->tokens + row->count; token++) {
        tally->repeats |= token->kind > TOKEN_WALL || token->value > MAX_CELLS || is_seen(tally, token);
        tally->blank |= is_blank(token);
        tally->mark |= is_mark(token);
        if (token->kind > TOKEN_LETTER || token->value > MAX_CELLS || is_mark(token))
            continue;
        tally->seen[token->value / 8] |= 1 << token->value % 8;
        tally->numbers |= token->kind == TOKEN_NUMBER && token->value;
        tally->largest = MAX(tally->largest, token->value == UNUSED_NUMBER ? 0 : token->value);
    }
}

static bool is_whole(const Tally *tally) {
    size_t cells = tally->rows * tally->cols;
    return !tally->repeats && cells >= 4 && tally->largest <= cells + (tally->numbers ? 0 : LETTER_OFFSET);
}

/* A board that is whole so far goes on only if the next row brings new tiles. */
static bool whole_board_goes_on(const Tally *tally, const Row *next, size_t fresh, bool mostly_fresh) {
    size_t width = next->count, cols = tally->cols;
    bool adjacent = next->link != LINK_GAP;
    bool leaves_blank_empty = !tally->blank && width + 1 == cols && next->fields > width;
    if (width == cols || leaves_blank_empty)
        return mostly_fresh || (tally->rows > 1 && tally->rows < cols && adjacent && fresh);
    bool lacks_tiles = tally->blank ? tally->largest == tally->rows * cols && adjacent : width > 1;
    return fresh == width && tally->rows != cols && lacks_tiles;
}

static bool sliding_board_goes_on(const tilesolve_reader *reader, const Tally *tally, const Row *next) {
    size_t fresh = 0, tiles = 0, width = next->count, cols = tally->cols;
    for (const Token *token = next->tokens; token < next->tokens + width; token++) {
        tiles += token->kind != TOKEN_WALL;
        fresh += token->kind != TOKEN_WALL && !is_seen(tally, token);
    }
    bool mostly_fresh = 2 * fresh > tiles || !tiles, adjacent = next->link != LINK_GAP;
    if (next->link == LINK_NESTED && tally->rows > 1)
        return true;
    if (is_whole(tally))
        return whole_board_goes_on(tally, next, fresh, mostly_fresh);
    bool second_blank = tally->blank && has_blank(next, 1), double_spaced = tally->rows == 1 || tally->gaps;
    if (reader->alike && tally->repeats && width == cols && !(second_blank && tally->rows == 1))
        return adjacent ? !second_blank || tally->rows != cols : tally->rows < cols && double_spaced;
    if (tally->rows == 1 && cols >= LONG_ROW)
        return mostly_fresh && !second_blank && width + 1 >= cols && width <= cols + 1;
    return (tally->rows < cols && adjacent) || (mostly_fresh && (width > 1 || cols <= 2));
}

/* Under a count, squares need nothing between them. Fewer rows than make another are this board's own. */
static bool square_follows(Scanner *scanner, size_t index, size_t side) {
    const Row *row = &scanner->rows[index];
    if (row->count != side || row->link >= LINK_GAP)
        return true;
    for (size_t i = 1; i < side; i++)
        if (!(row = peek_row_in_board(scanner, index + i, false)) || row->link == LINK_GAP || row->count == 1)
            return false;
    return true;
}

/* Where cells are left empty, a row's fields give its width, and a hollow row may be the board's own. */
static bool merge_board_goes_on(Scanner *scanner, const Tally *tally, const Span *span, const Row *next,
                                Link link) {
    bool sparse = next[-1].barred ? next->barred && next->fields > 1 : !tally->blank && tally->empty_fields;
    size_t cols = sparse ? next[-1].fields : tally->cols, width = sparse ? next->fields : next->count;
    if (link == LINK_NESTED || !tally->filled ||
        (is_hollow(next) && next->link < (sparse ? LINK_GAP : LINK_RULED)))
        return true;
    if (next->fields == 1 && width == 1 && cols > 1)
        return false;
    if (span->counted && tally->filled == cols && square_follows(scanner, span->first + tally->rows, cols))
        return false;
    if (link == LINK_GAP)
        return tally->filled < cols && width == cols && (tally->filled == 1 || tally->gaps);
    return link != LINK_RULED || tally->filled <= tally->rules + 1;
}

/* The next row, if it could belong to the board. */
static Row *peek_next_row(Scanner *scanner, const Span *span, const Tally *tally, bool full) {
    size_t index = span->first + tally->rows;
    bool grouped = index < scanner->count || scanner->next.link <= LINK_NESTED;
    if ((full && !grouped) || tally->filled > TILESOLVE_MAX_SIDE ||
        (tally->rows > 1 && tally->cols > TILESOLVE_MAX_SIDE))
        return NULL;
    bool square = tally->rows == tally->cols || (tally->rows == 1 && tally->cols > LONG_ROW);
    Row *row = peek_row_in_board(scanner, index, !scanner->merging && square && is_whole(tally));
    if (!row || !span->digits)
        return row;
    /* A string as long as a board is a board, and must stay as it is for its own turn. */
    if (row->tokens->length > tally->cols + 1 || tally->cols >= LONG_ROW)
        return row->link == LINK_JOINED ? row : NULL;
    split_digits(scanner, row);
    return row;
}

void measure_span(tilesolve_reader *reader, Span *span) {
    Scanner *scanner = &reader->scanner;
    Tally tally = {0};
    Row *row = &scanner->rows[span->first];
    if (span->digits)
        split_digits(scanner, row);
    size_t cols = span->stated.cols, cells = span->stated.rows * cols;
    unsigned layouts = reader->format->layouts;
    bool fills_size = cells && row->count > cols && (row->count + 1 >= cells || row->fields == cells);
    bool one_line = !(layouts & GRID) || (layouts & LINE && fills_size);
    /* Rows that slashes join are one board, whatever they hold. */
    size_t joined = 1;
    while (link_after(scanner, span->first + joined - 1) == LINK_JOINED && joined <= TILESOLVE_MAX_SIDE &&
           peek_row(scanner, span->first + joined, false))
        joined++;
    if ((span->count = joined) > 1 && !span->digits &&
        !peek_row_in_board(scanner, span->first + joined, true))
        return;
    Link link = row->link;
    for (bool goes_on = true; goes_on;) {
        tally_row(&tally, row, link);
        bool dense = tally.blank || !tally.empty_fields, hollow = is_hollow(row);
        bool full =
            one_line || (cells && (dense && !row->barred ? tally.filled : tally.rows) == span->stated.rows);
        if (!(row = peek_next_row(scanner, span, &tally, full)))
            break;
        link = hollow && dense && !row->barred && (tally.blank || row->fields == row->count) ? LINK_GAP
                                                                                             : row->link;
        if (link == LINK_JOINED || full || cells)
            goes_on = link == LINK_JOINED || !full || (!one_line && link == LINK_NESTED);
        else
            goes_on = scanner->merging ? merge_board_goes_on(scanner, &tally, span, row, link)
                                       : sliding_board_goes_on(reader, &tally, row);
    }
    span->count = tally.rows;
}
