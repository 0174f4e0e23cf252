#include "games.h"

#include <math.h>

#include "base/random.h"

static void start_solved(Game *game, int rows, int cols) {
    game->puzzle = (Puzzle){rows, cols, rows * cols - 1, rows * cols - 1, game->tiles};
    for (int cell = 0; cell < rows * cols; cell++)
        game->tiles[cell] = (uint16_t)cell;
    game->lowest_distance = INT16_MAX;
    game->moves_since_lowest = 0;
    game->recent_error = 0;
}

void game_start_uniform(Game *game, int rows, int cols, uint64_t *seed) {
    uint32_t cells[MAX_NETWORK_CELLS];
    start_solved(game, rows, cols);
    tilesolve_make_goal(TILESOLVE_BLANK_LAST, rows, cols, cells, NULL);
    tilesolve_shuffle(&(tilesolve_board){rows, cols, cells}, seed, cells, NULL);
    for (int cell = 0; cell < rows * cols; cell++) {
        game->tiles[cell] = (uint16_t)((cells[cell] ? (int)cells[cell] : rows * cols) - 1);
        if (!cells[cell])
            game->puzzle.blank = cell;
    }
}

/* The length is log-uniform, up to about what mixes the board. */
static void start_by_walk(Game *game, int side, uint64_t *seed) {
    start_solved(game, side, side);
    int length = 2 + (int)pow(pow(side, 4) / 2, random_fraction(seed));
    for (int last = NO_DIRECTION; length > 0; length--) {
        int direction = (int)(random_next(seed) % DIRECTIONS);
        if (direction != opposite(last) && neighbour_cell(side, side, game->puzzle.blank, direction) >= 0)
            puzzle_move(&game->puzzle, last = direction);
    }
}

void game_start_mixed(Game *game, int side, uint64_t *seed) {
    do {
        double kind = random_fraction(seed);
        if (kind < 0.35) {
            game_start_uniform(game, side, side, seed);
        } else if (kind < 0.65) {
            int rows = 2 + (int)random_below(seed, side - 1), cols = 2 + (int)random_below(seed, side - 1);
            game_start_uniform(game, rows, cols, seed);
        } else {
            start_by_walk(game, side, seed);
        }
    } while (!puzzle_manhattan(&game->puzzle));
}

void game_take_detour(Game *game, uint64_t *seed) {
    Puzzle *puzzle = &game->puzzle;
    int target = (int)random_below(seed, puzzle_cells(puzzle)), cols = puzzle->cols;
    while (puzzle->blank != target || !puzzle_manhattan(puzzle)) {
        int direction = (int)(random_next(seed) % DIRECTIONS);
        int next = neighbour_cell(puzzle->rows, cols, puzzle->blank, direction);
        /* The walk has solved the board, which has nothing to teach. */
        if (puzzle->blank == target)
            target = 0;
        else if (next >= 0 && cell_distance(cols, next, target) < cell_distance(cols, puzzle->blank, target))
            puzzle_move(puzzle, direction);
    }
    game->lowest_distance = INT16_MAX;
}
