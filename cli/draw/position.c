#include "draw/position.h"

#include <string.h>

const uint32_t tile_colours[TILE_COLOURS] = {0xfbeed2, 0xffdd8f, 0xffc07a, 0xff9f85, 0xf79ab8, 0xdca6ec,
                                             0xb3b0fa, 0x94c4ff, 0x82dbee, 0x86e3c3, 0xa9e48e, 0xdae87c};

static void forget_motion(Position *position) {
    for (int cell = 0; cell < position_cells(position); cell++) {
        position->before[cell] = position->cells[cell];
        position->target[cell] = (uint16_t)cell;
    }
}

void position_start(Position *position, const Options *options, const BoardEntry *entry) {
    position->options = options;
    position->entry = entry;
    position->board = (tilesolve_board){entry->board.rows, entry->board.cols, position->cells};
    position->blank = 0;
    memcpy(position->cells, entry->board.cells, sizeof *position->cells * position_cells(position));
    for (int cell = 0; cell < entry->goal.rows * entry->goal.cols; cell++) {
        position->home[entry->goal.cells[cell]] = (uint16_t)cell;
        if (!position->cells[cell])
            position->blank = cell;
    }
    forget_motion(position);
}

static bool slide(Position *position, char letter) {
    int cols = position->board.cols, blank = position->blank;
    int row = blank / cols + (letter == 'D') - (letter == 'U'),
        col = blank % cols + (letter == 'R') - (letter == 'L');
    if (row < 0 || row >= position->board.rows || col < 0 || col >= cols)
        return false;
    position->blank = row * cols + col;
    position->cells[blank] = position->cells[position->blank];
    position->cells[position->blank] = 0;
    return true;
}

/* A push keeps the order and the sum of a line, so each new tile is made of the next old ones. */
static void trace_line(Position *position, int wall, int step, int length) {
    uint64_t gathered = 0;
    for (int cell = wall, target = wall; length; length--, cell += step) {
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
    if (position_merges(position))
        return push(position, letter);
    int blank = position->blank;
    bool moved = slide(position, letter);
    position->target[position->blank] = (uint16_t)blank;
    return moved;
}

void position_replay(Position *position, const char *moves, size_t count) {
    position_start(position, position->options, position->entry);
    for (size_t i = 0; i < count; i++)
        if (position_merges(position) || i + 1 == count)
            position_move(position, moves[i]);
        else
            slide(position, moves[i]);
}

bool position_is_goal(const Position *position) {
    return !position_merges(position) && memcmp(position->cells, position->entry->goal.cells,
                                                sizeof *position->cells * position_cells(position)) == 0;
}

int tile_colour(const Position *position, uint32_t tile) {
    if (position_merges(position))
        return (__builtin_ctz(tile) - 1) % TILE_COLOURS;
    /* The first colour is too pale to tell a row by. */
    return 1 + position->home[tile] / position->board.cols * (TILE_COLOURS - 1) / position->board.rows;
}
