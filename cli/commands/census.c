/* census: how many boards lie at each distance from the goal. */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "support/solvers.h"

static Status print_census(const Options *options, const tilesolve_board *goal) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    uint64_t counts[TILESOLVE_CENSUS_DEPTHS];
    uint32_t depths = 0;
    tilesolve_error error;
    tilesolve_code code = tilesolve_census(solver, goal, counts, &depths, &error);
    tilesolve_free(solver);
    if (code)
        return report_error(NULL, 0, &error);
    clear_progress();
    for (uint32_t depth = 0; depth < depths; depth++)
        printf(options->given[OPTION_JSON] ? "{\"depth\":%" PRIu32 ",\"count\":%" PRIu64 "}\n"
                                           : "%" PRIu32 "\t%" PRIu64 "\n",
               depth, counts[depth]);
    return STATUS_OK;
}

Status run_census(const Options *options) {
    Goal goal;
    Status status = goal_read_for_size(&goal, options, options->operands[0]);
    if (!status)
        status = print_census(options, &goal.board);
    goal_close(&goal);
    return status;
}
