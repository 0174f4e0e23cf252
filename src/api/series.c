#include "api/series.h"

#include <math.h>

#include "api/engines.h"
#include "api/solve.h"
#include "base/error.h"
#include "base/numbers.h"

#define NO_TIME 1e-9 /* 0 would ask for the default */

static void pass_progress_on(const tilesolve_progress *progress, void *context) {
    const Series *series = context;
    if (progress->event != TILESOLVE_IMPROVED)
        effort_report(&series->effort, progress);
}

tilesolve_code series_begin(Series *series, tilesolve_solver *solver, double seconds,
                            tilesolve_error *error) {
    ProofState *proof = proof_state(solver);
    if (!proof)
        return fail_no_memory(error);
    *series = (Series){solver, proof, solver->settings, proof->checkpoint, .effort = {0}};
    series->effort = effort_begin(&series->settings, seconds);
    proof->checkpoint = (Checkpoint){0};
    if (solver->settings.progress)
        tilesolve_set_progress(solver, pass_progress_on, series);
    return TILESOLVE_OK;
}

void series_end(Series *series) {
    series->proof->checkpoint = series->checkpoint;
    series->solver->settings = series->settings;
}

void series_allow(Series *series, double seconds, bool optimal) {
    series->solver->settings.seconds = isfinite(seconds) ? MAX(seconds, NO_TIME) : 0;
    series->solver->settings.optimal = optimal;
}

tilesolve_code series_solve(Series *series, const tilesolve_problem *problem, const char *line,
                            uint64_t lower_bound, const tilesolve_result **result, tilesolve_error *error) {
    Attempt attempt;
    tilesolve_solver *solver = series->solver;
    tilesolve_code code = attempt_begin_problem(&attempt, solver, problem, solver->settings.optimal, error);
    if (!code && line && !attempt_offer_letters(&attempt, line))
        code = fail_no_memory(error);
    attempt.lower_bound = MAX(attempt.lower_bound, lower_bound);
    if (!code && attempt.best_cost != NO_SOLUTION && !attempt_is_proved(&attempt))
        code = schedule_engines(&attempt, error);
    if (!code)
        code = attempt_conclude(&attempt, problem, result, error);
    attempt_free(&attempt);
    return code;
}
