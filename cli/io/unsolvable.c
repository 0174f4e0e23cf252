#include "io/unsolvable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Whether only two tiles are out of place, as in Sam Loyd's 14-15 puzzle; if so, which. */
static bool find_swapped_pair(const BoardEntry *entry, uint32_t pair[2]) {
    int count = 0;
    for (int cell = 0; cell < entry->board.rows * entry->board.cols; cell++) {
        if (entry->board.cells[cell] == entry->goal.cells[cell])
            continue;
        if (count == 2 || !entry->board.cells[cell])
            return false;
        pair[count++] = entry->goal.cells[cell];
    }
    return count == 2;
}

static void describe_parity(const BoardEntry *entry, tilesolve_error *reason) {
    char first[TILE_DIGITS], second[TILE_DIGITS];
    uint32_t pair[2];
    if (find_swapped_pair(entry, pair))
        make_error(reason, TILESOLVE_OK, "tiles %s and %s are swapped, and no moves swap just two tiles",
                   tile_text(entry, pair[0], first), tile_text(entry, pair[1], second));
    else
        make_error(reason, TILESOLVE_OK,
                   "two tiles are swapped, so its parity is not the goal's; swapping any two would mend it");
}

/* Named tiles have an order only where the goal is a named one. */
static void list_goals_reached(const BoardEntry *entry, char *text, size_t size) {
    uint32_t cells[MOST_CELLS];
    tilesolve_problem problem = {.board = entry->board,
                                 .goal = {entry->board.rows, entry->board.cols, cells}};
    if (entry->names && !entry_goal_name(entry))
        return;
    for (tilesolve_goal name = 0; tilesolve_goal_name(name); name++) {
        bool solvable = false;
        if (!tilesolve_problem_goal(name, &entry->board, cells, NULL) &&
            !tilesolve_problem_is_solvable(&problem, &solvable, NULL, NULL) && solvable)
            snprintf(text + strlen(text), size - strlen(text), "%s --goal %s",
                     *text ? " or" : ". As it stands it would reach", tilesolve_goal_name(name));
    }
}

void explain_unsolvable(const BoardEntry *entry) {
    tilesolve_error reason = {.message = "no moves reach the goal"};
    char reached[128] = "";
    bool solvable;
    if (entry_is_plain(entry))
        describe_parity(entry, &reason);
    else
        tilesolve_problem_is_solvable(&entry->problem, &solvable, &reason, NULL);
    list_goals_reached(entry, reached, sizeof reached);
    bool labelled = entry->problem.board.cells != entry->board.cells && !entry_is_plain(entry);
    complain_at(entry->source, entry->line, "board %" PRIu64 " is unsolvable%s: %s%s", entry->number,
                labelled ? " (tiles go by their labels here, from 1)" : "", reason.message, reached);
}
