/* shorten: a solution that is no longer than a given one. */
#include "commands/commands.h"
#include "io/results.h"
#include "support/solvers.h"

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
        return report_error(answers->name, tilesolve_reader_line(answers->reader), &error);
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
