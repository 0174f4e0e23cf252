/* Placing tiles one at a time, which never fails. It takes over when the beam stalls or time is up. */
#ifndef SPOJ_LINES_H
#define SPOJ_LINES_H

#include "board.h"

/* A shortest route that avoids the walls and one more cell. The search runs from the target. */
static void walk_blank(int target, int avoided) {
    Byte queue[CELLS] = {target}, way[CELLS] = {0};
    way[avoided] = way[target] = 4;
    for (int head = 0, tail = 1; !way[board.blank]; head++)
        for (int direction = 0; direction < 4; direction++) {
            int cell = queue[head] - steps[direction];
            if (!way[cell] && board.kind[cell] != WALL) {
                way[cell] = 4 + direction;
                queue[tail++] = cell;
            }
        }
    while (board.blank != target)
        play(way[board.blank] & 3);
}

/* Moves along the line before moving toward it, so the tiles already placed are never in the way. `axis` is 0
 * for a row and 2 for a column. */
static void bring_tile(int tile, int target, int axis) {
    for (int cell; (cell = cell_of(&board, tile)) != target;) {
        int down = target / STRIDE - cell / STRIDE, across = target % STRIDE - cell % STRIDE;
        int direction = (axis ? !down : across) ? 2 + (across > 0) : down > 0;
        walk_blank(cell + steps[direction], cell);
        play(direction ^ 1);
    }
}

/* A line's last cell is a dead end. Its tile waits just inside it, and a fixed sequence in the 3x2 block
 * there puts it in and restores its neighbour. */
static void place_last_tile(int tile, int axis) {
    int waiting = home[tile] + steps[axis];
    if (board.blank == home[tile])
        play(axis);
    if (board.tile[home[tile]] == tile)
        return;
    bring_tile(tile, waiting, axis);
    walk_blank(waiting + steps[3 ^ axis], waiting);
    for (const char *digit = "0211302031120"; *digit; digit++)
        play((*digit & 3) ^ axis);
}

/* Places the tiles from `tile` down to the end of its line, and turns them into walls. Returns the next tile.
 */
static int place_line(int tile) {
    int axis = home[tile] / STRIDE < home[tile] % STRIDE ? 2 : 0;
    for (; home[tile] % STRIDE > 1 && home[tile] / STRIDE > 1; tile--) {
        bring_tile(tile, home[tile], axis);
        board.kind[home[tile]] = WALL;
    }
    place_last_tile(tile, axis);
    board.kind[home[tile]] = WALL;
    return tile - 1;
}

/* The last 2x2 block has twelve arrangements, on one cycle. */
static void turn_last_block(void) {
    for (int turn = 0; turn < 12 && highest_astray(&board, 3); turn++)
        play(board.blank < 2 * STRIDE        ? (board.blank == STRIDE + 1 ? 3 : 1)
             : board.blank == 2 * STRIDE + 1 ? 0
                                             : 2);
}

#endif
