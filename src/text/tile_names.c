/* Numbers the tiles of a board and its goal together, where they are names or repeat. */
#include "text/boards.h"

/* Numbers by value, then names in either case. */
static int compare_tokens(const void *left, const void *right) {
    const Token *first = *(const Token *const *)left, *second = *(const Token *const *)right;
    if (!first->kind || !second->kind)
        return first->kind || second->kind ? !!first->kind - !!second->kind
                                           : (first->value > second->value) - (first->value < second->value);
    size_t same = 0;
    while (first->text[same] && lower_case(first->text[same]) == lower_case(second->text[same]))
        same++;
    return (uint8_t)lower_case(first->text[same]) - (uint8_t)lower_case(second->text[same]);
}

static bool is_name(const Token *token) {
    const char *text = token->text;
    while (is_letter(*text) || is_digit(*text) || *text == '_' || *text == '-' || *text & 0x80)
        text++;
    return token->kind ? (size_t)(text - token->text) == token->length : token->value < TILESOLVE_FREE;
}

static tilesolve_code blame_name(tilesolve_error *error, const Grid *grid, int cell) {
    blame_cell(error, grid, cell, true);
    if (grid->tokens[cell].kind == TOKEN_WORD && !is_name(&grid->tokens[cell]) &&
        is_prose(&grid->tokens[cell]))
        add_advice(error, "; a name has up to 31 letters, digits, _ or -");
    return error->code;
}

/* Sorts the board's tiles, and numbers them unless they have a plain order or are all numbers. */
static tilesolve_code name_tiles(tilesolve_reader *reader, const Grid *board, size_t *count) {
    bool plain = !board->fault.code && !board->gap && !board->walls,
         named = plain ? board->renamed : reader->labelled && !reader->goal;
    int blank = plain || (board->blank >= 0 && is_blank(&board->tokens[board->blank])) ? board->blank : -1;
    for (int cell = 0; cell < cell_count(board); cell++) {
        const Token *token = &board->tokens[cell];
        bool is_tile =
            cell != blank && token->kind != TOKEN_WALL && token->kind != TOKEN_BLANK &&
            (token->kind || token->value || board->tokens[blank].kind || board->tokens[blank].value);
        reader->board_cells[cell] = plain                       ? board->cells[cell]
                                    : token->kind == TOKEN_WALL ? TILESOLVE_WALL
                                    : is_tile                   ? token->value
                                                                : 0;
        if ((is_tile && !is_name(token)) || (*token->text == '#' && cell != blank))
            return blame_name(&reader->error, board, cell);
        named |= !plain && is_tile && (token->kind || !token->value);
        reader->sorted[*count] = token;
        *count += is_tile || (cell == blank && plain);
    }
    qsort(reader->sorted, *count, sizeof(const Token *), compare_tokens);
    for (uint32_t i = 0, tile = 0; named && i < *count; i++) {
        uint32_t *cell = &reader->board_cells[reader->sorted[i] - board->tokens];
        tile += !i || compare_tokens(&reader->sorted[i - 1], &reader->sorted[i]);
        *cell = plain ? *cell : tile;
        reader->names[*cell] = *cell ? reader->sorted[i]->text : NULL;
        reader->problem.name_count = MAX(reader->problem.name_count, *cell + 1);
    }
    return TILESOLVE_OK;
}

/* The number of a goal's tile that the board does not spell that way. */
static uint32_t other_tile(tilesolve_reader *reader, const Grid *board, const Grid *goal, int cell) {
    const Token *token = &goal->tokens[cell];
    if (!board->fault.code && !goal->fault.code && !board->gap && !goal->gap)
        return goal->cells[cell];
    if (is_blank(token) || token->kind == TOKEN_WALL || token->kind == TOKEN_FREE)
        return is_blank(token)                                                       ? 0
               : token->kind == TOKEN_WALL || board->tokens[cell].kind == TOKEN_WALL ? TILESOLVE_WALL
                                                                                     : TILESOLVE_FREE;
    if (!token->kind && !reader->problem.name_count)
        return token->value;
    for (; reader->problem.name_count < 1 + (uint32_t)(board->fault.code ? 0 : cell_count(board));
         reader->problem.name_count++)
        reader->names[reader->problem.name_count] = NULL;
    reader->names[reader->problem.name_count] = token->text;
    return reader->problem.name_count++;
}

tilesolve_code match_tiles(tilesolve_reader *reader, const Grid *board, const Grid *goal) {
    size_t count = 0;
    reader->problem.board.cells = reader->board_cells;
    reader->names[0] = NULL;
    tilesolve_code code = name_tiles(reader, board, &count);
    for (int cell = 0; !code && goal && cell < cell_count(goal); cell++) {
        const Token *token = &goal->tokens[cell];
        const Token **same = bsearch(&token, reader->sorted, count, sizeof(const Token *), compare_tokens);
        if (!same && token->kind != TOKEN_BLANK && token->kind != TOKEN_WALL && token->kind != TOKEN_FREE &&
            (!is_name(token) || (token->kind && !is_blank(token) && board->fault.code &&
                                 !reader->problem.name_count && cell != goal->blank)))
            return blame_name(&reader->error, goal, cell);
        reader->goal_cells[cell] =
            same ? reader->board_cells[*same - board->tokens] : other_tile(reader, board, goal, cell);
    }
    return code;
}
