/* The board, and the moves made on it.
 *
 * Rows and columns count from the blank's home, and tiles are numbered in shells around it: the column of
 * each shell and then its row. A smaller board is so a corner of the largest, one set of tables serves every
 * size, and solving from the outside in means placing tiles in falling order. */
#ifndef SPOJ_BOARD_H
#define SPOJ_BOARD_H

#include <string.h>

/* A border of walls surrounds the cells, and neighbouring rows share theirs. */
enum { MAX_SIDE = 10, TILES = 100, STRIDE = 11, CELLS = 144 };

/* Kinds 0 to 12 say roughly which way a tile's home lies. */
enum { BLANK = 13, WALL = 14 };

typedef unsigned char Byte;

typedef struct {
    Byte kind[CELLS], tile[CELLS];
    unsigned long long hash;
    int blank;
    Byte focus, focus_cell; /* the highest tile that is not at home, or 0 */
} Board;

/* Directions are D, U, R, L: bit 0 is the sense and bit 1 the axis. */
static const int steps[] = {-STRIDE, STRIDE, -1, 1};

static Byte home[TILES], kind_of[TILES][CELLS];
static Board board;
static char moves[10001];
static int length;

static int cell_at(int row, int col) {
    return (row + 1) * STRIDE + col + 1;
}

static int tile_of_place(int row, int col) {
    return row < col ? col * col + row : row * row + row + col;
}

static int cell_of(const Board *position, int tile) {
    return (const Byte *)memchr(position->tile, tile, CELLS) - position->tile;
}

static inline void slide(Board *position, int direction) {
    int from = position->blank, to = from + steps[direction], tile = position->tile[to];
    position->tile[from] = tile;
    position->kind[from] = kind_of[tile][from];
    position->tile[to] = 0;
    position->kind[to] = BLANK;
    position->blank = to;
}

/* A move that undoes the last one removes it instead. */
static void play(int direction) {
    slide(&board, direction);
    if (length && moves[length - 1] == "UDLR"[direction])
        length--;
    else
        moves[length++] = "DURL"[direction];
}

/* The highest tile up to `tile` that is not at home, or 0. */
static int highest_astray(const Board *position, int tile) {
    while (tile && position->tile[home[tile]] == tile)
        tile--;
    return tile;
}

/* Leaves only walls. */
static void clear_board(void) {
    memset(board.kind, WALL, CELLS);
    memset(board.tile, TILES, CELLS);
    length = 0;
}

static void put_tile(int tile, int cell) {
    board.tile[cell] = tile;
    board.kind[cell] = kind_of[tile][cell];
    if (!tile)
        board.blank = cell;
}

#endif
