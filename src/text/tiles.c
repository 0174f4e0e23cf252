/* Numbers a board's tiles where they have a plain order. */
#include <stdio.h>

#include "text/boards.h"

enum { FEWEST_HEX_CELLS = 11, LARGEST_EXPONENT = 16 };

tilesolve_code fail_not_a_tile(tilesolve_error *error, const Token *token) {
    bool numeric = strspn(token->text, DIGITS "-+.e") == token->length && strpbrk(token->text, DIGITS);
    const char *cause = token->kind == TOKEN_NUMBER ? "it is too large"
                        : token->kind == TOKEN_FREE ? "only a goal may have free cells"
                        : *token->text == '#' && token->length == 1
                            ? "write 0 for an empty cell, and = for a wall"
                        : !numeric            ? "a number was expected"
                        : *token->text == '-' ? "it is negative"
                                              : "it is not a whole number";
    return fail_on_line(error, token->line, TILESOLVE_BAD_INPUT, "'%s' is not a tile: %s", token->text,
                        cause);
}

tilesolve_code blame_cell(tilesolve_error *error, const Grid *grid, int cell, bool not_a_tile) {
    if (not_a_tile) {
        fail_not_a_tile(error, &grid->tokens[cell]);
        size_t length = strlen(error->message);
        snprintf(error->message + length, sizeof error->message - length, " (row %d, column %d)",
                 cell / grid->board.cols + 1, cell % grid->board.cols + 1);
    }
    error->cell = cell;
    error->line = cell >= 0 && grid->tokens[cell].line ? grid->tokens[cell].line : grid->line;
    return error->code;
}

static tilesolve_code order_merge_tiles(const tilesolve_reader *reader, Grid *grid) {
    bool exponents = reader->meaning == TILESOLVE_FORMAT_EXPONENTS,
         small = !exponents && !reader->scanner.bare;
    for (int cell = 0; cell < cell_count(grid); cell++) {
        const Token *token = &grid->tokens[cell];
        /* A judge takes numbers only. */
        bool is_mark = token->kind == TOKEN_BLANK && !reader->scanner.bare && !strpbrk(token->text, "1#");
        bool is_number = token->kind == TOKEN_NUMBER || (exponents && token->kind == TOKEN_LETTER);
        if (!is_mark && (!is_number || token->value > (exponents ? LARGEST_EXPONENT : HUGE_NUMBER - 1)))
            return blame_cell(&grid->fault, grid, cell, true);
        grid->cells[cell] = exponents && token->value ? 1U << token->value : token->value;
        small &= token->value <= LARGEST_EXPONENT;
    }
    if (!tilesolve_merge_check_board(&grid->board, &grid->fault))
        return TILESOLVE_OK;
    if (small)
        add_advice(&grid->fault, "; the format 'exponents' reads n as 2^n");
    return blame_cell(&grid->fault, grid, grid->fault.cell, false);
}

/* How surely a token is the blank. The surest on a board is. */
typedef enum { NO_BLANK, LAST_TILE, ONLY_LETTER, LETTER_X, ZERO, NINES, MARK } Blankness;

static Blankness blankness(const Token *token, uint32_t cells, int letters) {
    if (token->kind == TOKEN_BLANK)
        return MARK;
    if (token->kind == TOKEN_LETTER)
        return is_blank(token) ? LETTER_X : letters == 1 ? ONLY_LETTER : NO_BLANK;
    if (token->kind != TOKEN_NUMBER)
        return NO_BLANK;
    if (token->value > cells && strspn(token->text, "9") == token->length)
        return token->length > 2 ? NINES : LAST_TILE;
    return !token->value ? ZERO : token->value == cells ? LAST_TILE : NO_BLANK;
}

/* Adds `step` to the tiles from `least` up if that makes a plain board. */
static bool renumber(Grid *grid, uint32_t least, int step) {
    for (int round = 0; round < 2; round++, least += step, step = -step) {
        for (int cell = 0; cell < cell_count(grid); cell++)
            grid->cells[cell] += cell != grid->blank && grid->cells[cell] >= least ? step : 0;
        if (!round && !tilesolve_check_board(&grid->board, NULL))
            return grid->renamed = true;
    }
    return false;
}

/* Each cell named the cell of one tile, from 0 or from 1. */
static tilesolve_code invert_positions(Grid *grid) {
    uint32_t count = cell_count(grid), least = HUGE_NUMBER;
    for (uint32_t tile = 0; tile < count; tile++)
        least = MIN(least, grid->tokens[tile].value);
    for (uint32_t tile = 0; tile < count; tile++)
        grid->cells[tile] = grid->tokens[tile].kind ? count : grid->tokens[tile].value - (least == 1);
    if (tilesolve_check_board(&grid->board, NULL))
        return fail_on_line(&grid->fault, grid->line, TILESOLVE_BAD_INPUT,
                            "positions must name each cell from 0 to %u once", count - 1);
    for (uint32_t tile = 0; tile < count; tile++)
        grid->tokens[grid->cells[tile]].value = tile;
    for (uint32_t cell = 0; cell < count; cell++) {
        grid->cells[cell] = grid->tokens[cell].value;
        grid->blank = grid->cells[cell] ? grid->blank : (int)cell;
    }
    return TILESOLVE_OK;
}

static bool has_plain_numbers(Grid *grid) {
    for (int cell = 0; cell < cell_count(grid); cell++) {
        grid->cells[cell] = grid->tokens[cell].kind > TOKEN_BLANK ? HUGE_NUMBER : grid->tokens[cell].value;
        grid->blank = grid->cells[cell] ? grid->blank : cell;
    }
    return !tilesolve_check_board(&grid->board, NULL);
}

static tilesolve_code order_sliding_tiles(Grid *grid) {
    if (has_plain_numbers(grid))
        return TILESOLVE_OK;
    grid->blank = -1;
    int count = cell_count(grid), letters = 0, numbers = 0, long_ones = 0;
    Blankness surest = NO_BLANK;
    for (int cell = 0; cell < count; cell++)
        letters += grid->tokens[cell].kind == TOKEN_LETTER;
    for (int cell = 0; cell < count; cell++) {
        const Token *token = &grid->tokens[cell];
        Blankness sureness = blankness(token, count, letters);
        grid->blank = sureness > surest ? cell : grid->blank;
        surest = MAX(surest, sureness);
        numbers += token->kind == TOKEN_NUMBER && token->value && sureness < NINES;
        long_ones += token->kind == TOKEN_NUMBER && token->length > 1 && sureness < NINES;
        grid->walls |= token->kind == TOKEN_WALL;
    }
    uint64_t sum = 0;
    for (int cell = 0; cell < count; cell++) {
        const Token *token = &grid->tokens[cell];
        bool is_letter_tile = token->kind == TOKEN_LETTER && cell != grid->blank;
        if (token->kind > TOKEN_WALL || token->value == HUGE_NUMBER ||
            (*token->text == '#' && cell != grid->blank) ||
            (is_letter_tile && numbers && (long_ones || count < FEWEST_HEX_CELLS))) {
            blame_cell(&grid->fault, grid, cell, true);
            if (token->kind == TOKEN_WORD && 2 * numbers < count - 1)
                add_advice(&grid->fault, "; named tiles need a goal");
            return grid->fault.code;
        }
        grid->renamed |= is_letter_tile && !numbers;
        grid->cells[cell] = token->kind == TOKEN_WALL ? TILESOLVE_WALL
                            : cell == grid->blank
                                ? 0
                                : token->value - (is_letter_tile && !numbers ? LETTER_OFFSET : 0);
        sum += grid->cells[cell];
    }
    if (grid->walls || !tilesolve_check_board(&grid->board, &grid->fault))
        return TILESOLVE_OK;
    uint64_t gap = (uint64_t)count * (count + 1) / 2 - sum;
    if (surest >= NINES && renumber(grid, 0, 1))
        return grid->fault.code = TILESOLVE_OK;
    bool has_gap = !grid->renamed && surest >= LETTER_X && gap - 1 < (uint64_t)count - 1;
    for (int cell = 0; has_gap && cell < count; cell++)
        has_gap = grid->cells[cell] != gap;
    if (has_gap && renumber(grid, (uint32_t)gap + 1, -1)) {
        grid->gap = (uint32_t)gap;
        return grid->fault.code = TILESOLVE_OK;
    }
    if (grid->renamed)
        describe_error(&grid->fault, TILESOLVE_BAD_INPUT, grid->fault.cell,
                       "letters need a goal, unless they run from A with each once and a blank");
    return blame_cell(&grid->fault, grid, grid->fault.cell, false);
}

tilesolve_code order_tiles(tilesolve_reader *reader) {
    Grid *grid = reader->grid;
    bool positions = reader->meaning == TILESOLVE_FORMAT_POSITIONS;
    grid->fault.code = TILESOLVE_OK;
    grid->renamed = grid->walls = false;
    grid->gap = 0;
    grid->blank = -1;
    tilesolve_code code = reader->scanner.merging ? order_merge_tiles(reader, grid)
                          : positions             ? invert_positions(grid)
                                                  : order_sliding_tiles(grid);
    return code && (!reader->alike || positions) ? (reader->error = grid->fault).code : TILESOLVE_OK;
}
