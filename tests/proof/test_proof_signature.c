/* The nodes and moves of fixed proofs, with no table and with each kind. They change only when the search
 * does.
 */
#include <math.h>

#include "api/solve.h"
#include "base/random.h"
#include "slide/proof/prover.h"
#include "support/shuffled.h"

typedef struct {
    int rows, cols;
    tilesolve_metric metric;
    uint64_t table_memory; /* 0: no tables */
    uint64_t nodes, moves_hash;
} Signature;

static const Signature signatures[] = {
    {3, 3, TILESOLVE_SINGLE, 0, 1604, 0x77ab1469a02e143f},
    {3, 3, TILESOLVE_MULTI, 0, 17864, 0x677f32ed2a5de867},
    {2, 5, TILESOLVE_SINGLE, 0, 46896, 0x909573ce56acbee9},
    {3, 4, TILESOLVE_SINGLE, 3 << 20, 2381, 0x323dbb3f3414359e},
    {4, 4, TILESOLVE_SINGLE, 8 << 20, 703721, 0xc23554ab663a7d33},
    {3, 4, TILESOLVE_MULTI, 8 << 20, 18834, 0x027f509ce34b114a},
};

static void prove(tilesolve_solver *solver, const tilesolve_board *board, Signature *seen) {
    Attempt attempt;
    Prover prover;
    assert_ok(attempt_begin(&attempt, solver, board, NULL, true, NULL));
    assert_ok(prover_begin(&prover, &attempt, NULL));
    prover.repeatable = !seen->table_memory;
    while (prover_goes_on(&prover))
        assert_ok(prover_step(&prover, INFINITY, NULL));
    assert_true(attempt_is_proved(&attempt));
    seen->nodes += attempt.nodes;
    for (size_t move = 0; move < attempt.best.length; move++)
        seen->moves_hash = mix_bits(seen->moves_hash + attempt.best.moves[move] + 1);
    assert_ok(prover_end(&prover, TILESOLVE_OK));
    attempt_free(&attempt);
}

static void proofs_keep_their_signatures(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        Signature seen = signatures[i];
        seen.nodes = seen.moves_hash = 0;
        tilesolve_solver *solver = tilesolve_new();
        tilesolve_set_metric(solver, seen.metric);
        tilesolve_set_memory(solver, seen.table_memory);
        for (uint64_t seed = 1; seed <= 4; seed++) {
            Shuffled shuffled;
            shuffle_board(&shuffled, seen.rows, seen.cols, seed);
            if (seen.table_memory)
                assert_ok(tilesolve_build_tables(solver, &shuffled.goal, NULL));
            prove(solver, &shuffled.board, &seen);
        }
        tilesolve_free(solver);
        assert_int_equal(seen.nodes, signatures[i].nodes);
        assert_int_equal(seen.moves_hash, signatures[i].moves_hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(proofs_keep_their_signatures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
