/* A core is as large as its tiles allow: it ends before the first line that waits for a tile from outside the
 * block. If that is its first line, the line is solved tile by tile. */
#include "slide/beam/large/bands.h"

#include "slide/beam/lines.h"

/* The fewest lines that a block shares with the next, and that it has. */
enum { LEAST_OVERLAP = 2, NARROWEST_BLOCK = 3 };

typedef struct {
    Pieces *pieces;
    Puzzle *board;
    const BandLayout *layout;
    int top, bottom, core_bottom; /* of the band */
    bool leftward;
} Planner;

/* Columns, counted in the band's direction. */
typedef struct {
    int first, end;
} Span;

static int along(const Planner *planner, int col) {
    return planner->leftward ? planner->board->cols - 1 - col : col;
}

static Box box_along(const Planner *planner, int top, int bottom, Span span) {
    int cols = planner->board->cols;
    return planner->leftward ? (Box){top, cols - span.end, bottom, cols - span.first}
                             : (Box){top, span.first, bottom, span.end};
}

static int blocks_needed(const BandLayout *layout, int lines) {
    return MAX(1, (lines - layout->overlap - 1) / (layout->side - layout->overlap) + 1);
}

/* Blocks of one size do better than large ones and a sliver. */
static int block_size(const BandLayout *layout, int lines) {
    return lines <= layout->side
               ? lines
               : (lines - layout->overlap - 1) / blocks_needed(layout, lines) + 1 + layout->overlap;
}

static bool is_last_band(const Planner *planner) {
    return planner->bottom == planner->board->rows;
}

static void find_core_rows(Planner *planner) {
    const Puzzle *board = planner->board;
    planner->core_bottom = planner->bottom - (is_last_band(planner) ? 0 : LEAST_OVERLAP);
    int first_home = planner->core_bottom * board->cols;
    for (int cell = planner->bottom * board->cols; cell < puzzle_cells(board); cell++)
        first_home = MIN(first_home, board->tiles[cell]);
    planner->core_bottom = first_home / board->cols;
}

/* Where the core rows lack a tile, or one of their tiles is astray. */
static Span find_work(const Planner *planner) {
    const Puzzle *board = planner->board;
    Span work = {board->cols, 0};
    for (int row = planner->top; row < planner->bottom; row++)
        for (int col = 0, cell = row * board->cols; col < board->cols; col++, cell++)
            if (board->tiles[cell] != cell &&
                MIN(cell, board->tiles[cell]) < planner->core_bottom * board->cols)
                work = (Span){MIN(work.first, along(planner, col)), MAX(work.end, along(planner, col) + 1)};
    return work;
}

static int find_core_end(const Planner *planner, Span span) {
    const Puzzle *board = planner->board;
    int end = span.end - LEAST_OVERLAP;
    Box beyond = box_along(planner, planner->top, planner->bottom, (Span){span.end, board->cols});
    for (int row = beyond.top; row < beyond.bottom; row++)
        for (int col = beyond.left; col < beyond.right; col++) {
            int home = board->tiles[row * board->cols + col];
            if (home < planner->core_bottom * board->cols)
                end = MIN(end, along(planner, home % board->cols));
        }
    return end;
}

static Span first_block(const Planner *planner, Span work) {
    int cols = planner->board->cols,
        lines = MAX(block_size(planner->layout, work.end - work.first), NARROWEST_BLOCK);
    int first = MAX(MIN(work.first, cols - lines), 0);
    return (Span){first, MIN(first + lines, cols)};
}

/* Of the steps toward the box, takes the one that moves a tile most nearly homeward. */
static void walk_into(Planner *planner, Box box) {
    Puzzle *board = planner->board;
    Piece *piece = pieces_add(planner->pieces);
    for (int cols = board->cols; piece && !box_holds(box, board->blank / cols, board->blank % cols);) {
        int row = board->blank / cols, col = board->blank % cols, best = UP, least = INT32_MAX;
        bool wanted[DIRECTIONS] = {row >= box.bottom, row < box.top, col >= box.right, col < box.left};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int home = wanted[direction] ? board->tiles[board->blank + cell_step(direction, cols)] : 0;
            int harm =
                rows_down(direction) * (home / cols - row) + cols_right(direction) * (home % cols - col);
            if (wanted[direction] && harm < least) {
                least = harm;
                best = direction;
            }
        }
        puzzle_move(board, best);
        path_push(&piece->moves, best);
    }
}

static bool holds_blank(const Planner *planner, Box box) {
    return box_holds(box, planner->board->blank / planner->board->cols,
                     planner->board->blank % planner->board->cols);
}

/* False if no core can be had. */
static bool shape_block(const Planner *planner, Block *block, Span span, bool is_last) {
    int top = planner->top, bottom = planner->bottom;
    *block = (Block){.box = box_along(planner, top, bottom, span),
                     .band_bottom = planner->core_bottom,
                     .leftward = planner->leftward};
    for (int end = is_last ? span.end : find_core_end(planner, span); end > span.first; end--) {
        block->core = box_along(planner, top, planner->core_bottom, (Span){span.first, end});
        block->ahead = is_last ? box_along(planner, planner->core_bottom, bottom, span)
                               : box_along(planner, top, bottom, (Span){end, span.end});
        if (block_has_room(block, planner->board))
            return true;
    }
    return false;
}

static void add_line(Planner *planner, int left) {
    Piece *piece = pieces_add(planner->pieces);
    if (!piece)
        return;
    solve_line(planner->board, &piece->moves, planner->top, left, !is_last_band(planner));
    planner->pieces->failed |= piece->moves.failed;
}

/* It may stop early, having made some progress. */
static void sweep_band(Planner *planner, Span work) {
    for (bool is_last = false; !is_last && !planner->pieces->failed;) {
        Span span = first_block(planner, work);
        Block block;
        is_last = span.end >= work.end;
        if (!shape_block(planner, &block, span, is_last)) {
            add_line(planner, is_last_band(planner) ? span.first : 0);
            return;
        }
        Piece *piece = pieces_add(planner->pieces);
        planner->pieces->failed |=
            !piece || !take_block(&piece->puzzle, &block, planner->board, &planner->layout->goals);
        work.first = span.first + box_cols(block.core);
        work.end = MAX(work.end, span.end);
    }
}

/* The last band must run toward the blank's home. The others start at their nearer end, but the first of a
 * whole board at the end that suits the last. */
static void choose_direction(Planner *planner, bool is_first) {
    const Puzzle *board = planner->board;
    planner->leftward = false;
    Span work = find_work(planner);
    if (is_first && work.end - work.first == board->cols)
        planner->leftward = blocks_needed(planner->layout, board->rows - planner->top) % 2 == 0;
    else if (!is_last_band(planner))
        planner->leftward = 2 * (board->blank % board->cols) >= work.first + work.end;
}

static void plan_band(Planner *planner, bool is_first) {
    planner->bottom = planner->top + block_size(planner->layout, planner->board->rows - planner->top);
    find_core_rows(planner);
    choose_direction(planner, is_first);
    /* A walk makes work of its own. */
    while (planner->core_bottom > planner->top && !planner->pieces->failed) {
        Span work = find_work(planner);
        if (work.end == 0)
            return;
        work.end = is_last_band(planner) ? planner->board->cols : work.end;
        Box first = box_along(planner, planner->top, planner->bottom, first_block(planner, work));
        if (holds_blank(planner, first)) {
            sweep_band(planner, work);
            return;
        }
        walk_into(planner, first);
        find_core_rows(planner);
    }
    add_line(planner, 0);
}

void plan_bands(Pieces *pieces, Puzzle *board, const BandLayout *layout) {
    Planner planner = {.pieces = pieces, .board = board, .layout = layout};
    for (int solved = 0, band = 0; !pieces->failed; band++) {
        while (solved < puzzle_cells(board) && board->tiles[solved] == solved)
            solved++;
        if (solved == puzzle_cells(board))
            return;
        planner.top = MAX(MIN(solved / board->cols, board->rows - NARROWEST_BLOCK), 0);
        solved = planner.top * board->cols;
        plan_band(&planner, band == 0);
    }
}
