/* The roam and the blocks. Effort is by width, so nothing here is timed. */
#include <string.h>

#include "os/aligned.h"
#include "slide/beam/large/bands.h"
#include "slide/beam/large/potential.h"
#include "slide/model/matching.h"
#include "support/puzzles.h"

/* The longest walks leave tiles far outside their blocks. */
static void blocks_solve_any_board(void **state) {
    (void)state;
    int32_t *costs = calloc(MOST_MATCHED * MOST_MATCHED, sizeof *costs);
    uint64_t seed = 1;
    for (int trial = 0; trial < 600; trial++) {
        int rows = 2 + (int)random_below(&seed, 24), cols = 2 + (int)random_below(&seed, 24);
        Puzzle puzzle = walked_puzzle(rows, cols, false, 1 + (1 << random_below(&seed, 17)), &seed, NULL),
               planned;
        BandLayout layout = {.side = 4 + (int)random_below(&seed, 13),
                             .goals = {trial % 5, 1 + trial % 7, costs}};
        layout.overlap = 2 + (int)random_below(&seed, layout.side - 2);
        Pieces pieces = {0};
        Path path = {0};
        assert_true(puzzle_copy(&planned, &puzzle));
        plan_bands(&pieces, &planned, &layout);
        for (size_t i = 0; i < pieces.count; i++)
            assert_true(MAX(pieces.pieces[i].puzzle.rows, pieces.pieces[i].puzzle.cols) <= layout.side);
        solve_pieces_by_lines(&pieces, 0, &path);
        assert_path_solves(&puzzle, &path);
        puzzle_free(&puzzle);
        puzzle_free(&planned);
        path_free(&path);
    }
    free(costs);
}

static int32_t net_outflow(const Potential *potential, const Field *field, int row, int col) {
    int32_t sum = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (neighbour_cell(field->rows, field->cols, row * field->cols + col, direction) < 0)
            continue;
        int down = rows_down(direction), right = cols_right(direction);
        Offset here = *offset_at(field, row, col), there = *offset_at(field, row + down, col + right);
        sum += ONE_SQUARE * (down * (here.down + there.down) + right * (here.right + there.right)) +
               *potential_at(potential, row + down, col + right) - *potential_at(potential, row, col);
    }
    return sum;
}

static void with_the_potential_no_cell_is_a_sink(void **state) {
    (void)state;
    enum { ROOM = 1 << 18 };
    uint64_t seed = 2;
    for (int trial = 0; trial < 12; trial++) {
        int rows = 2 + (int)random_below(&seed, 20), cols = 2 + (int)random_below(&seed, 40);
        Puzzle puzzle = walked_puzzle(rows, cols, false, 20000, &seed, NULL);
        Arena arena = {.memory = memset(aligned_allocate(64, ROOM), 0, ROOM)};
        Field field, inverse;
        Potential potential;
        field_lay_out(&field, rows, cols, &arena);
        field_lay_out(&inverse, rows, cols, &arena);
        potential_lay_out(&potential, rows, cols, &arena);
        field_load(&field, &inverse, &puzzle);
        potential_relax(&potential, &field, 1000);
        for (int cell = 0; cell < rows * cols; cell++)
            assert_true(abs(net_outflow(&potential, &field, cell / cols, cell % cols)) < ONE_SQUARE / 8);
        aligned_free(arena.memory);
        puzzle_free(&puzzle);
    }
}

static const tilesolve_result *solve_puzzle(tilesolve_solver *solver, const Puzzle *puzzle) {
    uint32_t *cells = calloc(puzzle_cells(puzzle), sizeof *cells);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        cells[cell] = cell == puzzle->blank ? 0 : puzzle->tiles[cell] + 1;
    const tilesolve_result *result;
    assert_ok(
        tilesolve_solve(solver, &(tilesolve_board){puzzle->rows, puzzle->cols, cells}, NULL, &result, NULL));
    free(cells);
    return result;
}

/* Placing tiles one by one takes over three times the Manhattan distance on each of these. */
static void lengths_stay_near_the_manhattan_distance(void **state) {
    (void)state;
    static const struct {
        int rows, cols, walk, percent;
    } cases[] = {{17, 17, 300000, 165}, {30, 30, 1000000, 155}, {3, 60, 1000000, 250}, {50, 50, 1000, 250}};
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 16);
    uint64_t seed = 3;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = walked_puzzle(cases[i].rows, cases[i].cols, false, cases[i].walk, &seed, NULL);
        assert_in_range(100 * solve_puzzle(solver, &puzzle)->length / puzzle_manhattan(&puzzle), 100,
                        cases[i].percent);
        puzzle_free(&puzzle);
    }
    tilesolve_free(solver);
}

static void a_scrambled_corner_of_a_giant_board_is_a_small_puzzle(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_width(solver, 64);
    uint64_t seed = 4;
    Path solution = {0};
    Puzzle small = walked_puzzle(6, 6, false, 2000, &seed, &solution),
           giant = walked_puzzle(100, 100, false, 0, &seed, NULL);
    path_reverse(&solution);
    puzzle_play(&giant, solution.moves, solution.length);
    uint64_t length = solve_puzzle(solver, &small)->length;
    assert_true(solve_puzzle(solver, &giant)->length < length * 5 / 4);
    puzzle_free(&small);
    puzzle_free(&giant);
    path_free(&solution);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_solve_any_board),
        cmocka_unit_test(with_the_potential_no_cell_is_a_sink),
        cmocka_unit_test(lengths_stay_near_the_manhattan_distance),
        cmocka_unit_test(a_scrambled_corner_of_a_giant_board_is_a_small_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
