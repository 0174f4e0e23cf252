/* tables: the cache of pattern tables. */
#include <inttypes.h>

#include "commands/commands.h"
#include "io/notation.h"
#include "support/files.h"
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
        print_escaped_text(stdout, table->name);
        printf("\t%" PRIu64 "\t", table->bytes);
        print_escaped_text(stdout, table->fault ? table->fault : states[listing->action]);
        putchar('\n');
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
    Status status = goal_read_for_size(&goal, options, options->operands[1]);
    if (!status && tilesolve_build_tables(solver, &goal.board, &error))
        status = report_error(NULL, 0, &error);
    goal_close(&goal);
    return status;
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
    if (output_is_terminal() && !options->given[OPTION_JSON]) {
        printf("%s%" PRIu64 " table%s, %.1f MB, %s ", FAINT, listing.tables, plural(listing.tables),
               (double)listing.bytes / 1e6, action == REMOVE ? "removed from" : "in");
        print_escaped_text(stdout, directory);
        puts(PLAIN);
    }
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
    char directory[PATH_CAPACITY];
    if (!cache_directory(directory, sizeof directory))
        return complain("there is no cache directory: set TILESOLVE_CACHE");
    tilesolve_solver *solver = make_solver(options);
    Status status = !solver ? STATUS_BAD_INPUT : action == BUILD ? build_tables(solver, options) : STATUS_OK;
    if (!status)
        status = visit_tables(solver, options, (Action)action, directory);
    tilesolve_free(solver);
    return status;
}
