/* Boards that are written a character a cell, such as 1234_6758. */
#include "text/boards.h"

enum { LONGEST_COUNT = 8, HEX_CELLS = HEX_SIDE * HEX_SIDE };

static void add_digits(Scanner *scanner, Row *row, const char *digits, uint64_t line) {
    for (Token *token; *digits && (token = add_token(scanner, row)); digits++) {
        make_token(token, digits, 1);
        token->line = line;
    }
}

void split_digits(Scanner *scanner, Row *row) {
    char digits[sizeof row->tokens->text * 4] = "";
    for (size_t i = 0, length = 0; i < row->count; i++) {
        const char *more = token_digits(&row->tokens[i]);
        if (!more || length + strlen(more) >= sizeof digits)
            return;
        memcpy(digits + length, more, strlen(more) + 1);
        length += strlen(more);
    }
    if (!*digits)
        return;
    row->count = row->width = 0;
    row->fields = 1;
    add_digits(scanner, row, digits, row->tokens->line);
}

static bool has_distinct_digits(const Row *row) {
    bool seen[128] = {false};
    for (size_t i = 0; i < row->count; i++) {
        const char *digit = token_digits(&row->tokens[i]);
        for (; digit && *digit && !seen[(int)*digit]; digit++)
            seen[(int)*digit] = *digit != '=' && *digit != '?';
        if (!digit || *digit)
            return false;
    }
    return true;
}

bool is_digit_string(const Row *row) {
    if (row->count == 1)
        return row->tokens->length > 1 && token_digits(row->tokens);
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].length != row->count)
            return false;
    return row->count > 2 && has_distinct_digits(row);
}

/* Whether a lone number begins a board written in digits. */
bool starts_digits(Scanner *scanner, size_t index) {
    const Token *token = scanner->rows[index].tokens;
    if (token->length > LONGEST_COUNT &&
        (token->length == HEX_CELLS || has_distinct_digits(&scanner->rows[index])))
        return true;
    const Row *next = peek_row(scanner, index + 1, false);
    if (!next || next->role || index)
        if (token->length >= 4 && (token->kind == TOKEN_NUMBER || token->length > LONGEST_COUNT))
            return true;
    if (!next || token->length > LONGEST_COUNT)
        return next && is_digit_string(next);
    if (token->length == 1 || next->count > 1 || next->tokens->length != token->length ||
        next->tokens->line == token->line)
        return false;
    return token->length > 2 || !is_wide(peek_row(scanner, index + 2, false)); /* or a count and a side */
}
