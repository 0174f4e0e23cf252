/* Manhattan distance plus linear conflicts, counted apart for each axis. */
#include "slide/model/bounds.h"

#include "base/numbers.h"

/* Tiles in their home line cannot pass each other, so all but a longest increasing run must leave it. */
static int tiles_that_must_leave(const int *homes, int count) {
    int run_ends[TILESOLVE_MAX_SIDE], longest = 0;
    for (int i = 0; i < count; i++) {
        int run = longest;
        while (run > 0 && run_ends[run - 1] > homes[i])
            run--;
        run_ends[run] = homes[i];
        longest = MAX(longest, run + 1);
    }
    return count - longest;
}

/* The single-tile moves that must be made across `lines` parallel lines of `length` cells. */
static int crossings(const Puzzle *puzzle, int lines, int line_stride, int length, int cell_stride) {
    int sum = 0;
    for (int line = 0; line < lines; line++) {
        int homes[TILESOLVE_MAX_SIDE], count = 0;
        for (int i = 0; i < length; i++) {
            int home = puzzle->tiles[line * line_stride + i * cell_stride];
            if (home == puzzle->blank_home)
                continue;
            int distance = abs(home / line_stride % lines - line);
            sum += distance;
            if (!distance)
                homes[count++] = home;
        }
        sum += 2 * tiles_that_must_leave(homes, count);
    }
    return sum;
}

static int slides_needed(int tile_moves, int line_length) {
    int longest_slide = MAX(line_length - 1, 1);
    return (tile_moves + longest_slide - 1) / longest_slide;
}

uint64_t simple_lower_bound(const Puzzle *puzzle, tilesolve_metric metric) {
    int rows = puzzle->rows, cols = puzzle->cols;
    int vertical = crossings(puzzle, rows, cols, cols, 1),
        horizontal = crossings(puzzle, cols, 1, rows, cols);
    if (metric == TILESOLVE_SINGLE)
        return vertical + horizontal;
    /* A shortest solution alternates axes. */
    int vertical_slides = slides_needed(vertical, rows);
    int horizontal_slides = slides_needed(horizontal, cols);
    return MAX(vertical_slides + horizontal_slides, 2 * MAX(vertical_slides, horizontal_slides) - 1);
}
