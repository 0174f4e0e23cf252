/* MERGER: the largest tile that any sequence of moves can make, and moves that make it.
 *
 * A move pushes every tile toward one side. Working from that wall outward, each tile joins the packed line,
 * and the last two merge for as long as they are equal: 2 2 4 4 pushed left gives 8 4.
 *
 * No move changes the sum of the tiles, and every tile is a power of two, so no tile can exceed the largest
 * power of two in that sum. The search visits the reachable grids, the smallest first, and
 * stops when it makes that tile or has seen them all. Either way the answer is exact. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 100, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_INPUT_TILE = 65536, HASH_SIZE = 1 << 20 };

typedef enum { UPWARD, DOWNWARD, LEFTWARD, RIGHTWARD, MOVES } Move;
static const char *const move_names[MOVES] = {"upward", "downward", "leftward", "rightward"};

/* A cell holds its tile's level: k for the tile 2^k, and 0 when empty. */
typedef unsigned char Level;

typedef struct Grid {
    struct Grid *parent; /* the grid that `move` was made on; NULL for the input */
    struct Grid *next_with_hash, *next_in_queue;
    Move move;
    int rows, cols, tiles;
    int idle_moves; /* since the last merge */
    Level cells[];
} Grid;

/* Every grid seen so far, chained by hash. */
static Grid *seen[HASH_SIZE];

/* The grids whose moves are still to be tried: a queue for each rank, and the lowest goes first. */
static struct { Grid *first, *last; } queues[MAX_CELLS + 1];

/* ---- The game ---- */

static Grid *new_grid(int rows, int cols) {
    Grid *grid = calloc(1, sizeof *grid + (size_t)rows * cols);
    if (!grid) {
        fputs("out of memory\n", stderr);
        exit(2);
    }
    grid->rows = rows;
    grid->cols = cols;
    return grid;
}

static int is_vertical(Move move) {
    return move == UPWARD || move == DOWNWARD;
}

/* The index of the cell that is `distance` from the move's wall, in the given column or row. */
static int cell_index(const Grid *grid, Move move, int line, int distance) {
    switch (move) {
    case UPWARD:
        return distance * grid->cols + line;
    case DOWNWARD:
        return (grid->rows - 1 - distance) * grid->cols + line;
    case LEFTWARD:
        return line * grid->cols + distance;
    default:
        return line * grid->cols + grid->cols - 1 - distance;
    }
}

/* Writes a line's tiles after the move, from the wall outward, and returns how many there are. */
static int push_line(const Grid *grid, Move move, int line, Level *packed) {
    int count = 0, length = is_vertical(move) ? grid->rows : grid->cols;
    for (int distance = 0; distance < length; distance++) {
        Level level = grid->cells[cell_index(grid, move, line, distance)];
        if (!level)
            continue;
        for (; count > 0 && packed[count - 1] == level; count--)
            level++;
        packed[count++] = level;
    }
    return count;
}

/* An empty row or column has no effect on any later move, so the new grid leaves them out. */
static Grid *make_move(Grid *grid, Move move) {
    static Level packed[MAX_SIDE][MAX_SIDE];
    int counts[MAX_SIDE], lines = 0, longest = 0, tiles = 0;
    for (int line = 0; line < (is_vertical(move) ? grid->cols : grid->rows); line++) {
        int count = push_line(grid, move, line, packed[lines]);
        tiles += count;
        if (count > longest)
            longest = count;
        if (count > 0)
            counts[lines++] = count;
    }
    Grid *result = is_vertical(move) ? new_grid(longest, lines) : new_grid(lines, longest);
    result->parent = grid;
    result->move = move;
    result->tiles = tiles;
    result->idle_moves = tiles == grid->tiles ? grid->idle_moves + 1 : 0;
    for (int line = 0; line < lines; line++)
        for (int distance = 0; distance < counts[line]; distance++)
            result->cells[cell_index(result, move, line, distance)] = packed[line][distance];
    return result;
}

static long tile_of(Level level) {
    return level ? 1L << level : 0;
}

static long largest_tile(const Grid *grid) {
    Level top = 0;
    for (int i = 0; i < grid->rows * grid->cols; i++)
        if (grid->cells[i] > top)
            top = grid->cells[i];
    return tile_of(top);
}

/* ---- The search ---- */

/* Adds the grid to those seen. Returns 0 if an equal one is there already. */
static int remember(Grid *grid) {
    size_t size = (size_t)grid->rows * grid->cols;
    unsigned hash = grid->cols;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ grid->cells[i]) * 16777619U;
    Grid **chain = &seen[hash % HASH_SIZE];
    for (const Grid *old = *chain; old; old = old->next_with_hash)
        if (old->rows == grid->rows && old->cols == grid->cols && memcmp(old->cells, grid->cells, size) == 0)
            return 0;
    grid->next_with_hash = *chain;
    *chain = grid;
    return 1;
}

/* Smaller grids come first. Tiles can circle for a very long time without merging, so idle grids slip
 * back. */
static void enqueue(Grid *grid) {
    int rank = grid->rows * grid->cols + grid->idle_moves / 4;
    if (rank > MAX_CELLS)
        rank = MAX_CELLS;
    if (queues[rank].first)
        queues[rank].last->next_in_queue = grid;
    else
        queues[rank].first = grid;
    queues[rank].last = grid;
}

/* The oldest of the waiting grids of the lowest rank, or NULL. */
static Grid *dequeue(void) {
    for (int rank = 0; rank <= MAX_CELLS; rank++) {
        Grid *grid = queues[rank].first;
        if (grid) {
            queues[rank].first = grid->next_in_queue;
            return grid;
        }
    }
    return NULL;
}

/* Returns the first grid found that holds the largest tile. */
static const Grid *search(Grid *start) {
    long sum = 0, best_tile = largest_tile(start);
    for (int i = 0; i < start->rows * start->cols; i++)
        sum += tile_of(start->cells[i]);
    const Grid *best = start;
    remember(start);
    for (Grid *grid = start; grid && best_tile > 0 && 2 * best_tile <= sum; grid = dequeue())
        for (Move move = UPWARD; move < MOVES; move++) {
            Grid *child = make_move(grid, move);
            if (!remember(child)) {
                free(child);
                continue;
            }
            enqueue(child);
            if (largest_tile(child) > best_tile) {
                best = child;
                best_tile = largest_tile(child);
            }
        }
    return best;
}

/* ---- Input and output ---- */

/* Returns -1 for a negative number, a word, or the end of the input. A huge number reads as LONG_MAX. */
static long read_number(void) {
    char word[64], *end;
    if (scanf("%63s", word) != 1)
        return -1;
    long number = strtol(word, &end, 10);
    return *end || number < 0 ? -1 : number;
}

/* Returns 0 if a value is missing or is not allowed. */
static int read_cells(Grid *grid) {
    for (int i = 0; i < grid->rows * grid->cols; i++) {
        long tile = read_number();
        if (tile > MAX_INPUT_TILE)
            return 0;
        while (tile_of(grid->cells[i]) < tile)
            grid->cells[i]++;
        if (tile_of(grid->cells[i]) != tile)
            return 0;
        grid->tiles += tile != 0;
    }
    return 1;
}

static void print_moves(const Grid *grid) {
    if (!grid->parent)
        return;
    print_moves(grid->parent);
    puts(move_names[grid->move]);
}

int main(void) {
    long side = read_number();
    if (side > MAX_SIDE) {
        fprintf(stderr, "the side is past the limit of %d\n", MAX_SIDE);
        return 2;
    }
    Grid *start = side < 1 ? NULL : new_grid((int)side, (int)side);
    if (!start || !read_cells(start)) {
        puts("INVALID");
        free(start);
        return 0;
    }
    const Grid *best = search(start);
    print_moves(best);
    printf("%ld\n", largest_tile(best));
    return 0;
}
