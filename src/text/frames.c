/* What a spreadsheet or a data frame does to a board: numbers its rows and columns, or stands it in a column.
 */
#include "text/boards.h"

/* A board written one cell a line becomes a board on one line. */
void join_column(Scanner *scanner) {
    size_t count = 0;
    for (const Row *row;
         (row = peek_row(scanner, count, false)) && row->count == 1 && row->tokens->length <= 2 + (count > 3);
         count++)
        if (count > 3 && row->link > scanner->rows[count - 1].link)
            break;
    for (size_t i = 1; count > 3 && i < count; i++) {
        Token *token = add_token(scanner, scanner->rows);
        if (token)
            *token = *scanner->rows[i].tokens;
        scanner->rows->fields = 1;
    }
    drop_rows(scanner, 1, count > 3 ? count - 1 : 0);
}

/* Whether the row counts up from 0 or 1, as headings do. */
bool numbers_columns(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].kind || row->tokens[i].value != i + (row->tokens->value == 1))
            return false;
    return row->count > 1;
}

void strip_frame(Scanner *scanner) {
    size_t index = 1;
    if (!numbers_columns(scanner->rows))
        return;
    for (Row *row; (row = peek_row_in_board(scanner, index, index == 1)); index++) {
        if (row->count != scanner->rows->count + 1 || row->tokens->kind ||
            row->tokens->value != scanner->rows->tokens->value + index - 1 || row->link < LINK_ADJACENT)
            break;
        memmove(row->tokens, row->tokens + 1, --row->count * sizeof *row->tokens);
    }
    if (index == 1)
        return;
    give_note(scanner, NOTE_VALUES, scanner->rows->tokens->line,
              "the first row and column are taken as headings");
    drop_rows(scanner, 0, 1);
}
