#include "text/row.h"

#include <stdlib.h>

bool row_append(Row *row, const Token *token) {
    if (row->count == row->capacity) {
        size_t capacity = 2 * row->capacity + 16;
        Token *tokens = realloc(row->tokens, capacity * sizeof *tokens);
        if (!tokens)
            return false;
        row->tokens = tokens;
        row->capacity = capacity;
    }
    row->tokens[row->count++] = *token;
    return true;
}

bool row_has_zero(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (token_is_cell(&row->tokens[i]) && !row->tokens[i].value)
            return true;
    return false;
}

bool row_is_in_fields(const Row *row) {
    for (size_t i = 1; i < row->count; i++)
        if (row->tokens[i].field == row->tokens[i - 1].field)
            return false;
    return true;
}
