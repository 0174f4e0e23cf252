#include "text/scanner.h"

#include <string.h>

#include "base/numbers.h"
#include "text/markup.h"

/* A list may run over any number of lines, so the line limit does not bound it. */
enum { MAX_ROW_TOKENS = TILESOLVE_MAX_LINE / 4 };

/* A shorter word after a label is a remark, such as "size: 4", and not a board of digits. */
enum { SHORTEST_DIGITS = 9 };

static void begin_line(Scanner *scanner) {
    char *text = scanner->source.line;
    bool empty = !text[strspn(text, SPACES)];
    erase_comments(text, &scanner->in_comment);
    bool rule = is_rule(scanner->game, text);
    bool hollow = !text[strspn(text, SPACES ",;|")] && strpbrk(text, ",;|\t");
    if (!scanner->depth && (empty || rule || hollow)) {
        bool within_table = rule && strpbrk(text, "+|");
        scanner->link = MAX(scanner->link, within_table ? LINK_ADJACENT : LINK_GAP);
        scanner->hollow |= hollow;
        return;
    }
    scanner->separators = strchr(text, '|') ? "|" : strpbrk(text, ",;") ? ",;" : "\t";
    scanner->semicolon_ends_row = semicolons_end_rows(text);
    erase_outer_bars(text);
    scanner->at = text;
    scanner->rows_on_line = 0;
    scanner->open_quote = '\0';
    scanner->dropped.length = 0;
}

static void drop_tokens(Scanner *scanner, Row *row) {
    if (row->count && !scanner->dropped.length && !scanner->depth)
        scanner->dropped = row->tokens[0];
    row->count = 0;
    row->fields = 1;
}

static bool holds_cells(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (token_is_prose(&row->tokens[i]))
            return false;
    return row->count > 1 || (row->count && row->tokens[0].length >= SHORTEST_DIGITS);
}

/* A key's plain value is no part of a board, though it may give the board's shape. */
static void take_remark(Scanner *scanner, Row *row) {
    if (row->count == 1 && row->tokens->kind == TOKEN_NUMBER) {
        int side = (int)MIN(row->tokens->value, INT32_MAX);
        if (token_is_among(&scanner->label, " rows height "))
            scanner->keyed.rows = side;
        if (token_is_among(&scanner->label, " cols columns width "))
            scanner->keyed.cols = side;
    }
    row->count = 0;
}

/* This and each function for a mark return whether they have ended a row. */
static bool end_row(Scanner *scanner, Row *row, Link next) {
    if (scanner->depth && scanner->labelled && !holds_cells(row))
        take_remark(scanner, row);
    if (!row->count) {
        row->fields = 1;
        return false;
    }
    row->link = scanner->link;
    row->labelled = scanner->labelled;
    row->label = scanner->label;
    row->keyed = scanner->depth ? scanner->keyed : (Shape){0, 0};
    scanner->label = (Token){0};
    row->after_hollow = scanner->hollow;
    row->width = scanner->source.length;
    scanner->link = next;
    scanner->hollow = false;
    scanner->rows_on_line++;
    return true;
}

static bool at_slash(Scanner *scanner, Row *row) {
    bool more = scanner->at[strspn(scanner->at, SPACES ",;")] != '\0';
    if (more && row->count && scanner->link != LINK_JOINED && !scanner->depth)
        scanner->link = LINK_BOUNDARY;
    return more && end_row(scanner, row, LINK_JOINED);
}

static bool at_label(Scanner *scanner, Row *row) {
    Token *first = row->tokens;
    if (!scanner->depth && row->count == 1 && first->kind == TOKEN_SIZE) {
        /* Tatham's game IDs give the width first. */
        uint32_t width = first->value;
        first->value = first->second;
        first->second = width;
        return end_row(scanner, row, LINK_ADJACENT);
    }
    Token label = row->count ? row->tokens[row->count - 1] : (Token){0};
    if (!scanner->depth)
        drop_tokens(scanner, row);
    row->count -= row->count > 0;
    scanner->labelled = true;
    bool ended = end_row(scanner, row, LINK_BOUNDARY);
    scanner->label = label;
    return ended;
}

static bool at_opening(Scanner *scanner, Row *row) {
    if ((!scanner->depth && !holds_cells(row)) || (row->count && token_is_prose(&row->tokens[0])))
        drop_tokens(scanner, row);
    bool ended = end_row(scanner, row, LINK_NESTED);
    if (!scanner->depth)
        scanner->list_line = scanner->source.number;
    else if (!scanner->has_sublists[scanner->depth])
        scanner->link = LINK_BOUNDARY;
    scanner->has_sublists[scanner->depth++] = true;
    scanner->has_sublists[scanner->depth] = false;
    scanner->labelled = false;
    return ended;
}

static bool at_closing(Scanner *scanner, Row *row) {
    if (!scanner->depth)
        return false;
    bool outer = scanner->has_sublists[scanner->depth] || scanner->link == LINK_JOINED;
    bool dimension = scanner->depth == 1 && !outer && row->count == 1 && !holds_cells(row);
    if (dimension)
        row->count = 0;
    bool ended = end_row(scanner, row, scanner->depth > 1 ? LINK_NESTED : LINK_ADJACENT);
    if (outer)
        scanner->link = LINK_BOUNDARY;
    if (scanner->at[-1] == '}')
        scanner->keyed = (Shape){0, 0};
    scanner->depth--;
    scanner->labelled = false;
    return ended;
}

/* A line that was all decoration, such as "Puzzle (1):", comes out as a title. */
static bool at_line_end(Scanner *scanner, Row *row) {
    scanner->at = NULL;
    if (scanner->depth)
        return false;
    if (!row->count && !scanner->rows_on_line && scanner->dropped.length && row->capacity) {
        row->tokens[row->count++] = scanner->dropped;
        scanner->labelled = true;
    }
    bool ended = end_row(scanner, row, scanner->link == LINK_JOINED ? LINK_BOUNDARY : LINK_ADJACENT);
    scanner->labelled = false;
    return ended;
}

/* In a list of strings, each string that holds several cells is a row or a board. */
static bool at_quote(Scanner *scanner, Row *row, char mark) {
    if (scanner->open_quote && scanner->open_quote != mark)
        return false;
    scanner->open_quote = scanner->open_quote ? '\0' : mark;
    if (scanner->open_quote)
        scanner->before_quotes = row->count;
    if (scanner->open_quote || !scanner->depth || scanner->before_quotes || !holds_cells(row))
        return false;
    return end_row(scanner, row, scanner->link == LINK_JOINED ? LINK_BOUNDARY : LINK_NESTED);
}

static bool at_mark(Scanner *scanner, Row *row, char mark) {
    if (!mark)
        return at_line_end(scanner, row);
    if (mark == '/' || (mark == ';' && scanner->semicolon_ends_row))
        return at_slash(scanner, row);
    if (mark == ':' || mark == '=')
        return at_label(scanner, row);
    if (mark == '"' || mark == '\'')
        return at_quote(scanner, row, mark);
    if (scanner->depth && scanner->labelled && scanner->open_quote == '"' && strchr("[({})]", mark))
        return false;
    if (strchr("[({", mark))
        return at_opening(scanner, row);
    if (strchr("])}", mark))
        return at_closing(scanner, row);
    row->fields += strchr(scanner->separators, mark) != NULL;
    return false;
}

static tilesolve_code take_token(Scanner *scanner, Row *row, size_t length, tilesolve_error *error) {
    Token token = make_token(scanner->game, scanner->at, length);
    /* The slash of n/a ends no row. */
    if (scanner->at[length] == '/' && token_is_prose(&token)) {
        length += 1 + strcspn(scanner->at + length + 1, PUNCTUATION);
        token = make_token(scanner->game, scanner->at, length);
    }
    token.field = (uint32_t)(row->fields - 1);
    token.column = (uint32_t)(scanner->at - scanner->source.line);
    token.line = scanner->source.number;
    scanner->at += length;
    if (row->count == MAX_ROW_TOKENS)
        return fail_on_line(error, token.line, TILESOLVE_TOO_LARGE, "the row is past the limit of %d values",
                            MAX_ROW_TOKENS);
    return row_append(row, &token) ? TILESOLVE_OK : fail_no_memory(error);
}

tilesolve_code scan_row(Scanner *scanner, Row *row, bool may_pause, LineStatus *status,
                        tilesolve_error *error) {
    row->count = 0;
    row->fields = 1;
    *status = LINE_READ;
    tilesolve_code code = TILESOLVE_OK;
    while (!code && *status == LINE_READ) {
        size_t length = scanner->at ? strcspn(scanner->at, PUNCTUATION) : 0;
        if (!scanner->at) {
            code = source_next_line(&scanner->source, TILESOLVE_MAX_LINE, may_pause && !scanner->depth,
                                    status, error);
            if (!code && *status == LINE_READ)
                begin_line(scanner);
        } else if (length) {
            code = take_token(scanner, row, length, error);
        } else if (scanner->depth == TILESOLVE_MAX_NESTING && strspn(scanner->at, "[({")) {
            code = fail_on_line(error, scanner->source.number, TILESOLVE_TOO_LARGE,
                                "brackets are nested past the limit of %d", TILESOLVE_MAX_NESTING);
        } else if (at_mark(scanner, row, *scanner->at++)) {
            break;
        }
    }
    if (!code && *status == LINE_ENDED && scanner->depth)
        return fail_on_line(error, scanner->list_line, TILESOLVE_BAD_INPUT, "a bracket is never closed");
    if (!code && *status == LINE_ENDED && scanner->in_comment)
        return fail_on_line(error, scanner->source.number, TILESOLVE_BAD_INPUT, "a comment is never closed");
    return code;
}
