/* The schedule, against made-up engines that take exactly the time that they are given, or need. */
#include <math.h>

#include "api/schedule.h"
#include "support/testing.h"

typedef struct {
    double proof_needs; /* seconds */
    double beam_seconds, proof_seconds, last_step_seconds;
    Engine last_engine;
    int timed_beams, fixed_beams;
} Run;

/* An iteration takes five times as long as all those before it. */
static double iteration_seconds(const Run *run) {
    return fmin(5 * run->proof_seconds + 1e-6, run->proof_needs - run->proof_seconds);
}

static Run simulate(Situation situation, double proof_needs) {
    Run run = {.proof_needs = proof_needs};
    situation.left = situation.total;
    for (int steps = 0; situation.stage != STAGE_END; steps++) {
        assert_true(steps < 200);
        situation.proved = run.proof_seconds >= proof_needs;
        situation.proof_goes_on = !situation.proved && situation.left > 0;
        situation.has_forecast = run.proof_seconds > 0;
        situation.iteration_seconds = needs_forecasts(&situation) ? iteration_seconds(&run) : NAN;
        situation.proof_seconds = needs_forecasts(&situation) ? proof_needs - run.proof_seconds : NAN;
        Step step = next_step(&situation);
        assert_true(step.stage >= situation.stage);
        situation.stage = step.stage;
        if (step.engine == NO_ENGINE)
            continue;
        assert_true(step.seconds > 0 && step.seconds <= situation.left);
        double taken =
            step.engine == BEAM ? step.seconds : fmin(step.seconds, iteration_seconds(&run) + 1e-9);
        *(step.engine == BEAM ? &run.beam_seconds : &run.proof_seconds) += taken;
        if (step.engine == BEAM) {
            situation.last_beam = taken;
            ++*(step.width ? &run.fixed_beams : &run.timed_beams);
        }
        situation.stage_nodes += step.engine == BEAM ? 0 : 100;
        situation.left -= isinf(taken) ? 0 : taken;
        run.last_engine = step.engine;
        run.last_step_seconds = taken;
    }
    return run;
}

static void no_step_passes_the_deadline_and_no_time_is_left_unused(void **state) {
    (void)state;
    static const int sizes[] = {6, 16, 25, 10000};
    for (int size = 0; size < 4; size++)
        for (int power = -5; power <= 3; power++) {
            double total = pow(10, power);
            Run run = simulate((Situation){.cells = sizes[size], .total = total}, 1e9);
            assert_true(fabs(run.beam_seconds + run.proof_seconds - total) < 1e-9 * total);
            run = simulate((Situation){.cells = sizes[size], .total = total, .optimal = true}, 1e9);
            assert_true(fabs(run.beam_seconds + run.proof_seconds - total) < 1e-9 * total);
        }
}

static void a_hopeless_proof_leaves_the_time_to_the_beam(void **state) {
    (void)state;
    Run run = simulate((Situation){.cells = 100, .total = 1}, 1e9);
    assert_true(run.last_engine == BEAM && run.last_step_seconds > 0.98);
}

static void a_proof_in_sight_ends_the_attempt_early(void **state) {
    (void)state;
    Run run = simulate((Situation){.cells = 25, .total = 1}, 0.2);
    assert_true(run.proof_seconds >= 0.2 && run.beam_seconds < 0.05);
}

static void the_reserve_goes_to_a_proof_only_if_it_would_finish(void **state) {
    (void)state;
    Situation situation = {.cells = 16, .total = 1, .optimal = true};
    assert_true(simulate(situation, 0.9).proof_seconds >= 0.9);
    Run run = simulate(situation, 2);
    assert_true(run.last_engine == BEAM && fabs(run.last_step_seconds - 0.2) < 1e-9);
}

static void a_repeatable_proof_gives_its_beams_widths(void **state) {
    (void)state;
    Run run = simulate((Situation){.cells = 25, .total = INFINITY, .optimal = true, .repeatable = true}, 100);
    assert_true(run.fixed_beams > 2 && run.timed_beams == 0 && run.beam_seconds < 15);
}

static void a_fixed_width_runs_one_beam(void **state) {
    (void)state;
    for (int optimal = 0; optimal < 2; optimal++) {
        Run run = simulate((Situation){.cells = 25, .total = INFINITY, .optimal = optimal, .width = 10}, 100);
        assert_true(run.fixed_beams == 1 && run.timed_beams == 0);
        assert_int_equal(run.proof_seconds >= 100, optimal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_passes_the_deadline_and_no_time_is_left_unused),
        cmocka_unit_test(a_hopeless_proof_leaves_the_time_to_the_beam),
        cmocka_unit_test(a_proof_in_sight_ends_the_attempt_early),
        cmocka_unit_test(the_reserve_goes_to_a_proof_only_if_it_would_finish),
        cmocka_unit_test(a_repeatable_proof_gives_its_beams_widths),
        cmocka_unit_test(a_fixed_width_runs_one_beam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
