#include "support/proving.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "slide/proof/proof_state.h"
#include "support/testing.h"
#include "support/truth.h"

void pose_problem(Problem *problem, int rows, int cols, int blank_home) {
    for (int cell = 0; cell < rows * cols; cell++)
        problem->cells[cell] = problem->goal_cells[cell] =
            cell == blank_home ? 0 : cell + (cell < blank_home);
    problem->board = (tilesolve_board){rows, cols, problem->cells};
    problem->goal = (tilesolve_board){rows, cols, problem->goal_cells};
}

void walk_problem(Problem *problem, int steps, uint64_t *seed) {
    memcpy(problem->cells, problem->goal_cells, sizeof problem->cells);
    for (int last = NO_DIRECTION; steps;) {
        int direction = (int)random_below(seed, DIRECTIONS);
        const char move[] = {MOVE_LETTERS[direction], '\0'};
        if (opposite(direction) != last && !tilesolve_apply(&problem->board, move, problem->cells, NULL)) {
            last = direction;
            steps--;
        }
    }
}

tilesolve_solver *solver_at_level(const Problem *problem, tilesolve_metric metric, int level, int threads) {
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_optimal(solver, true);
    tilesolve_set_metric(solver, metric);
    tilesolve_set_threads(solver, threads);
    Puzzle puzzle;
    assert_ok(puzzle_from_board(&puzzle, NULL, &problem->goal, &problem->goal, NULL));
    ProofStore *store = proof_store(solver);
    Kit *kit = store_take_kit(store, &puzzle, metric);
    puzzle_free(&puzzle);
    if (!kit_quote(kit, &store->cache, level)->exists) {
        tilesolve_free(solver);
        return NULL;
    }
    Effort effort = effort_begin(&solver->settings, INFINITY);
    assert_ok(store_equip(store, level, &effort));
    kit->refused_level = 0;
    return solver;
}

const tilesolve_result *prove(tilesolve_solver *solver, const Problem *problem) {
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &problem->board, &problem->goal, &result, NULL));
    assert_int_equal(result->status, TILESOLVE_OPTIMAL);
    assert_true(moves_reach_goal(&problem->board, &problem->goal, result->moves));
    return result;
}

uint64_t digest_of_moves(const char *moves) {
    uint64_t digest = 1;
    for (; *moves; moves++)
        digest = mix_bits(digest + (uint8_t)*moves);
    return digest;
}

typedef struct {
    uint64_t count, digest;
} Listed;

static bool add_solution(const tilesolve_result *solution, void *context) {
    Listed *listed = context;
    listed->count++;
    listed->digest += digest_of_moves(solution->moves);
    return true;
}

uint64_t list_solutions(tilesolve_solver *solver, const Problem *problem, uint64_t *digest) {
    Listed listed = {0};
    const tilesolve_result *result;
    bool complete;
    assert_ok(tilesolve_solve_all(solver, &problem->board, &problem->goal, add_solution, &listed, &result,
                                  &complete, NULL));
    assert_true(complete);
    *digest = listed.digest;
    return listed.count;
}
