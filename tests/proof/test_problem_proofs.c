/* Proofs for problems, with each kind of bound, against breadth-first search. */
#include <math.h>

#include "api/solve.h"
#include "slide/proof/bound.h"
#include "slide/proof/prover.h"
#include "slide/proof/tables/class_plan.h"
#include "support/testing.h"
#include "support/truth.h"

enum { BOARDS = 2000, MOST_OPEN = 8 };

/* Small limits give a small board several groups, and split its classes. */
static const double WORK_LIMITS[] = {400, 1500, 6000, 1e6};

typedef enum { NO_TABLES, SUMS, GREATEST, KINDS } Kind;

typedef struct {
    int proofs[KINDS], perimeters, split_classes;
} Coverage;

/* The solver's own choice for such a board would be one exact table. */
static bool load_tables(TableSet *table_set, Counting counting, double most_work, Effort *effort) {
    Plan plan;
    plan_level(&plan, &table_set->goal, 0);
    if (!plan_class_tables(&plan, &table_set->goal, counting, most_work))
        return false;
    table_set->plan = plan;
    table_set->level = 1;
    table_set->refused_level = 0;
    Build build = build_begin(effort, "", UINT64_MAX);
    assert_ok(obtain_tables(&plan, table_set->tables, &(Cache){0}, &build));
    return true;
}

static bool load_tables_toward_start(Prover *prover, double most_work) {
    Attempt *attempt = prover->attempt;
    Heuristic forward = {&attempt->puzzle, attempt->problem, .metric = attempt->metric};
    TableSet *table_set = backward_tables(&prover->proof->backward, &forward, prover->table_set);
    return load_tables(table_set, COUNT_OWN_MOVES, most_work, &attempt->effort) && table_set->plan.two_ended;
}

typedef struct {
    const tilesolve_problem *problem;
    const Attempt *attempt;
    uint64_t count;
} Listed;

static bool check_solution(const uint8_t *moves, size_t count, void *context) {
    Listed *listed = context;
    char letters[256];
    assert_true(count < sizeof letters);
    spell_moves(&listed->attempt->orientation, moves, count, letters);
    assert_true(moves_reach_goal(&listed->problem->board, &listed->problem->goal, letters));
    assert_int_equal(moves_cost(moves, count, listed->attempt->metric), listed->attempt->best_cost);
    listed->count++;
    return true;
}

static void run_prover(Prover *prover) {
    while (prover_goes_on(prover))
        assert_ok(prover_step(prover, INFINITY, NULL));
}

/* Starts from no bound, and no solution but the empty one, so that the prover must find both. */
static void check_proof(Prover *prover, const tilesolve_problem *problem, Truth truth) {
    Attempt *attempt = prover->attempt;
    attempt->best_cost = attempt->best_cost ? NO_SOLUTION : 0;
    attempt->lower_bound = 0;
    while (prover_goes_on(prover)) {
        assert_ok(prover_step(prover, INFINITY, NULL));
        assert_in_range(attempt->lower_bound, 0, truth.length);
    }
    assert_int_equal(attempt->best_cost, truth.length);
    Listed listed = {problem, attempt, 0};
    prover_start_listing(prover, true, check_solution, &listed);
    run_prover(prover);
    assert_true(prover_listed_all(prover));
    assert_int_equal(listed.count, truth.solutions);
}

static void check_kind(const tilesolve_problem *problem, tilesolve_metric metric, Truth truth, Kind kind,
                       int variant, Coverage *coverage) {
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_metric(solver, metric);
    Attempt attempt;
    Prover prover;
    assert_ok(attempt_begin_problem(&attempt, solver, problem, true, NULL));
    assert_ok(prover_begin(&prover, &attempt, NULL));
    Counting counting = kind == SUMS                ? COUNT_OWN_MOVES
                        : metric == TILESOLVE_MULTI ? COUNT_SLIDES
                                                    : COUNT_ALL_MOVES;
    double most_work = WORK_LIMITS[variant % COUNT_OF(WORK_LIMITS)];
    if (attempt.problem &&
        (kind == NO_TABLES || load_tables(prover.table_set, counting, most_work, &attempt.effort))) {
        const Plan *plan = &prover.table_set->plan;
        coverage->proofs[kind]++;
        coverage->split_classes += kind == SUMS && !plan->two_ended && !attempt.problem->free_cells;
        bool both_ends = plan->two_ended && variant % 3 && load_tables_toward_start(&prover, most_work);
        check_proof(&prover, problem, truth);
        coverage->perimeters += both_ends && prover.heuristic.perimeter && prover.proof->backward.nodes > 1;
    }
    assert_ok(prover_end(&prover, TILESOLVE_OK));
    attempt_free(&attempt);
    tilesolve_free(solver);
}

static void every_bound_gives_the_true_solutions(void **state) {
    (void)state;
    Coverage coverage = {0};
    uint64_t seed = 1;
    for (int board = 0; board < BOARDS; board++) {
        SmallProblem small;
        random_problem(&small, MOST_OPEN, &seed);
        for (tilesolve_metric metric = TILESOLVE_SINGLE; metric <= TILESOLVE_MULTI; metric++) {
            Truth truth = true_solution(&small.problem, metric);
            for (Kind kind = NO_TABLES; kind < KINDS && truth.length != NO_TRUE_SOLUTION; kind++)
                if (kind != SUMS || metric == TILESOLVE_SINGLE)
                    check_kind(&small.problem, metric, truth, kind, board, &coverage);
        }
    }
    for (Kind kind = NO_TABLES; kind < KINDS; kind++)
        assert_true(coverage.proofs[kind] > BOARDS / 4);
    assert_true(coverage.perimeters > BOARDS / 20 && coverage.split_classes > BOARDS / 200);
}

static bool count_solution(const tilesolve_result *solution, void *context) {
    (void)solution;
    ++*(uint64_t *)context;
    return true;
}

static void check_calls(tilesolve_solver *solver, const tilesolve_problem *problem, Truth truth) {
    const tilesolve_result *result;
    uint64_t count = 0;
    bool complete;
    assert_ok(tilesolve_problem_solve_all(solver, problem, count_solution, &count, &result, &complete, NULL));
    assert_true(complete && result->status == TILESOLVE_OPTIMAL);
    assert_int_equal(result->length, truth.length);
    assert_int_equal(count, truth.solutions);
    Attempt attempt;
    assert_ok(attempt_begin_problem(&attempt, solver, problem, true, NULL));
    assert_ok(proof_bound_at_hand(&attempt, NULL));
    assert_in_range(attempt.lower_bound, 0, truth.length);
    attempt_free(&attempt);
}

/* One solver takes them all, so that a goal also meets the tables that others left. */
static void the_public_calls_agree_on_larger_boards(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t seed = 2;
    for (int board = 0; board < BOARDS / 10; board++) {
        SmallProblem small;
        random_problem(&small, MOST_OPEN + 1, &seed);
        tilesolve_metric metric = board % 2 ? TILESOLVE_MULTI : TILESOLVE_SINGLE;
        tilesolve_set_metric(solver, metric);
        Truth truth = true_solution(&small.problem, metric);
        if (truth.length != NO_TRUE_SOLUTION)
            check_calls(solver, &small.problem, truth);
    }
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_bound_gives_the_true_solutions),
                                       cmocka_unit_test(the_public_calls_agree_on_larger_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
