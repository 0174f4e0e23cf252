#include "slide/beam/segment.h"

#include "base/random.h"
#include "slide/beam/box.h"
#include "slide/beam/corner.h"

/* A segment gives up this many moves to end one step nearer to a corner of its box, where a network wants the
 * blank. */
enum { MOVES_PER_CORNER_STEP = 8 };

typedef struct {
    const Puzzle *start;
    const uint8_t *moves; /* the next */
    int row, col;         /* of the blank before it */
} Cutter;

static Piece *take_moves(Cutter *cutter, Pieces *pieces, size_t count) {
    Piece *piece = pieces_add(pieces);
    if (piece)
        path_append(&piece->moves, cutter->moves, count);
    for (; count > 0; count--, cutter->moves++) {
        cutter->row += rows_down(*cutter->moves);
        cutter->col += cols_right(*cutter->moves);
    }
    return piece;
}

/* The puzzle that the piece's moves solve, found by undoing them. */
static void undo_moves(Piece *piece, Box box, int last_row, int last_col) {
    Puzzle *puzzle = &piece->puzzle;
    int blank = box_cell(box, last_row, last_col), cells = box_rows(box) * box_cols(box);
    *puzzle = (Puzzle){box_rows(box), box_cols(box), blank, blank, calloc(cells, sizeof *puzzle->tiles)};
    if (!puzzle->tiles)
        return;
    for (int cell = 0; cell < cells; cell++)
        puzzle->tiles[cell] = (uint16_t)cell;
    for (size_t i = piece->moves.length; i > 0; i--)
        puzzle_move(puzzle, opposite(piece->moves.moves[i - 1]));
}

static int steps_to_corner(Box box, int row, int col) {
    return MIN(row - box.top, box.bottom - 1 - row) + MIN(col - box.left, box.right - 1 - col);
}

static void take_segment(Cutter *cutter, Pieces *pieces, size_t most, int side) {
    Box box = box_of_cell(cutter->row, cutter->col), best_box = box;
    size_t best_count = 0;
    int64_t best_worth = INT64_MIN;
    int row = cutter->row, col = cutter->col;
    for (size_t count = 1; count <= most; count++) {
        box = box_with_cell(box, row += rows_down(cutter->moves[count - 1]),
                            col += cols_right(cutter->moves[count - 1]));
        if (!box_fits(box, side))
            break;
        int64_t worth = (int64_t)count - (int64_t)MOVES_PER_CORNER_STEP * steps_to_corner(box, row, col);
        if (worth > best_worth) {
            best_worth = worth;
            best_count = count;
            best_box = box;
        }
    }
    Piece *piece = take_moves(cutter, pieces, best_count);
    if (piece && piece->moves.length && !piece->moves.failed &&
        MIN(box_rows(best_box), box_cols(best_box)) > 1)
        undo_moves(piece, best_box, cutter->row, cutter->col);
}

void cut_segments(Pieces *pieces, const Puzzle *start, const Path *solution, size_t from, size_t to,
                  int side) {
    Cutter cutter = {start, solution->moves, start->blank / start->cols, start->blank % start->cols};
    take_moves(&cutter, pieces, from);
    while (cutter.moves < solution->moves + to)
        take_segment(&cutter, pieces, solution->moves + to - cutter.moves, side);
    take_moves(&cutter, pieces, solution->length - to);
}

void solve_segments_again(Searcher *searcher, const Network *network, const Puzzle *start, Path *solution,
                          int round, double seconds) {
    uint64_t seed = (uint64_t)round;
    bool backward = round % 2 == 0;
    Puzzle end = *start;
    if (backward) {
        end.blank = start->blank_home;
        path_reverse(solution);
    }
    bool is_one_box = MAX(start->rows, start->cols) <= network->side;
    uint32_t most = is_one_box ? INT32_MAX : (uint32_t)network->cells;
    uint32_t slack = MAX((uint32_t)MIN(solution->length / 2, most) + 1, 1);
    size_t from = random_below(&seed, slack), to = solution->length - is_one_box * random_below(&seed, slack);
    Pieces segments = {0};
    cut_segments(&segments, &end, solution, from, to, network->side);
    /* A slightly different cost of turns keeps the beam from finding the same moves again. */
    int jitter = (int)random_below(&seed, ONE_MOVE / 4) - ONE_MOVE / 8;
    searcher->turn_cost += jitter;
    pieces_solve(&segments, searcher, network, AS_GIVEN, seconds);
    searcher->turn_cost -= jitter;
    solution->length = 0;
    pieces_join(&segments, solution);
    pieces_free(&segments);
    if (backward)
        path_reverse(solution);
}
