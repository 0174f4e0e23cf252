#include "io/results.h"

#include <inttypes.h>
#include <math.h>

#include "io/notation.h"
#include "io/unsolvable.h"
#include "support/solvers.h"

static const char *const status_names[] = {"optimal", "solved", "unsolvable"};

static void print_legend(FILE *out, const Options *options) {
    static const char *const meanings[] = {"the way the blank goes (see --letters)", "the way the tile goes",
                                           "the tiles to move"};
    fprintf(out, "%s%s are %s.%s\n", FAINT,
            options->letters == TILESOLVE_LETTERS_NUMBERS ? "These"
            : options->style == TILESOLVE_STYLE_WORDS     ? "The words"
                                                          : "The letters",
            options->game == TILESOLVE_GAME_MERGE ? "the way the tiles are pushed"
                                                  : meanings[options->letters],
            PLAIN);
}

Status result_status(const Options *options, const BoardEntry *entry, const tilesolve_result *result) {
    if (result->moves)
        return wants_proof(options) && result->status != TILESOLVE_OPTIMAL ? STATUS_UNPROVED : STATUS_OK;
    explain_unsolvable(entry);
    return STATUS_FAILED;
}

Status merge_result_status(const Options *options, const tilesolve_merge_result *result) {
    bool proved = result->status == TILESOLVE_OPTIMAL && result->fewest;
    return wants_proof(options) && !proved ? STATUS_UNPROVED : STATUS_OK;
}

static void begin_json(FILE *out, const BoardEntry *entry, tilesolve_status status) {
    fprintf(out, "{\"board\":%" PRIu64 ",\"rows\":%d,\"cols\":%d,\"status\":\"%s\"", entry->number,
            entry->board.rows, entry->board.cols, status_names[status]);
}

static Status print_entry_moves(FILE *out, const Options *options, const BoardEntry *entry,
                                const char *moves) {
    return print_moves(out, options, entry, &entry->board, moves) ? STATUS_OK : complain_no_memory();
}

static Status end_json(FILE *out, const Options *options, const BoardEntry *entry, const char *moves,
                       double seconds) {
    /* Printing a double would take longer than solving a small board. */
    uint64_t microseconds = (uint64_t)llround(fmax(seconds, 0) * 1e6);
    fprintf(out, ",\"seconds\":%" PRIu64 ".%06" PRIu64, microseconds / 1000000, microseconds % 1000000);
    Status status = print_json_path(out, options, entry, &entry->board, moves);
    fputs("}\n", out);
    return status;
}

static Status print_json(FILE *out, const Options *options, const BoardEntry *entry,
                         const tilesolve_result *result) {
    Status status = STATUS_OK;
    begin_json(out, entry, result->status);
    fputs(",\"moves\":", out);
    if (result->moves) {
        status = print_entry_moves(out, options, entry, result->moves);
        fprintf(out, ",\"length\":%" PRIu64 ",\"lower_bound\":%" PRIu64, result->length, result->lower_bound);
    } else {
        fputs("null,\"length\":null,\"lower_bound\":null", out);
    }
    fprintf(out, ",\"nodes\":%" PRIu64, result->nodes);
    return worse_status(status, end_json(out, options, entry, result->moves, result->seconds));
}

static void begin_summary(FILE *out, const Options *options, const BoardEntry *entry) {
    if (entry->number == 1)
        print_legend(out, options);
    fprintf(out, "Board %" PRIu64 " (%dx%d): ", entry->number, entry->board.rows, entry->board.cols);
}

static void end_summary(FILE *out, double seconds) {
    fprintf(out, seconds < 1 ? "%s  %s%.2f ms%s\n" : "%s  %s%.1f s%s\n", PLAIN, FAINT,
            seconds < 1 ? seconds * 1000 : seconds, PLAIN);
}

static void print_summary(FILE *out, const Options *options, const BoardEntry *entry,
                          const tilesolve_result *result) {
    begin_summary(out, options, entry);
    if (!result->moves) {
        fprintf(out, "%sunsolvable%s\n", RED, PLAIN);
        return;
    }
    fprintf(out, "%s%" PRIu64 " %smove%s%s, ", BOLD, result->length,
            options->metric == TILESOLVE_MULTI ? "multi-tile " : "", plural(result->length), PLAIN);
    if (result->status == TILESOLVE_OPTIMAL)
        fprintf(out, "%sproved shortest", GREEN);
    else
        fprintf(out, "%sthe best found; at least %" PRIu64 " are needed", YELLOW, result->lower_bound);
    end_summary(out, result->seconds);
}

static Status print_line(FILE *out, const Options *options, const BoardEntry *entry,
                         const tilesolve_result *result) {
    Status status = result->moves ? print_entry_moves(out, options, entry, result->moves) : STATUS_OK;
    /* On a terminal, the summary has already said that there are no moves. */
    if (!output_is_terminal() || (result->moves && *result->moves))
        fputs(result->moves ? "\n" : "unsolvable\n", out);
    return status;
}

Status print_further_result(FILE *out, const Options *options, const BoardEntry *entry,
                            const tilesolve_result *result) {
    Status status = (options->given[OPTION_JSON] ? print_json : print_line)(out, options, entry, result);
    return status ? status : result_status(options, entry, result);
}

Status print_result(FILE *out, const Options *options, const BoardEntry *entry,
                    const tilesolve_result *result) {
    if (output_is_terminal() && !options->given[OPTION_JSON])
        print_summary(out, options, entry, result);
    return print_further_result(out, options, entry, result);
}

static void print_merge_summary(FILE *out, const Options *options, const BoardEntry *entry,
                                const tilesolve_merge_result *result) {
    begin_summary(out, options, entry);
    fprintf(out, "%s%" PRIu64 "%s, ", BOLD, result->value, PLAIN);
    if (result->status == TILESOLVE_OPTIMAL)
        fprintf(out, "%sproved largest%s", GREEN, PLAIN);
    else
        fprintf(out, "%sthe best found; none above %" PRIu64 " is possible%s", YELLOW, result->upper_bound,
                PLAIN);
    fprintf(out, ", in %" PRIu64 " move%s%s", result->length, plural(result->length),
            result->fewest ? " (the fewest)" : "");
    end_summary(out, result->seconds);
}

static Status print_merge_json(FILE *out, const Options *options, const BoardEntry *entry,
                               const tilesolve_merge_result *result) {
    begin_json(out, entry, result->status);
    fprintf(out, ",\"value\":%" PRIu64 ",\"upper_bound\":%" PRIu64 ",\"moves\":", result->value,
            result->upper_bound);
    Status status = print_entry_moves(out, options, entry, result->moves);
    fprintf(out, ",\"length\":%" PRIu64 ",\"fewest\":%s", result->length, result->fewest ? "true" : "false");
    return worse_status(status, end_json(out, options, entry, result->moves, result->seconds));
}

static Status print_merge_line(FILE *out, const Options *options, const BoardEntry *entry,
                               const tilesolve_merge_result *result) {
    bool summarised = output_is_terminal();
    if (summarised)
        print_merge_summary(out, options, entry, result);
    else
        fprintf(out, "%" PRIu64 "%s", result->value, result->length ? " " : "");
    Status status = print_entry_moves(out, options, entry, result->moves);
    if (result->length || !summarised)
        putc('\n', out);
    if (result->status != TILESOLVE_OPTIMAL && !summarised)
        complain_at(entry->source, entry->line,
                    "warning: %" PRIu64 " is the best found, not proved; the bound is %" PRIu64,
                    result->value, result->upper_bound);
    return status;
}

Status print_merge_result(FILE *out, const Options *options, const BoardEntry *entry,
                          const tilesolve_merge_result *result) {
    Status status =
        (options->given[OPTION_JSON] ? print_merge_json : print_merge_line)(out, options, entry, result);
    return status ? status : merge_result_status(options, result);
}
