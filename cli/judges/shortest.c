/* The judges that get a proved shortest solution for each board. They differ only in how they print it. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "io/board_stream.h"
#include "judges/judges.h"
#include "support/solvers.h"

typedef void (*PrintAnswer)(const BoardEntry *entry, const tilesolve_result *result);

static Status prove_each(const Options *options, PrintAnswer print) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    tilesolve_set_optimal(solver, true);
    BoardStream stream;
    Status status = board_stream_open(&stream, options, 0);
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&stream));) {
        const tilesolve_result *result;
        tilesolve_error error;
        if (tilesolve_problem_solve(solver, &entry->problem, &result, &error)) {
            status = worse_status(status, report_search_error(entry, &error));
            break;
        }
        clear_progress();
        print(entry, result);
        if (result->status == TILESOLVE_SOLVED) {
            complain_at(entry->source, entry->line, "warning: this answer is not proved shortest");
            status = STATUS_UNPROVED;
        }
        status = worse_status(status, flush_output());
    }
    tilesolve_free(solver);
    return worse_status(status, board_stream_close(&stream));
}

static void print_capitals(const BoardEntry *entry, const tilesolve_result *result) {
    (void)entry;
    puts(result->moves ? result->moves : "This puzzle is not solvable.");
}

static void print_lower_case(const BoardEntry *entry, const tilesolve_result *result) {
    (void)entry;
    for (const char *letter = result->moves ? result->moves : "unsolvable"; *letter; letter++)
        putchar(tolower(*letter));
    putchar('\n');
}

static void print_spaced(const BoardEntry *entry, const tilesolve_result *result) {
    if (entry->number > 1)
        putchar('\n');
    print_lower_case(entry, result);
}

static void print_length(const BoardEntry *entry, const tilesolve_result *result) {
    (void)entry;
    printf(result->moves ? "%" PRIu64 "\n" : "unsolvable\n", result->length);
}

Status judge_uva10181(const Options *options) {
    return prove_each(options, print_capitals);
}

Status judge_uva652(const Options *options) {
    return prove_each(options, print_spaced);
}

Status judge_poj1077(const Options *options) {
    return prove_each(options, print_lower_case);
}

Status judge_aizu(const Options *options) {
    return prove_each(options, print_length);
}
