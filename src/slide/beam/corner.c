#include "slide/beam/corner.h"

#include "base/numbers.h"

static void reflect_tiles(Cornered *cornered, const Puzzle *puzzle, const uint16_t *images) {
    Puzzle *image = &cornered->puzzle;
    bool backward = cornered->backward;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int home = puzzle->tiles[cell];
        image->tiles[images[backward ? home : cell]] = images[backward ? cell : home];
    }
    image->blank = images[backward ? puzzle->blank_home : puzzle->blank];
    image->blank_home = images[backward ? puzzle->blank : puzzle->blank_home];
    if (cornered->reflection.transpose) {
        image->rows = puzzle->cols;
        image->cols = puzzle->rows;
    }
}

/* Each step of the goal's blank gives one tile a new home. */
static void move_home_to_corner(Cornered *cornered, uint16_t *new_homes) {
    Puzzle *puzzle = &cornered->puzzle;
    int count = puzzle_cells(puzzle), cols = puzzle->cols;
    cornered->way_home_length = cell_distance(cols, puzzle->blank_home, count - 1);
    if (!cornered->way_home_length)
        return;
    for (int cell = 0; cell < count; cell++)
        new_homes[cell] = (uint16_t)cell;
    for (int home = puzzle->blank_home, left = cornered->way_home_length; left > 0; left--) {
        int direction = home % cols < cols - 1 ? RIGHT : DOWN, next = home + cell_step(direction, cols);
        cornered->way_home[left - 1] = (uint8_t)opposite(direction);
        new_homes[next] = (uint16_t)home;
        home = next;
    }
    new_homes[puzzle->blank_home] = (uint16_t)(count - 1);
    for (int cell = 0; cell < count; cell++)
        puzzle->tiles[cell] = new_homes[puzzle->tiles[cell]];
    puzzle->blank_home = count - 1;
}

bool corner_puzzle(Cornered *cornered, const Puzzle *puzzle, int view) {
    bool backward = view & FROM_THE_GOAL;
    *cornered = (Cornered){.reflection = flips_toward_last_cell(
                               puzzle->rows, puzzle->cols, backward ? puzzle->blank : puzzle->blank_home),
                           .backward = backward};
    cornered->reflection.transpose = view & TRANSPOSED;
    uint16_t *images = calloc(puzzle_cells(puzzle), sizeof *images);
    bool made = images && puzzle_copy(&cornered->puzzle, puzzle);
    if (made) {
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            images[cell] = (uint16_t)reflect_cell(&cornered->reflection, cell);
        reflect_tiles(cornered, puzzle, images);
        move_home_to_corner(cornered, images);
    }
    free(images);
    return made;
}

void uncorner_path(const Cornered *cornered, Path *path) {
    uint8_t originals[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        originals[reflect_direction(&cornered->reflection, direction)] = (uint8_t)direction;
    path_append(path, cornered->way_home, cornered->way_home_length);
    for (size_t i = 0; i < path->length; i++)
        path->moves[i] = originals[path->moves[i]];
    if (cornered->backward)
        path_reverse(path);
}
