#include "support/solvers.h"

#include "support/files.h"

bool wants_proof(const Options *options) {
    return options->given[OPTION_OPTIMAL] || options->given[OPTION_ALL] || options->given[OPTION_FEWEST] ||
           options->checkpoint;
}

void reset_solver_controls(tilesolve_solver *solver, const Options *options) {
    bool watched = is_terminal(stderr) && terminal_takes_escapes() && options->game == TILESOLVE_GAME_SLIDE;
    tilesolve_set_threads(solver, (uint32_t)options->threads);
    tilesolve_set_memory(solver, options->memory);
    tilesolve_set_stop(solver, was_interrupted, NULL);
    tilesolve_set_progress(solver, show_progress, watched ? "moves" : NULL);
}

tilesolve_solver *make_solver(const Options *options) {
    tilesolve_solver *solver = tilesolve_new();
    if (!solver) {
        complain_no_memory();
        return NULL;
    }
    tilesolve_set_time(solver, options->seconds);
    tilesolve_set_width(solver, (uint32_t)options->width);
    tilesolve_set_optimal(solver, wants_proof(options));
    tilesolve_set_metric(solver, options->metric);
    reset_solver_controls(solver, options);
    char path[PATH_CAPACITY];
    const char *cache = options->command == COMMAND_JUDGE ? NULL : cache_directory(path, sizeof path);
    tilesolve_error error;
    if (!tilesolve_set_cache(solver, cache, &error) &&
        !tilesolve_set_checkpoint(solver, options->checkpoint, &error))
        return solver;
    report_error(NULL, 0, &error);
    tilesolve_free(solver);
    return NULL;
}
