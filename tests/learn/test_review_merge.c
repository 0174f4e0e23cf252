/* Reviews of merge games, against brute force. */
#include <string.h>

#include "base/random.h"
#include "support/merge_truth.h"
#include "support/testing.h"
#include "tilesolve.h"

enum { CELLS = 9, MOVES = 8 };

static uint64_t tile_after(const tilesolve_board *board, tilesolve_rule rule, const char *moves) {
    uint32_t cells[CELLS], largest = 0;
    assert_ok(tilesolve_merge_apply(board, rule, moves, cells, NULL));
    for (int cell = 0; cell < CELLS; cell++)
        largest = cells[cell] > largest ? cells[cell] : largest;
    return largest;
}

/* Returns the number of losses. */
static size_t check_game(tilesolve_solver *solver, uint32_t *cells, tilesolve_rule rule, uint32_t limit,
                         const char *moves) {
    tilesolve_board board = {3, 3, cells};
    const tilesolve_merge_review_result *result;
    assert_ok(tilesolve_merge_review(solver, &board, rule, limit, moves, &result, NULL));
    uint64_t before = true_merge(&board, rule, limit).value;
    assert_true(result->status == TILESOLVE_OPTIMAL && result->best == before);
    assert_int_equal(tile_after(&board, rule, result->moves), before);
    assert_int_equal(tile_after(&board, rule, moves), result->value);
    const tilesolve_loss *loss = result->losses, *end = loss + result->loss_count;
    for (uint64_t move = 1; move <= MOVES; move++) {
        bool named = loss < end && loss->move == move;
        if (named)
            assert_true(tile_after(&board, rule, loss->line) == before && strlen(loss->line) <= limit);
        assert_ok(tilesolve_merge_apply(&board, rule, (char[]){moves[move - 1], '\0'}, cells, NULL));
        limit -= limit != TILESOLVE_ANY_MOVES;
        uint64_t after = true_merge(&board, rule, limit).value;
        assert_int_equal(named ? loss->cost : 0, before - after);
        assert_true(!named || (loss->proved && *loss->played == moves[move - 1]));
        loss += named;
        before = after;
    }
    assert_ptr_equal(loss, end);
    assert_int_equal(result->reachable, before);
    assert_int_equal(tile_after(&board, rule, result->finish), before);
    return result->loss_count;
}

static void seeded_games(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_optimal(solver, true);
    uint64_t seed = 1;
    size_t losses = 0;
    for (int round = 0; round < 400; round++) {
        uint32_t cells[CELLS];
        char moves[MOVES + 1] = "";
        for (int cell = 0; cell < CELLS; cell++)
            cells[cell] = 1U << random_below(&seed, 6) & ~1U;
        for (int move = 0; move < MOVES; move++)
            moves[move] = "UDLR"[random_below(&seed, 4)];
        losses +=
            check_game(solver, cells, round % 2, round % 4 < 2 ? TILESOLVE_ANY_MOVES : MOVES + 1, moves);
    }
    assert_true(losses > 50);
    tilesolve_free(solver);
}

static void bad_games_are_refused(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_board board = {2, 2, (uint32_t[]){2, 2, 4, 8}};
    const tilesolve_merge_review_result *result;
    assert_int_equal(tilesolve_merge_review(solver, &board, TILESOLVE_CASCADE, 2, "LUL", &result, NULL),
                     TILESOLVE_WRONG_MOVES);
    assert_int_equal(tilesolve_merge_review(solver, &board, TILESOLVE_CASCADE, 9, "L?", &result, NULL),
                     TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_merge_review(solver, NULL, TILESOLVE_CASCADE, 9, "L", &result, NULL),
                     TILESOLVE_BAD_INPUT);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeded_games),
                                       cmocka_unit_test(bad_games_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
