/* SPOJ SOLVING: short solutions of up to 200 sliding boards from 3x3 to 10x10, in one second.
 *
 * A beam search runs on the whole board, ranked by a learned value, and as wide as the clock allows. */
#include <stdio.h>
#include <time.h>

#include "beam.h"
#include "lines.h"
#include "weights.h"

enum {
    MILLISECONDS = 850, /* for searching; the rest of the second is the margin */
    MAX_BOARDS = 200,
    PATIENCE = 200 /* depths with no new best rank, after which the beam has stalled */
};

static Board boards[MAX_BOARDS];
static int sides[MAX_BOARDS];

/* The first nodes are free, so that the first estimate of their cost is no wilder than the later ones. */
static double deadline, nodes = 50000;

/* Doubling a board's time gains about the same score at every size, until the answers are nearly optimal. */
static int time_share(int side) {
    return side < 4 ? 1 : side < 5 ? 10 : 24 + side;
}

/* A tile that is not at home costs about four moves more than its distance. */
static int guess_moves_left(const Board *position) {
    int guess = 10;
    for (int cell = 0; cell < CELLS; cell++) {
        int tile = position->tile[cell];
        if (tile && tile < TILES && home[tile] != cell)
            guess += apart[home[tile]][cell] + 8;
    }
    return guess;
}

/* Spreads the board's time over the moves left. Returns 0 when there is no time at all. */
static int affordable_width(void) {
    double now = clock() + 1;
    double width = (deadline - now) * nodes / now / guess_moves_left(layers[depth & 1]);
    return now > CLOCKS_PER_SEC / 1000.0 * MILLISECONDS ? 0
           : width < 8                                  ? 8
           : width > MAX_WIDTH                          ? MAX_WIDTH
                                                        : width;
}

/* Plays to the goal, or else to the best board seen. Stopping at MAX_DEPTH moves leaves place_line room for
 * its worst case within the judge's 10,000. */
static void search(void) {
    start_beam();
    int best_depth = 0, width = 0;
    Candidate best = best_candidate;
    while (best.rank != SOLVED && candidate_count && depth < best_depth + PATIENCE &&
           length + depth < MAX_DEPTH - 1 && (depth % 8 || (width = affordable_width()))) {
        deepen_beam(width);
        nodes += candidate_count / 2.0;
        if (best_candidate.rank < best.rank) {
            best = best_candidate;
            best_depth = depth;
        }
    }
    if (best_depth || best.rank == SOLVED)
        play_path(best_depth, best.link);
}

/* After a stall, the line that holds the focus is placed by hand, and the beam goes on inside it. Returns
 * whether the board was solvable. */
static int solve(int tile) {
    while (tile > 3 && (board.focus = highest_astray(&board, tile))) {
        search();
        for (int focus = highest_astray(&board, tile); focus && tile > 3 && tile >= focus;)
            tile = place_line(tile);
    }
    turn_last_block();
    return !highest_astray(&board, 3);
}

/* Returns the side, or 0 for anything but a board. */
static int read_board(void) {
    int side, number;
    if (scanf("%d", &side) != 1 || side < 2 || side > MAX_SIDE)
        return 0;
    clear_board();
    for (int count = side * side, place = count; place--;) {
        if (scanf("%d", &number) != 1 || number < 0 || number >= count)
            return 0;
        number = number ? count - number : 0;
        int tile = tile_of_place(number / side, number % side);
        if (memchr(board.tile, tile, CELLS))
            return 0;
        put_tile(tile, cell_at(place / side, place % side));
    }
    return side;
}

int main(void) {
    lay_out_weights();
    load_weights(trained_weights);
    int count, shares = 0, good = scanf("%d", &count) == 1 && count <= MAX_BOARDS;
    for (int i = 0; good && i < count; i++) {
        good = sides[i] = read_board();
        boards[i] = board;
        shares += time_share(good);
    }
    if (!good) {
        fputs("bad input\n", stderr);
        return 2;
    }
    for (int i = 0; i < count; i++) {
        double now = clock();
        deadline = now + (CLOCKS_PER_SEC / 1000.0 * MILLISECONDS - now) * time_share(sides[i]) / shares;
        shares -= time_share(sides[i]);
        board = boards[i];
        length = 0;
        if (!solve(sides[i] * sides[i] - 1)) {
            fprintf(stderr, "board %d is not solvable\n", i + 1);
            length = 0;
        }
        printf("%.*s\n", length, moves);
    }
    return 0;
}
