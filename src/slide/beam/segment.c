#include "slide/beam/segment.h"

#include "base/numbers.h"

static bool board_after(Puzzle *board, const Attempt *attempt, size_t moves) {
    if (!puzzle_copy(board, &attempt->puzzle))
        return false;
    if (moves < attempt->best.length) {
        puzzle_play(board, attempt->best.moves, moves);
        return true;
    }
    /* Playing a giant board's whole solution would take milliseconds. */
    for (int cell = 0; cell < puzzle_cells(board); cell++)
        board->tiles[cell] = (uint16_t)cell;
    board->blank = board->blank_home;
    return true;
}

/* Renames the tiles of `start` by their cells in `goal`, and reflects it. `goal` is used up. */
static void aim_at(Segment *segment, Puzzle *start, Puzzle *goal, uint16_t *homes) {
    segment->flips = flips_toward_last_cell(goal->rows, goal->cols, goal->blank);
    for (int cell = 0; cell < puzzle_cells(goal); cell++)
        homes[goal->tiles[cell]] = (uint16_t)reflect_cell(&segment->flips, cell);
    uint16_t *renamed = goal->tiles;
    for (int cell = 0; cell < puzzle_cells(start); cell++)
        renamed[reflect_cell(&segment->flips, cell)] = homes[start->tiles[cell]];
    goal->tiles = start->tiles;
    start->tiles = renamed;
    start->blank = reflect_cell(&segment->flips, start->blank);
    start->blank_home = homes[start->blank_home];
}

bool segment_cut(Segment *segment, const Attempt *attempt, Ends ends) {
    *segment = (Segment){.ends = ends};
    Puzzle start = {0}, goal = {0};
    uint16_t *homes = calloc(puzzle_cells(&attempt->puzzle), sizeof *homes);
    bool made = homes && board_after(&start, attempt, ends.from) && board_after(&goal, attempt, ends.to);
    if (made) {
        aim_at(segment, &start, &goal, homes);
        made = corner_puzzle(&segment->cornered, &start);
    }
    puzzle_free(&start);
    puzzle_free(&goal);
    free(homes);
    return made;
}

void segment_free(Segment *segment) {
    puzzle_free(&segment->cornered.puzzle);
}

static void splice(const Segment *segment, const Path *best, const Path *path, Path *whole) {
    Ends ends = segment->ends;
    size_t first = MIN(ends.from, ends.to), last = MAX(ends.from, ends.to);
    path_append(whole, best->moves, first);
    for (size_t i = 0; i < path->length; i++)
        path_push(whole,
                  ends.from < ends.to
                      ? reflect_direction(&segment->flips, path->moves[i])
                      : opposite(reflect_direction(&segment->flips, path->moves[path->length - 1 - i])));
    path_append(whole, best->moves + last, best->length - last);
}

void segment_offer(const Segment *segment, Attempt *attempt, Path *path) {
    Path whole = {0};
    path_append(path, segment->cornered.way_home, segment->cornered.way_home_length);
    splice(segment, &attempt->best, path, &whole);
    if (!path->failed && !whole.failed)
        attempt_offer(attempt, whole.moves, whole.length);
    path_free(&whole);
}

size_t next_corner_visit(const Attempt *attempt, size_t moves) {
    int cols = attempt->puzzle.cols, last = puzzle_cells(&attempt->puzzle) - 1, blank = attempt->puzzle.blank;
    size_t played = 0;
    for (; played < attempt->best.length; blank += cell_step(attempt->best.moves[played++], cols))
        if (played >= moves && (blank == 0 || blank == cols - 1 || blank == last + 1 - cols || blank == last))
            break;
    return played;
}
