/* estimate: the heuristics' values, a line a board. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "commands/commands.h"
#include "io/batch.h"
#include "io/unsolvable.h"
#include "tilesolve.h"

enum { COLUMNS = 5, NUMBER_BYTES = 24 };

/* A large table gives a distance only by a walk down to the goal, at a cache miss a step. Unless --tables
 * asks for it, a long stream of large boards is spared that. */
enum { LOOKED_UP_BOARDS = 10000, SMALL_CELLS = 12 };

static const char *const names[COLUMNS] = {"misplaced", "manhattan", "linear_conflict", "lower_bound",
                                           "network"};

/* Both return the end of what they wrote. At a million lines, printf would cost as much as the estimates. */
static char *put_text(char *text, const char *more) {
    size_t length = strlen(more);
    return (char *)memcpy(text, more, length + 1) + length;
}

static char *put_number(char *text, uint64_t number) {
    if (number > 9)
        text = put_number(text, number / 10);
    *text = (char)('0' + number % 10);
    return text + 1;
}

static char *put_value(char *text, const tilesolve_estimates *estimates, int column, const char *none) {
    const uint64_t counts[] = {estimates->misplaced, estimates->manhattan, estimates->linear_conflict,
                               estimates->lower_bound};
    if (column < COLUMNS - 1)
        return estimates->solvable || column < COLUMNS - 2 ? put_number(text, counts[column])
                                                           : put_text(text, none);
    if (estimates->network < 0)
        return put_text(text, none);
    uint64_t tenths = (uint64_t)llround(10 * estimates->network);
    return put_number(put_text(put_number(text, tenths / 10), "."), tenths % 10);
}

static void print_line(FILE *out, bool json, uint64_t number, const tilesolve_estimates *estimates) {
    char line[(COLUMNS + 1) * 2 * NUMBER_BYTES];
    char *end = json ? put_number(put_text(line, "{\"board\":"), number) : line;
    for (int column = 0; column < COLUMNS; column++) {
        if (json)
            end = put_text(put_text(put_text(end, ",\""), names[column]), "\":");
        else if (column)
            *end++ = '\t';
        end = put_value(end, estimates, column, json ? "null" : "-");
    }
    end = put_text(end, json ? "}\n" : "\n");
    fwrite(line, 1, (size_t)(end - line), out);
}

static void print_table_row(FILE *out, uint64_t number, const tilesolve_estimates *estimates) {
    if (number == 1) {
        fprintf(out, "%sboard", FAINT);
        for (int column = 0; column < COLUMNS; column++)
            fprintf(out, "  %s", names[column]);
        fprintf(out, "%s\n", PLAIN);
    }
    fprintf(out, "%5" PRIu64, number);
    for (int column = 0; column < COLUMNS; column++) {
        char value[NUMBER_BYTES];
        *put_value(value, estimates, column, "-") = '\0';
        fprintf(out, "  %*s", (int)strlen(names[column]), value);
    }
    putc('\n', out);
}

static void print_estimates(FILE *out, const Options *options, const BoardEntry *entry,
                            const tilesolve_estimates *estimates) {
    if (output_is_terminal() && !options->given[OPTION_JSON])
        print_table_row(out, entry->number, estimates);
    else
        print_line(out, options->given[OPTION_JSON], entry->number, estimates);
}

static bool uses_tables(const Options *options, const BoardEntry *entry) {
    return entry->number <= LOOKED_UP_BOARDS || options->given[OPTION_TABLES] ||
           entry->board.rows * entry->board.cols <= SMALL_CELLS;
}

static bool is_first_without_tables(const Options *options, const BoardEntry *entry) {
    return entry->number == LOOKED_UP_BOARDS + 1 && !uses_tables(options, entry);
}

static Status estimate_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry) {
    tilesolve_estimates estimates;
    tilesolve_error error;
    if (is_first_without_tables(options, entry) &&
        !tilesolve_estimate(solver, &entry->problem, true, &estimates, NULL) && estimates.from_tables)
        complain("after %d boards, lower_bound goes without tables, for speed; --tables keeps them",
                 LOOKED_UP_BOARDS);
    if (tilesolve_estimate(solver, &entry->problem, uses_tables(options, entry), &estimates, &error))
        return report_search_error(entry, &error);
    clear_progress();
    print_estimates(stdout, options, entry, &estimates);
    if (!estimates.solvable)
        explain_unsolvable(entry);
    return estimates.solvable ? STATUS_OK : STATUS_FAILED;
}

static bool try_estimating(tilesolve_solver *solver, const Options *options, const BoardEntry *entry,
                           FILE *out) {
    tilesolve_estimates estimates;
    if (is_first_without_tables(options, entry) ||
        tilesolve_estimate(solver, &entry->problem, uses_tables(options, entry), &estimates, NULL) ||
        !estimates.solvable)
        return false;
    print_estimates(out, options, entry, &estimates);
    return true;
}

Status run_estimate(const Options *options) {
    return run_batch(options, &(BatchWork){estimate_board, try_estimating});
}
