/* tables: the cache of pattern tables. */
#include <inttypes.h>
#include <limits.h>

#include "commands/commands.h"
#include "io/results.h"
#include "support/solvers.h"
#include "support/values.h"

/* In the order of the command table's words. */
typedef enum { LIST, BUILD, VERIFY, REMOVE } Action;

typedef struct {
    const Options *options;
    Action action;
    uint64_t tables, bytes, faults;
} Listing;

static void print_table(const tilesolve_table_info *table, void *context) {
    static const char *const states[] = {
        [LIST] = "cached", [BUILD] = "cached", [VERIFY] = "ok", [REMOVE] = "removed"};
    Listing *listing = context;
    listing->tables++;
    listing->bytes += table->bytes;
    listing->faults += table->fault != NULL;
    clear_progress();
    if (!listing->options->given[OPTION_JSON]) {
        printf("%s\t%" PRIu64 "\t%s\n", table->name, table->bytes,
               table->fault ? table->fault : states[listing->action]);
        return;
    }
    fputs("{\"name\":", stdout);
    print_json_text(table->name);
    printf(",\"bytes\":%" PRIu64 ",\"fault\":", table->bytes);
    print_json_text(table->fault);
    puts("}");
}

static Status build_tables(tilesolve_solver *solver, const Options *options) {
    Goal goal;
    tilesolve_error error;
    if (goal_read_for_size(&goal, options, options->operands[1]))
        return STATUS_BAD_INPUT;
    return tilesolve_build_tables(solver, &goal.board, &error) ? report_error(NULL, 0, &error) : STATUS_OK;
}

static Status visit_tables(tilesolve_solver *solver, const Options *options, Action action,
                           const char *directory) {
    tilesolve_table_action visit = action == VERIFY   ? TILESOLVE_TABLES_VERIFY
                                   : action == REMOVE ? TILESOLVE_TABLES_REMOVE
                                                      : TILESOLVE_TABLES_LIST;
    Listing listing = {.options = options, .action = action};
    tilesolve_error error;
    if (tilesolve_visit_tables(solver, visit, print_table, &listing, &error))
        return report_error(NULL, 0, &error);
    if (output_is_terminal() && !options->given[OPTION_JSON])
        printf("%s%" PRIu64 " table%s, %.1f MB, %s %s%s\n", FAINT, listing.tables, plural(listing.tables),
               (double)listing.bytes / 1e6, action == REMOVE ? "removed from" : "in", directory, PLAIN);
    return action == VERIFY && listing.faults ? STATUS_FAILED : STATUS_OK;
}

Status run_tables(const Options *options) {
    const char *actions = command_table[COMMAND_TABLES].words;
    int action = find_word(actions, options->operands[0]);
    if (action < 0)
        return complain_unknown("action", options->operands[0], actions);
    if (options->operand_count != 1 + (action == BUILD))
        return complain("'tables %s' %s", options->operands[0],
                        action == BUILD ? "needs a SIZE, such as 4x4" : "takes no argument");
    char directory[PATH_MAX];
    if (!cache_directory(directory, sizeof directory))
        return complain("there is no cache directory: set TILESOLVE_CACHE");
    tilesolve_solver *solver = make_solver(options);
    Status status = !solver ? STATUS_BAD_INPUT : action == BUILD ? build_tables(solver, options) : STATUS_OK;
    if (!status)
        status = visit_tables(solver, options, (Action)action, directory);
    tilesolve_free(solver);
    return status;
}
