/* One board of the input, with its goal and its place. */
#ifndef CLI_IO_BOARD_ENTRY_H
#define CLI_IO_BOARD_ENTRY_H

#include "support/options.h"

enum { MOST_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE, TILE_DIGITS = sizeof "4294967295" };

typedef struct {
    uint64_t number; /* from 1 */
    const char *source;
    uint64_t line;
    tilesolve_board board;    /* with the user's own tiles */
    tilesolve_board goal;     /* likewise; 0x0 in the merge game */
    const char *const *names; /* of those tiles, as in tilesolve_problem */
    uint32_t name_count;
    tilesolve_problem problem; /* to be solved: the same, but under --label with labels for tiles */
} BoardEntry;

/* Holds a labelled board and goal. */
typedef struct {
    uint32_t board[MOST_CELLS], goal[MOST_CELLS];
} LabelledCells;

/* Fills in all but the entry's place. It points into `written`, and under --label into `labelled`. */
tilesolve_code board_entry_fill(BoardEntry *entry, const Options *options, const tilesolve_problem *written,
                                LabelledCells *labelled, tilesolve_error *error);

/* A copy that owns its cells and names, to be released with free. NULL when out of memory. */
BoardEntry *board_entry_copy(const BoardEntry *entry);

/* The problem as the user wrote it, for reading and writing moves. */
static inline tilesolve_problem entry_as_written(const BoardEntry *entry) {
    return (tilesolve_problem){entry->board, entry->goal, entry->names, entry->name_count};
}

/* Whether the problem is a permutation of 0, 1, 2 and so on, as the library's strict calls need. */
bool entry_is_plain(const BoardEntry *entry);

/* The name of the entry's goal, or NULL if it is no named one. */
const char *entry_goal_name(const BoardEntry *entry);

/* As opposed to the blank, a wall or a free cell. */
static inline bool is_tile(uint32_t cell) {
    return cell && cell != TILESOLVE_WALL && cell != TILESOLVE_FREE;
}

/* A tile as the user wrote it: its name, = for a wall, ? for a free cell, or its number, put in `digits`. */
const char *tile_text(const BoardEntry *entry, uint32_t tile, char digits[TILE_DIGITS]);

/* Reports a failed search under the board's place, unless another file, such as a checkpoint, is at fault. */
Status report_search_error(const BoardEntry *entry, const tilesolve_error *error);

uint32_t largest_tile(const tilesolve_board *board);

#endif
