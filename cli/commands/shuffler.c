#include "commands/shuffler.h"

#include <inttypes.h>

#include "io/notation.h"
#include "support/solvers.h"

Status goal_open_for_size(Goal *goal, const Options *options, Size size) {
    Options sized = *options;
    sized.size = size;
    tilesolve_error error;
    if (goal_read(goal, &sized))
        return STATUS_BAD_INPUT;
    if (options->game == TILESOLVE_GAME_SLIDE && goal_fit(goal, size, &error))
        return report_error(NULL, 0, &error);
    return STATUS_OK;
}

void begin_board_object(FILE *out, const BoardEntry *entry, const tilesolve_board *board) {
    fprintf(out, "{\"board\":%" PRIu64 ",\"rows\":%d,\"cols\":%d,\"cells\":", entry->number, board->rows,
            board->cols);
    print_json_board(out, entry, board);
}

static tilesolve_scramble_request make_request(const Options *options) {
    tilesolve_scramble_request request = {.unique = options->given[OPTION_UNIQUE],
                                          .labelled = options->given[OPTION_LABEL],
                                          .label = options->label};
    if (options->given[OPTION_WALK]) {
        request.kind = TILESOLVE_SCRAMBLE_WALK;
        request.moves = (uint32_t)options->walk;
    } else if (options->given[OPTION_DISTANCE]) {
        request.kind = options->distance_is_range ? TILESOLVE_SCRAMBLE_RANGE : TILESOLVE_SCRAMBLE_DISTANCE;
        request.moves = (uint32_t)options->distance;
        request.most_moves = (uint32_t)options->most_distance;
    }
    return request;
}

static void suggest_walk(const Options *options) {
    complain("--walk %" PRIu64 " makes boards at once, though they may be nearer", options->distance);
}

static Status report_failure(const Shuffler *shuffler, const tilesolve_error *error) {
    const Options *options = shuffler->options;
    if (!options->given[OPTION_DISTANCE] || error->code != TILESOLVE_STOPPED || was_interrupted(NULL))
        return report_error(NULL, 0, error);
    complain("%s; --time allows longer", error->message);
    suggest_walk(options);
    if (!options->distance_is_range && shuffler->board.rows * shuffler->board.cols > 16)
        complain("on a large board, a range such as --distance %" PRIu64 "-%" PRIu64 " may be much quicker",
                 options->distance, options->distance);
    return STATUS_UNPROVED;
}

Status shuffler_open(Shuffler *shuffler, const Options *options, Size size) {
    shuffler->options = options;
    shuffler->solver = NULL;
    shuffler->scrambler = NULL;
    shuffler->seed = options->given[OPTION_SEED] ? options->seed : random_seed();
    shuffler->board = (tilesolve_board){size.rows, size.cols, shuffler->cells};
    Status status = goal_open_for_size(&shuffler->goal, options, size);
    if (status || options->game == TILESOLVE_GAME_MERGE)
        return status;
    if (!(shuffler->solver = make_solver(options)))
        return STATUS_BAD_INPUT;
    tilesolve_scramble_request request = make_request(options);
    tilesolve_error error;
    if (!tilesolve_scrambler_new(shuffler->solver, &shuffler->goal.problem, &request, &shuffler->scrambler,
                                 &error))
        return STATUS_OK;
    status = report_error(NULL, 0, &error);
    if (error.code == TILESOLVE_TOO_LARGE && options->given[OPTION_DISTANCE])
        suggest_walk(options);
    return status;
}

Status shuffler_next(Shuffler *shuffler) {
    tilesolve_error error;
    tilesolve_code code = shuffler->scrambler
                              ? tilesolve_scramble(shuffler->scrambler, &shuffler->seed, shuffler->cells,
                                                   &shuffler->distance, &error)
                              : tilesolve_merge_shuffle(shuffler->board.rows, shuffler->board.cols,
                                                        &shuffler->seed, shuffler->cells, &error);
    clear_progress();
    if (code)
        fflush(stdout); /* so that the message follows the boards */
    return code ? report_failure(shuffler, &error) : STATUS_OK;
}

void shuffler_close(Shuffler *shuffler) {
    tilesolve_scrambler_free(shuffler->scrambler);
    tilesolve_free(shuffler->solver);
    goal_close(&shuffler->goal);
}
