#include "io/board_entry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

tilesolve_code board_entry_fill(BoardEntry *entry, const Options *options, const tilesolve_problem *written,
                                LabelledCells *labelled, tilesolve_error *error) {
    entry->board = written->board;
    entry->goal = written->goal;
    entry->names = written->names;
    entry->name_count = written->names ? written->name_count : 0;
    entry->problem = entry_as_written(entry);
    if (!options->given[OPTION_LABEL])
        return TILESOLVE_OK;
    int32_t rows = written->board.rows, cols = written->board.cols;
    entry->problem =
        (tilesolve_problem){.board = {rows, cols, labelled->board}, .goal = {rows, cols, labelled->goal}};
    return tilesolve_problem_label(written, options->label, labelled->board, labelled->goal, error);
}

static size_t cell_bytes(const tilesolve_board *board) {
    return sizeof *board->cells * board->rows * board->cols;
}

static size_t name_bytes(const BoardEntry *entry) {
    size_t bytes = entry->name_count * sizeof *entry->names;
    for (uint32_t tile = 0; tile < entry->name_count; tile++)
        bytes += entry->names[tile] ? strlen(entry->names[tile]) + 1 : 0;
    return bytes;
}

/* Copies to `*room`, and advances it. */
static void *place(char **room, const void *bytes, size_t size) {
    *room += size;
    return size ? memcpy(*room - size, bytes, size) : NULL;
}

static void place_cells(char **room, tilesolve_board *board) {
    board->cells = place(room, board->cells, cell_bytes(board));
}

BoardEntry *board_entry_copy(const BoardEntry *entry) {
    bool labelled = entry->problem.board.cells != entry->board.cells;
    size_t cells = cell_bytes(&entry->board) + cell_bytes(&entry->goal);
    BoardEntry *copy = malloc(sizeof *copy + name_bytes(entry) + (labelled ? 2 : 1) * cells);
    if (!copy)
        return NULL;
    *copy = *entry;
    /* Pointers, then cells, then characters, so that each is aligned. */
    char *room = (char *)(copy + 1);
    const char **names = place(&room, entry->names, entry->name_count * sizeof *names);
    copy->names = names;
    place_cells(&room, &copy->board);
    place_cells(&room, &copy->goal);
    if (labelled) {
        place_cells(&room, &copy->problem.board);
        place_cells(&room, &copy->problem.goal);
    } else {
        copy->problem = entry_as_written(copy);
    }
    for (uint32_t tile = 0; names && tile < entry->name_count; tile++)
        if (names[tile])
            names[tile] = place(&room, names[tile], strlen(names[tile]) + 1);
    return copy;
}

bool entry_is_plain(const BoardEntry *entry) {
    return !tilesolve_check_board(&entry->problem.board, NULL) &&
           !tilesolve_check_board(&entry->problem.goal, NULL);
}

const char *entry_goal_name(const BoardEntry *entry) {
    uint32_t cells[MOST_CELLS];
    for (tilesolve_goal goal = 0; entry->goal.cells && tilesolve_goal_name(goal); goal++)
        if (!tilesolve_problem_goal(goal, &entry->board, cells, NULL) &&
            memcmp(cells, entry->goal.cells, cell_bytes(&entry->goal)) == 0)
            return tilesolve_goal_name(goal);
    return NULL;
}

const char *tile_text(const BoardEntry *entry, uint32_t tile, char digits[TILE_DIGITS]) {
    if (tile == TILESOLVE_WALL || tile == TILESOLVE_FREE)
        return tile == TILESOLVE_WALL ? "=" : "?";
    if (tile < entry->name_count && entry->names[tile])
        return entry->names[tile];
    snprintf(digits, TILE_DIGITS, "%" PRIu32, tile);
    return digits;
}

Status report_search_error(const BoardEntry *entry, const tilesolve_error *error) {
    bool elsewhere = error->code == TILESOLVE_IO_ERROR;
    return report_error(elsewhere ? NULL : entry->source, elsewhere ? 0 : entry->line, error);
}

uint32_t largest_tile(const tilesolve_board *board) {
    uint32_t largest = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        largest = board->cells[cell] > largest ? board->cells[cell] : largest;
    return largest;
}
