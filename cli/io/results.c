#include "io/results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/solvers.h"

static const char *const status_names[] = {"optimal", "solved", "unsolvable"};

/* `between` separates tile numbers. False when out of memory. */
static bool print_moves(FILE *out, const tilesolve_board *board, const char *moves, tilesolve_letters letters,
                        char between) {
    if (letters == TILESOLVE_LETTERS_BLANK) {
        fputs(moves, out);
        return true;
    }
    size_t size = tilesolve_write_moves(board, moves, letters, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return false;
    tilesolve_write_moves(board, moves, letters, text, size);
    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' '))
        *space = between;
    fputs(text, out);
    free(text);
    return true;
}

void print_json_text(const char *text) {
    fputs(text ? "\"" : "null", stdout);
    for (const unsigned char *byte = (const unsigned char *)text; byte && *byte; byte++)
        printf(*byte < ' ' || *byte > '~' || *byte == '"' || *byte == '\\' ? "\\u%04x" : "%c", *byte);
    fputs(text ? "\"" : "", stdout);
}

static const char *letters_legend(const Options *options) {
    static const char *const legends[] = {"The letters are the way the blank goes (see --letters).",
                                          "The letters are the way the tile goes.",
                                          "The numbers are the tiles to move."};
    return options->game == TILESOLVE_GAME_MERGE ? "The letters are the way the tiles are pushed."
                                                 : legends[options->letters];
}

void explain_unsolvable(const BoardEntry *entry) {
    char reached[64] = "";
    uint32_t cells[MOST_CELLS];
    tilesolve_board goal = {entry->board.rows, entry->board.cols, cells};
    for (tilesolve_goal name = 0; tilesolve_goal_name(name); name++) {
        bool solvable = false;
        if (!tilesolve_make_goal(name, goal.rows, goal.cols, cells, NULL) &&
            !tilesolve_is_solvable(&entry->board, &goal, &solvable, NULL) && solvable)
            snprintf(reached + strlen(reached), sizeof reached - strlen(reached), "%s--goal %s",
                     *reached ? " or " : "", tilesolve_goal_name(name));
    }
    complain_at(entry->source, entry->line,
                "board %" PRIu64 " is unsolvable: its parity is not the goal's. %s%s", entry->number,
                *reached ? "It would reach " : "It reaches no named goal; swapping two tiles would mend it",
                reached);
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

uint32_t largest_tile(const tilesolve_board *board) {
    uint32_t largest = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        largest = board->cells[cell] > largest ? board->cells[cell] : largest;
    return largest;
}

static void begin_json(FILE *out, const BoardEntry *entry, tilesolve_status status) {
    fprintf(out, "{\"board\":%" PRIu64 ",\"rows\":%d,\"cols\":%d,\"status\":\"%s\"", entry->number,
            entry->board.rows, entry->board.cols, status_names[status]);
}

static bool print_json(FILE *out, const Options *options, const BoardEntry *entry,
                       const tilesolve_result *result) {
    bool numbers = options->letters == TILESOLVE_LETTERS_NUMBERS, printed = true;
    begin_json(out, entry, result->status);
    if (result->moves) {
        fprintf(out, ",\"moves\":%c", numbers ? '[' : '"');
        printed = print_moves(out, &entry->board, result->moves, options->letters, ',');
        fprintf(out, "%c,\"length\":%" PRIu64 ",\"lower_bound\":%" PRIu64, numbers ? ']' : '"',
                result->length, result->lower_bound);
    } else {
        fputs(",\"moves\":null,\"length\":null,\"lower_bound\":null", out);
    }
    fprintf(out, ",\"nodes\":%" PRIu64 ",\"seconds\":%.6f}\n", result->nodes, result->seconds);
    return printed;
}

static void begin_summary(FILE *out, const Options *options, const BoardEntry *entry) {
    if (entry->number == 1)
        fprintf(out, "%s%s%s\n", FAINT, letters_legend(options), PLAIN);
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

static bool print_line(FILE *out, const Options *options, const BoardEntry *entry,
                       const tilesolve_result *result) {
    bool printed = !result->moves || print_moves(out, &entry->board, result->moves, options->letters, ' ');
    /* On a terminal, the summary has already said that there are no moves. */
    if (!output_is_terminal() || (result->moves && *result->moves))
        fputs(result->moves ? "\n" : "unsolvable\n", out);
    return printed;
}

Status print_further_result(FILE *out, const Options *options, const BoardEntry *entry,
                            const tilesolve_result *result) {
    bool printed = (options->given[OPTION_JSON] ? print_json : print_line)(out, options, entry, result);
    return printed ? result_status(options, entry, result) : complain_no_memory();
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
    if (result->length)
        fprintf(out, "%s\n", result->moves);
}

Status print_merge_result(FILE *out, const Options *options, const BoardEntry *entry,
                          const tilesolve_merge_result *result) {
    if (options->given[OPTION_JSON]) {
        begin_json(out, entry, result->status);
        fprintf(out,
                ",\"value\":%" PRIu64 ",\"upper_bound\":%" PRIu64 ",\"moves\":\"%s\",\"length\":%" PRIu64
                ",\"fewest\":%s,\"seconds\":%.6f}\n",
                result->value, result->upper_bound, result->moves, result->length,
                result->fewest ? "true" : "false", result->seconds);
    } else if (output_is_terminal()) {
        print_merge_summary(out, options, entry, result);
    } else {
        fprintf(out, "%" PRIu64 "%s%s\n", result->value, result->length ? " " : "", result->moves);
        if (result->status != TILESOLVE_OPTIMAL)
            complain_at(entry->source, entry->line,
                        "warning: %" PRIu64 " is the best found, not proved; the bound is %" PRIu64,
                        result->value, result->upper_bound);
    }
    return merge_result_status(options, result);
}
