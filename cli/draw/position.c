#include "draw/position.h"

#include <string.h>

static void forget_motion(Position *position) {
    for (int cell = 0; cell < position_cells(position); cell++) {
        position->before[cell] = position->cells[cell];
        position->target[cell] = (uint16_t)cell;
    }
}

static void restart(Position *position) {
    memcpy(position->cells, position->entry->board.cells, sizeof *position->cells * position_cells(position));
    position->blank = 0;
    for (int cell = 0; !position_merges(position) && cell < position_cells(position); cell++) {
        position->origin[cell] = (uint16_t)cell;
        if (!position->cells[cell])
            position->blank = cell;
    }
    forget_motion(position);
}

static int widest_text(const BoardEntry *entry) {
    char digits[TILE_DIGITS];
    int widest = 1;
    for (int cell = 0; cell < entry->board.rows * entry->board.cols; cell++) {
        uint32_t tile = entry->board.cells[cell];
        int columns = tile ? text_columns(tile_text(entry, tile, digits)) : 0;
        widest = columns > widest ? columns : widest;
    }
    return widest;
}

void position_start(Position *position, const Options *options, const BoardEntry *entry) {
    position->options = options;
    position->entry = entry;
    position->board = (tilesolve_board){entry->board.rows, entry->board.cols, position->cells};
    position->widest = widest_text(entry);
    if (!position_merges(position))
        choose_colours(entry, position->colours);
    restart(position);
}

static bool slide(Position *position, char letter) {
    int cols = position->board.cols, blank = position->blank;
    int row = blank / cols + (letter == 'D') - (letter == 'U');
    int col = blank % cols + (letter == 'R') - (letter == 'L');
    int cell = row * cols + col;
    if (row < 0 || row >= position->board.rows || col < 0 || col >= cols ||
        position->cells[cell] == TILESOLVE_WALL)
        return false;
    uint16_t blank_origin = position->origin[blank];
    position->cells[blank] = position->cells[cell];
    position->origin[blank] = position->origin[cell];
    position->cells[cell] = 0;
    position->origin[cell] = blank_origin;
    position->target[cell] = (uint16_t)blank;
    position->blank = cell;
    return true;
}

/* A push keeps the order and the sum of a line, so each new tile is made of the next old ones. */
static void trace_line(Position *position, int edge, int step, int length) {
    uint64_t gathered = 0;
    for (int cell = edge, target = edge; length; length--, cell += step) {
        if (!position->before[cell])
            continue;
        position->target[cell] = (uint16_t)target;
        gathered += position->before[cell];
        if (gathered == position->cells[target]) {
            gathered = 0;
            target += step;
        }
    }
}

static bool push(Position *position, char letter) {
    int rows = position->board.rows, cols = position->board.cols;
    if (tilesolve_merge_apply(&position->board, position->options->rule, (char[]){letter, '\0'},
                              position->cells, NULL))
        return false;
    if (letter == 'L' || letter == 'R')
        for (int row = 0; row < rows; row++)
            trace_line(position, row * cols + (letter == 'R' ? cols - 1 : 0), letter == 'R' ? -1 : 1, cols);
    else
        for (int col = 0; col < cols; col++)
            trace_line(position, col + (letter == 'D' ? (rows - 1) * cols : 0), letter == 'D' ? -cols : cols,
                       rows);
    return memcmp(position->before, position->cells, sizeof *position->cells * rows * cols) != 0;
}

bool position_move(Position *position, char letter) {
    forget_motion(position);
    return (position_merges(position) ? push : slide)(position, letter);
}

size_t position_move_letters(const Position *position, const char *moves) {
    return position->options->metric == TILESOLVE_MULTI ? strspn(moves, (char[]){*moves, '\0'}) : 1;
}

static void play_as_one(Position *position, char letter, size_t count) {
    position_move(position, letter);
    for (size_t i = 1; i < count; i++)
        slide(position, letter);
}

size_t position_step(Position *position, const char *moves) {
    size_t count = position_move_letters(position, moves);
    play_as_one(position, *moves, count);
    return count;
}

/* Only the last move's motion is wanted, and noting it takes a pass over the board. */
void position_replay(Position *position, const char *moves, size_t count) {
    restart(position);
    for (size_t done = 0, letters; done < count; done += letters) {
        letters = position_move_letters(position, moves + done);
        if (done + letters >= count || position_merges(position))
            play_as_one(position, moves[done], done + letters > count ? count - done : letters);
        else
            for (size_t i = 0; i < letters; i++)
                slide(position, moves[done]);
    }
}

tilesolve_problem position_problem(const Position *position, uint32_t *cells) {
    tilesolve_problem problem = position->entry->problem;
    for (int cell = 0; cell < position_cells(position); cell++)
        cells[cell] = problem.board.cells[position->origin[cell]];
    problem.board.cells = cells;
    return problem;
}

bool position_is_goal(const Position *position) {
    const tilesolve_problem *problem = &position->entry->problem;
    if (position_merges(position))
        return false;
    for (int cell = 0; cell < position_cells(position); cell++)
        if (problem->goal.cells[cell] != TILESOLVE_FREE &&
            problem->goal.cells[cell] != problem->board.cells[position->origin[cell]])
            return false;
    return true;
}

int tile_colour(const Position *position, uint32_t tile, int cell) {
    return position_merges(position) ? (__builtin_ctz(tile) - 1) % TILE_COLOURS
                                     : position->colours[position->origin[cell]];
}

int tile_text_room(const Position *position, const char *text) {
    return position_merges(position) || position->entry->names ? text_columns(text) : position->widest;
}
