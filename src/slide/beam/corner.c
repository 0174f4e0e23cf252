#include "slide/beam/corner.h"

bool corner_puzzle(Cornered *cornered, const Puzzle *puzzle) {
    int count = puzzle_cells(puzzle), cols = puzzle->cols;
    cornered->way_home_length = cell_distance(cols, puzzle->blank_home, count - 1);
    if (!puzzle_copy(&cornered->puzzle, puzzle))
        return false;
    /* Each step of the goal's blank swaps the names of two tiles. */
    uint16_t *tiles = cornered->puzzle.tiles;
    for (int home = puzzle->blank_home, left = cornered->way_home_length; left > 0; left--) {
        int direction = home % cols < cols - 1 ? RIGHT : DOWN, next = home + cell_step(direction, cols);
        for (int cell = 0; cell < count; cell++)
            if (tiles[cell] == next)
                tiles[cell] = (uint16_t)home;
        tiles[puzzle->blank] = (uint16_t)next;
        cornered->way_home[left - 1] = (uint8_t)opposite(direction);
        home = next;
    }
    cornered->puzzle.blank_home = count - 1;
    return true;
}
