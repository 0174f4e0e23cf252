#include "commands/shuffler.h"

#include <time.h>
#include <unistd.h>

#include "support/solvers.h"

static uint64_t fresh_seed(void) {
    uint64_t seed;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)time(NULL) << 20 ^ (uint64_t)getpid();
}

Status shuffler_open(Shuffler *shuffler, const Options *options, Size size) {
    shuffler->options = options;
    shuffler->solver = NULL;
    shuffler->seed = options->given[OPTION_SEED] ? options->seed : fresh_seed();
    shuffler->board = (tilesolve_board){size.rows, size.cols, shuffler->cells};
    tilesolve_error error;
    if (goal_read(&shuffler->goal, options))
        return STATUS_BAD_INPUT;
    if (options->game == TILESOLVE_GAME_SLIDE && goal_fit(&shuffler->goal, size, &error))
        return report_error(NULL, 0, &error);
    if (options->given[OPTION_DISTANCE] && !(shuffler->solver = make_solver(options)))
        return STATUS_BAD_INPUT;
    return STATUS_OK;
}

Status shuffler_next(Shuffler *shuffler) {
    const tilesolve_board *goal = &shuffler->goal.board;
    tilesolve_error error;
    tilesolve_code code;
    if (shuffler->options->game == TILESOLVE_GAME_MERGE)
        code = tilesolve_merge_shuffle(shuffler->board.rows, shuffler->board.cols, &shuffler->seed,
                                       shuffler->cells, &error);
    else if (shuffler->solver)
        code = tilesolve_shuffle_at_distance(shuffler->solver, goal, (uint32_t)shuffler->options->distance,
                                             &shuffler->seed, shuffler->cells, &error);
    else
        code = tilesolve_shuffle(goal, &shuffler->seed, shuffler->cells, &error);
    clear_progress();
    return code ? report_error(NULL, 0, &error) : STATUS_OK;
}

void shuffler_close(Shuffler *shuffler) {
    tilesolve_free(shuffler->solver);
}
