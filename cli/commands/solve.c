/* The commands that search: solve and merge. */
#include <inttypes.h>

#include "commands/commands.h"
#include "io/batch.h"
#include "io/notation.h"
#include "io/results.h"
#include "support/solvers.h"

static Status solve_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry) {
    const tilesolve_result *result;
    tilesolve_error error;
    if (tilesolve_problem_solve(solver, &entry->problem, &result, &error))
        return report_search_error(entry, &error);
    clear_progress();
    return print_result(stdout, options, entry, result);
}

static bool try_solving(tilesolve_solver *solver, const Options *options, const BoardEntry *entry,
                        FILE *out) {
    const tilesolve_result *result;
    if (tilesolve_problem_solve(solver, &entry->problem, &result, NULL) || !result->moves)
        return false;
    bool final = result->status == TILESOLVE_OPTIMAL || (options->width && !wants_proof(options));
    return final && path_fits(options, &entry->board, result->moves) &&
           !print_result(out, options, entry, result);
}

typedef struct {
    const Options *options;
    const BoardEntry *entry;
    uint64_t printed;
    Status status;
} Listing;

static bool print_one_of_all(const tilesolve_result *solution, void *context) {
    Listing *listing = context;
    clear_progress();
    /* On a terminal, the first solution's summary serves them all. */
    Status status = (listing->printed++ ? print_further_result : print_result)(stdout, listing->options,
                                                                               listing->entry, solution);
    listing->status = worse_status(status, flush_output());
    return !listing->status;
}

static Status list_solutions(tilesolve_solver *solver, const Options *options, const BoardEntry *entry) {
    Listing listing = {.options = options, .entry = entry};
    const tilesolve_result *result;
    tilesolve_error error;
    bool complete = false;
    if (tilesolve_problem_solve_all(solver, &entry->problem, print_one_of_all, &listing, &result, &complete,
                                    &error))
        return report_search_error(entry, &error);
    if (!listing.printed)
        print_one_of_all(result, &listing);
    if (listing.status)
        return listing.status;
    if (!complete)
        complain_at(entry->source, entry->line,
                    "the search was stopped, so there may be more shortest solutions");
    else if (output_is_terminal() && !options->given[OPTION_JSON])
        printf("%s%" PRIu64 " shortest solution%s in all%s\n", FAINT, listing.printed,
               plural(listing.printed), PLAIN);
    return complete ? STATUS_OK : STATUS_UNPROVED;
}

Status answer_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry) {
    return (options->given[OPTION_ALL] ? list_solutions : solve_board)(solver, options, entry);
}

Status run_solve(const Options *options) {
    return run_batch(options, &(BatchWork){answer_board, options->given[OPTION_ALL] ? NULL : try_solving});
}

static Status merge_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry) {
    const tilesolve_merge_result *result;
    tilesolve_error error;
    if (tilesolve_merge(solver, &entry->board, options->rule, (uint32_t)options->max_moves, &result, &error))
        return report_search_error(entry, &error);
    return print_merge_result(stdout, options, entry, result);
}

static bool try_merging(tilesolve_solver *solver, const Options *options, const BoardEntry *entry,
                        FILE *out) {
    const tilesolve_merge_result *result;
    return !tilesolve_merge(solver, &entry->board, options->rule, (uint32_t)options->max_moves, &result,
                            NULL) &&
           result->status == TILESOLVE_OPTIMAL && path_fits(options, &entry->board, result->moves) &&
           !print_merge_result(out, options, entry, result);
}

Status run_merge(const Options *options) {
    return run_batch(options, &(BatchWork){merge_board, try_merging});
}
