#include "slide/beam/large/block.h"

#include "slide/beam/network.h"
#include "slide/model/matching.h"

enum { HOME_WEIGHT = 4, FORBIDDEN = MOST_MATCHING_COST / 2 };

typedef struct {
    int row, col;
} Point;

/* The tiles and cells outside the core. */
typedef struct {
    int count;
    Point tiles[MAX_NETWORK_CELLS], cells[MAX_NETWORK_CELLS];
    int tile_of[MAX_NETWORK_CELLS]; /* by cell */
    int blank;                      /* among the tiles */
} Loose;

static Point home_of(const Puzzle *board, Point cell) {
    int home = board->tiles[cell.row * board->cols + cell.col];
    return (Point){home / board->cols, home % board->cols};
}

static bool is_blank(const Puzzle *board, Point cell) {
    return cell.row * board->cols + cell.col == board->blank;
}

static bool must_end_ahead(const Block *block, const Puzzle *board, Point cell) {
    Point home = home_of(board, cell);
    return !box_holds(block->core, home.row, home.col) &&
           (home.row < block->band_bottom || is_blank(board, cell));
}

bool block_has_room(const Block *block, const Puzzle *board) {
    int room = box_rows(block->ahead) * box_cols(block->ahead);
    for (int row = block->box.top; row < block->box.bottom; row++)
        for (int col = block->box.left; col < block->box.right; col++)
            room -= must_end_ahead(block, board, (Point){row, col});
    return room >= 0;
}

static int squared_distance(Point a, Point b) {
    return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
}

static int steps_to_corner(const Block *block, Point cell) {
    Box box = block->box;
    return MIN(cell.row - box.top, box.bottom - 1 - cell.row) +
           (block->leftward ? cell.col - box.left : box.right - 1 - cell.col);
}

/* The least cost of each tile is taken off, so that a far home cannot make the sum overflow. */
static void price_cells(int32_t *costs, const Block *block, const Puzzle *board, const BlockGoals *goals,
                        const Loose *loose, Point tile) {
    Point home = home_of(board, tile);
    bool ahead = must_end_ahead(block, board, tile), blank = is_blank(board, tile);
    int32_t least = FORBIDDEN;
    for (int i = 0; i < loose->count; i++) {
        Point cell = loose->cells[i];
        costs[i] =
            blank ? goals->corner * steps_to_corner(block, cell)
                  : HOME_WEIGHT * squared_distance(cell, home) + goals->stay * squared_distance(cell, tile);
        least = MIN(least, costs[i]);
    }
    for (int i = 0; i < loose->count; i++) {
        bool allowed = !ahead || box_holds(block->ahead, loose->cells[i].row, loose->cells[i].col);
        costs[i] = allowed ? costs[i] - least : FORBIDDEN;
    }
}

static void list_loose(Loose *loose, Puzzle *puzzle, const Block *block, const Puzzle *board) {
    int cells = 0;
    loose->count = 0;
    for (Point cell = {block->box.top, 0}; cell.row < block->box.bottom; cell.row++)
        for (cell.col = block->box.left; cell.col < block->box.right; cell.col++) {
            Point home = home_of(board, cell);
            if (!box_holds(block->core, cell.row, cell.col))
                loose->cells[cells++] = cell;
            if (is_blank(board, cell)) {
                loose->blank = loose->count;
                puzzle->blank = box_cell(block->box, cell.row, cell.col);
            }
            if (box_holds(block->core, home.row, home.col))
                puzzle->tiles[box_cell(block->box, cell.row, cell.col)] =
                    (uint16_t)box_cell(block->box, home.row, home.col);
            else
                loose->tiles[loose->count++] = cell;
        }
}

static void give_homes(Puzzle *puzzle, Box box, const Loose *loose) {
    for (int i = 0; i < loose->count; i++) {
        Point tile = loose->tiles[loose->tile_of[i]];
        puzzle->tiles[box_cell(box, tile.row, tile.col)] =
            (uint16_t)box_cell(box, loose->cells[i].row, loose->cells[i].col);
    }
    puzzle->blank_home = puzzle->tiles[puzzle->blank];
}

/* Exchanging two tiles' cells changes the goal's parity. */
static void make_cheapest_exchange(Loose *loose, const int32_t *costs) {
    int count = loose->count, first = 0, second = 0, *tile_of = loose->tile_of;
    int32_t least = INT32_MAX;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a && tile_of[a] != loose->blank; b++) {
            const int32_t *of_a = costs + tile_of[a] * count, *of_b = costs + tile_of[b] * count;
            int32_t change = of_a[b] + of_b[a] - of_a[a] - of_b[b];
            if (change < least && tile_of[b] != loose->blank) {
                least = change;
                first = a;
                second = b;
            }
        }
    int tile = tile_of[first];
    tile_of[first] = tile_of[second];
    tile_of[second] = tile;
}

static void play_block(const Puzzle *puzzle, Box box, Puzzle *board) {
    uint16_t moved[MAX_NETWORK_CELLS];
    for (int row = box.top; row < box.bottom; row++)
        for (int col = box.left; col < box.right; col++)
            moved[puzzle->tiles[box_cell(box, row, col)]] = board->tiles[row * board->cols + col];
    for (int row = box.top; row < box.bottom; row++)
        for (int col = box.left; col < box.right; col++)
            board->tiles[row * board->cols + col] = moved[box_cell(box, row, col)];
    board->blank = (box.top + puzzle->blank_home / puzzle->cols) * board->cols + box.left +
                   puzzle->blank_home % puzzle->cols;
}

bool take_block(Puzzle *puzzle, const Block *block, Puzzle *board, const BlockGoals *goals) {
    uint16_t tiles[MAX_NETWORK_CELLS] = {0};
    Puzzle whole = {.rows = box_rows(block->box), .cols = box_cols(block->box), .tiles = tiles};
    Loose loose = {0};
    list_loose(&loose, &whole, block, board);
    for (int i = 0; i < loose.count; i++)
        price_cells(goals->costs + i * loose.count, block, board, goals, &loose, loose.tiles[i]);
    match_least_cost(goals->costs, loose.count, loose.tile_of);
    give_homes(&whole, block->box, &loose);
    if (!puzzle_is_solvable(&whole)) {
        make_cheapest_exchange(&loose, goals->costs);
        give_homes(&whole, block->box, &loose);
    }
    play_block(&whole, block->box, board);
    return crop_puzzle(puzzle, &whole, LARGEST_NETWORK);
}
