/* shorten: a solution that is no longer than a given one. */
#include "commands/commands.h"
#include "io/other_reading.h"
#include "io/results.h"
#include "support/solvers.h"

static Status report_failure(const Input *answers, const Options *options, const BoardEntry *entry,
                             const char *moves, tilesolve_error *error) {
    char option[32];
    if (error->code != TILESOLVE_WRONG_MOVES)
        return report_search_error(entry, error);
    Status status = report_moves_error(answers, options, error);
    if (find_other_reading(options, entry, moves, option, sizeof option))
        complain("note: the moves are right with %s", option);
    return status;
}

static Status shorten_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry,
                            Input *answers) {
    const tilesolve_answer *answer;
    const tilesolve_result *result;
    tilesolve_error error;
    if (read_entry_moves(answers, options, entry, &answer, &error))
        return report_error(answers->name, 0, &error);
    /* A line that says "unsolvable" has nothing to start from. */
    if (answer->moves ? tilesolve_problem_shorten(solver, &entry->problem, answer->moves, &result, &error)
                      : tilesolve_problem_solve(solver, &entry->problem, &result, &error))
        return report_failure(answers, options, entry, answer->moves, &error);
    clear_progress();
    Status status = print_result(stdout, options, entry, result);
    return worse_status(status, flush_output());
}

Status run_shorten(const Options *options) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    BoardStream stream;
    Input answers;
    Status status = board_stream_open_with_answers(&stream, options, &answers);
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&stream));)
        status = worse_status(status, shorten_board(solver, options, entry, &answers));
    tilesolve_free(solver);
    return board_stream_close_with_answers(&stream, &answers, status);
}
