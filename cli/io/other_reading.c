#include "io/other_reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Letters meant the other way are the commonest mistake. */
static bool works_reversed(const BoardEntry *entry, const char *moves) {
    size_t size = strlen(moves) + 1;
    char *reversed = malloc(size);
    bool works = reversed && tilesolve_write_moves(NULL, moves, TILESOLVE_LETTERS_TILE, reversed, size) &&
                 !tilesolve_problem_verify(&entry->problem, reversed, NULL);
    free(reversed);
    return works;
}

static const char *other_goal_reached(const BoardEntry *entry, const char *moves) {
    uint32_t cells[MOST_CELLS];
    tilesolve_problem other = {.board = entry->board, .goal = {entry->board.rows, entry->board.cols, cells}};
    for (tilesolve_goal name = 0; tilesolve_goal_name(name); name++)
        if (!tilesolve_problem_goal(name, &other.board, cells, NULL) &&
            !tilesolve_problem_verify(&other, moves, NULL))
            return tilesolve_goal_name(name);
    return NULL;
}

bool find_other_reading(const Options *options, const BoardEntry *entry, const char *moves, char *text,
                        size_t size) {
    const char *goal = other_goal_reached(entry, moves);
    if (goal)
        return snprintf(text, size, "--goal %s", goal);
    return works_reversed(entry, moves) &&
           snprintf(text, size, "--letters %s",
                    options->letters == TILESOLVE_LETTERS_TILE ? "blank" : "tile");
}
