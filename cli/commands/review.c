/* review: where a game lost moves, or its largest tile. */
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/review_report.h"
#include "io/other_reading.h"
#include "io/unsolvable.h"
#include "support/solvers.h"

static tilesolve_code review_slides(tilesolve_solver *solver, Report *report, tilesolve_error *error) {
    tilesolve_code code =
        tilesolve_review(solver, &report->entry->problem, report->game, &report->slide, error);
    if (code)
        return code;
    report->status = report->slide->status;
    report->losses = report->slide->losses;
    report->loss_count = report->slide->loss_count;
    report->finish = report->slide->finish;
    report->best = report->slide->moves;
    return TILESOLVE_OK;
}

static tilesolve_code review_merges(tilesolve_solver *solver, Report *report, tilesolve_error *error) {
    const Options *options = report->options;
    tilesolve_code code =
        tilesolve_merge_review(solver, &report->entry->board, options->rule, (uint32_t)options->max_moves,
                               report->game, &report->merge, error);
    if (code)
        return code;
    report->status = report->merge->status;
    report->losses = report->merge->losses;
    report->loss_count = report->merge->loss_count;
    report->finish = report->merge->finish;
    report->best = report->merge->moves;
    return TILESOLVE_OK;
}

static Status print_review(Report *report) {
    const Options *options = report->options;
    if (options->given[OPTION_JSON])
        print_review_json(report);
    else
        (output_is_terminal() ? print_review_annotated : print_review_plain)(report);
    Status status = report->failed ? complain_no_memory() : flush_output();
    if (was_interrupted(NULL))
        return STATUS_INTERRUPTED;
    if (report->status == TILESOLVE_UNSOLVABLE) {
        explain_unsolvable(report->entry);
        return worse_status(status, STATUS_FAILED);
    }
    bool unproved = wants_proof(options) && report->status != TILESOLVE_OPTIMAL;
    return worse_status(status, unproved ? STATUS_UNPROVED : STATUS_OK);
}

static Status review_game(tilesolve_solver *solver, const Options *options, const BoardEntry *entry,
                          Input *answers) {
    const tilesolve_answer *answer;
    tilesolve_error error;
    if (read_entry_moves(answers, options, entry, &answer, &error))
        return report_error(answers->name, 0, &error);
    /* A line that says "unsolvable" gave the game up before its first move. */
    char *game = strdup(answer->moves ? answer->moves : "");
    if (!game)
        return complain_no_memory();
    Report report = {.options = options, .entry = entry, .game = game};
    tilesolve_code code =
        (options->game == TILESOLVE_GAME_MERGE ? review_merges : review_slides)(solver, &report, &error);
    clear_progress();
    Status status = code ? report_moves_error(answers, options, &error) : print_review(&report);
    char option[32];
    if (code == TILESOLVE_WRONG_MOVES && options->game == TILESOLVE_GAME_SLIDE &&
        find_other_reading(options, entry, game, option, sizeof option))
        complain("note: the moves are right with %s", option);
    free(game);
    return status;
}

Status run_review(const Options *options) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    BoardStream stream;
    Input answers;
    Status status = board_stream_open_with_answers(&stream, options, &answers);
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&stream));)
        status = worse_status(status, review_game(solver, options, entry, &answers));
    tilesolve_free(solver);
    return board_stream_close_with_answers(&stream, &answers, status);
}
