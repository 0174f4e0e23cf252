/* Peels the shorter of the top row and the left column until 2x2 is left. A column is a row of the
 * transposed board, so everything here speaks of rows, through a view that may be transposed. */
#include "slide/beam/lines.h"

typedef struct {
    int row, col;
} Point;

typedef struct {
    Puzzle *puzzle;
    Path *path;
    uint16_t *cell_of; /* by tile */
    int axis_swap;     /* XORed into a direction: 2 when transposed */
    int row_stride, col_stride;
    int rows, cols, top, left; /* the unsolved part, in the view */
    int placed;                /* cells of the top row before this column are fixed */
    Point blank;
} View;

static int cell_at(const View *view, Point point) {
    return point.row * view->row_stride + point.col * view->col_stride;
}

static Point point_of(const View *view, int cell) {
    int row = cell / view->puzzle->cols, col = cell % view->puzzle->cols;
    return view->axis_swap ? (Point){col, row} : (Point){row, col};
}

static inline Point moved(Point point, int direction) {
    return (Point){point.row + rows_down(direction), point.col + cols_right(direction)};
}

static inline bool same_point(Point a, Point b) {
    return a.row == b.row && a.col == b.col;
}

static inline bool is_open(const View *view, Point point) {
    return point.row >= view->top && point.row < view->rows && point.col < view->cols &&
           point.col >= (point.row == view->top ? view->placed : view->left);
}

static inline void move_blank(View *view, int direction) {
    int from = view->puzzle->blank;
    puzzle_move(view->puzzle, direction ^ view->axis_swap);
    view->cell_of[view->puzzle->tiles[from]] = (uint16_t)from;
    path_push(view->path, direction ^ view->axis_swap);
    view->blank = moved(view->blank, direction);
}

static void play(View *view, const char *letters) {
    for (; *letters; letters++)
        move_blank(view, direction_of_letter(*letters));
}

/* The eight cells round a tile, clockwise from above, and the move from each to the next. */
static const Point ring[8] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
static const uint8_t clockwise[8] = {RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP, RIGHT};
static const uint8_t ring_side[DIRECTIONS] = {[UP] = 0, [RIGHT] = 2, [DOWN] = 4, [LEFT] = 6};
static const uint8_t ring_place[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
enum { BLOCKED = 99 };

/* `turn` is 1 for clockwise and 7 for the other way. */
static int ring_distance(const View *view, Point tile, int from, int to, int turn) {
    int steps = 0;
    for (; from != to; steps++) {
        from = (from + turn) % 8;
        if (!is_open(view, (Point){tile.row + ring[from].row, tile.col + ring[from].col}))
            return BLOCKED;
    }
    return steps;
}

static void approach(View *view, Point tile) {
    while (abs(view->blank.row - tile.row) > 1 || abs(view->blank.col - tile.col) > 1) {
        int rows_off = tile.row - view->blank.row, cols_off = tile.col - view->blank.col;
        int across = cols_off < 0 ? LEFT : RIGHT;
        if (abs(cols_off) > 1)
            move_blank(view, is_open(view, moved(view->blank, across)) ? across : DOWN);
        else
            move_blank(view, rows_off < 0 ? UP : DOWN);
    }
}

/* Moves the tile one cell nearer to `target`, by whichever way round it is shortest for the blank. */
static Point nudge(View *view, Point tile, Point target) {
    int from = ring_place[view->blank.row - tile.row + 1][view->blank.col - tile.col + 1];
    int wanted[2] = {target.col == tile.col  ? NO_DIRECTION
                     : target.col < tile.col ? LEFT
                                             : RIGHT,
                     target.row == tile.row  ? NO_DIRECTION
                     : target.row < tile.row ? UP
                                             : DOWN};
    int steps = BLOCKED, turn = 1, direction = UP;
    for (int axis = 0; axis < 2; axis++)
        for (int way = 1; way < 8 && wanted[axis] != NO_DIRECTION; way += 6) {
            int distance = ring_distance(view, tile, from, ring_side[wanted[axis]], way);
            if (distance < steps) {
                steps = distance;
                turn = way;
                direction = wanted[axis];
            }
        }
    for (; steps > 0; steps--, from = (from + turn) % 8)
        move_blank(view, turn == 1 ? clockwise[from] : opposite(clockwise[(from + 7) % 8]));
    move_blank(view, opposite(direction));
    return moved(tile, direction);
}

static void carry(View *view, int tile, Point target) {
    Point place = point_of(view, view->cell_of[tile]);
    if (!same_point(place, target))
        approach(view, place);
    while (!same_point(place, target))
        place = nudge(view, place, target);
}

/* The last tile waits below its home while the blank turns the 3x2 block at the row's end. */
static void place_last_of_row(View *view) {
    Point home = {view->top, view->cols - 1}, below = moved(home, DOWN);
    int tile = cell_at(view, home);
    if (same_point(view->blank, home))
        move_blank(view, DOWN);
    if (view->cell_of[tile] == tile)
        return;
    carry(view, tile, below);
    approach(view, below);
    if (view->blank.col == below.col)
        move_blank(view, LEFT);
    if (view->blank.row > below.row)
        move_blank(view, UP);
    play(view, "DRUULDRDLUURD");
}

static void place_top_row(View *view) {
    for (view->placed = view->left; view->placed < view->cols; view->placed++) {
        Point home = {view->top, view->placed};
        if (home.col < view->cols - 1)
            carry(view, cell_at(view, home), home);
        else
            place_last_of_row(view);
    }
}

/* Any solvable 2x2 board is at most six moves round the square, one way or the other. */
static void finish_square(Puzzle *puzzle, Path *path) {
    int last = puzzle_cells(puzzle) - 1, first = last - puzzle->cols - 1, moves = 0;
    uint8_t lap[12];
    for (; moves < 12 && (puzzle->blank != last || puzzle->tiles[first] != first); moves++) {
        int blank = puzzle->blank;
        lap[moves] = blank == first ? RIGHT : blank == first + 1 ? DOWN : blank == last ? LEFT : UP;
        puzzle_move(puzzle, lap[moves]);
    }
    if (moves <= 6)
        path_append(path, lap, moves);
    else
        for (int i = 11; i >= moves; i--)
            path_push(path, opposite(lap[i % 4]));
}

/* NULL when out of memory. */
static uint16_t *find_tiles(const Puzzle *puzzle, Path *path) {
    uint16_t *cell_of = calloc(puzzle_cells(puzzle), sizeof *cell_of);
    path->failed |= !cell_of;
    for (int cell = 0; cell_of && cell < puzzle_cells(puzzle); cell++)
        cell_of[puzzle->tiles[cell]] = (uint16_t)cell;
    return cell_of;
}

static void peel(Puzzle *puzzle, Path *path, uint16_t *cell_of, Point first, bool by_row) {
    int rows = puzzle->rows, cols = puzzle->cols, top = first.row, left = first.col;
    View view = by_row ? (View){puzzle, path, cell_of, 0, cols, 1, rows, cols, top, left, left, {0, 0}}
                       : (View){puzzle, path, cell_of, 2, 1, cols, cols, rows, left, top, top, {0, 0}};
    view.blank = point_of(&view, puzzle->blank);
    place_top_row(&view);
}

void solve_line(Puzzle *puzzle, Path *path, int top, int left, bool by_row) {
    uint16_t *cell_of = find_tiles(puzzle, path);
    if (cell_of)
        peel(puzzle, path, cell_of, (Point){top, left}, by_row);
    free(cell_of);
}

void solve_by_lines(Puzzle *puzzle, Path *path) {
    uint16_t *cell_of = find_tiles(puzzle, path);
    if (!cell_of)
        return;
    for (Point first = {0, 0}; puzzle->rows - first.row > 2 || puzzle->cols - first.col > 2;) {
        bool by_row = puzzle->rows - first.row >= puzzle->cols - first.col;
        peel(puzzle, path, cell_of, first, by_row);
        first = moved(first, by_row ? DOWN : RIGHT);
    }
    finish_square(puzzle, path);
    free(cell_of);
}
