/* A puzzle may be looked at in any view, and a solution cut anywhere: the moves must still reach the goal. */
#include "base/random.h"
#include "slide/beam/corner.h"
#include "slide/beam/lines.h"
#include "slide/beam/segment.h"
#include "support/puzzles.h"

static void every_view_gives_a_solution(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 400; trial++) {
        Puzzle puzzle = walked_puzzle(2 + (int)random_below(&seed, 8), 2 + (int)random_below(&seed, 8), true,
                                      500, &seed, NULL);
        Cornered cornered;
        Path path = {0};
        assert_true(corner_puzzle(&cornered, &puzzle, trial % VIEWS));
        assert_int_equal(cornered.puzzle.blank_home, puzzle_cells(&puzzle) - 1);
        assert_true(cornered.way_home_length <= puzzle.rows / 2 + puzzle.cols / 2);
        solve_by_lines(&cornered.puzzle, &path);
        uncorner_path(&cornered, &path);
        assert_path_solves(&puzzle, &path);
        puzzle_free(&cornered.puzzle);
        puzzle_free(&puzzle);
        path_free(&path);
    }
}

static void segments_solved_afresh_join_into_a_solution(void **state) {
    (void)state;
    uint64_t seed = 2;
    size_t segments = 0;
    for (int trial = 0; trial < 200; trial++) {
        Path solution = {0}, joined = {0};
        Puzzle puzzle = walked_puzzle(2 + (int)random_below(&seed, 20), 2 + (int)random_below(&seed, 20),
                                      true, 300, &seed, &solution);
        int side = 4 + (int)random_below(&seed, 8);
        size_t from = random_below(&seed, 150), to = 300 - random_below(&seed, 150);
        Pieces pieces = {0};
        cut_segments(&pieces, &puzzle, &solution, from, to, side);
        for (Piece *piece = pieces.pieces; piece < pieces.pieces + pieces.count; piece++) {
            if (!piece->puzzle.tiles)
                continue;
            assert_true(piece->puzzle.rows <= side && piece->puzzle.cols <= side);
            assert_path_solves(&piece->puzzle, &piece->moves);
            piece->moves.length = 0;
            segments++;
        }
        solve_pieces_by_lines(&pieces, trial % VIEWS, &joined);
        assert_path_solves(&puzzle, &joined);
        puzzle_free(&puzzle);
        path_free(&solution);
        path_free(&joined);
    }
    assert_true(segments > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_gives_a_solution),
        cmocka_unit_test(segments_solved_afresh_join_into_a_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
