/* A review as JSON, and as plain lines. */
#include "commands/review_report.h"

#include <inttypes.h>
#include <string.h>

#include "io/notation.h"

void report_view(Report *report, size_t offset) {
    if (offset < report->offset || !report->board.cells) {
        report->board = report->entry->board;
        report->offset = 0;
    }
    char *moves = report->game + report->offset, next = report->game[offset];
    report->game[offset] = '\0';
    if (report->merge)
        tilesolve_merge_apply(&report->board, report->options->rule, moves, report->cells, NULL);
    else
        tilesolve_problem_apply(&report->board, moves, report->cells, NULL);
    report->game[offset] = next;
    report->board.cells = report->cells;
    report->offset = offset;
}

void report_moves(Report *report, const char *moves) {
    report->failed |= !print_moves(stdout, report->options, report->entry, &report->board, moves);
}

static void print_moves_field(Report *report, const char *name, const char *moves) {
    printf(",\"%s\":", name);
    if (moves)
        report_moves(report, moves);
    else
        fputs("null", stdout);
}

static void print_json_loss(Report *report, const tilesolve_loss *loss) {
    report_view(report, loss->offset);
    printf("{\"move\":%" PRIu64, loss->move);
    print_moves_field(report, "played", loss->played);
    print_moves_field(report, "better", loss->better);
    printf(",\"cost\":%" PRIu64 ",\"proved\":%s", loss->cost, loss->proved ? "true" : "false");
    if (report->options->metric == TILESOLVE_MULTI)
        printf(",\"offset\":%" PRIu64, loss->offset);
    print_moves_field(report, "line", loss->line);
    putchar('}');
}

static void print_json_figures(const Report *report) {
    const tilesolve_review_result *slide = report->slide;
    const tilesolve_merge_review_result *merge = report->merge;
    if (merge)
        printf(",\"length\":%" PRIu64 ",\"value\":%" PRIu64 ",\"reachable\":%" PRIu64 ",\"best\":%" PRIu64
               ",\"upper_bound\":%" PRIu64,
               merge->played, merge->value, merge->reachable, merge->best, merge->upper_bound);
    else if (slide->moves)
        printf(",\"length\":%" PRIu64 ",\"best\":%" PRIu64 ",\"lower_bound\":%" PRIu64, slide->length,
               slide->best, slide->lower_bound);
    else
        fputs(",\"length\":null,\"best\":null,\"lower_bound\":null", stdout);
    if (slide)
        printf(",\"played\":%" PRIu64 ",\"unreviewed\":%" PRIu64, slide->played, slide->unreviewed);
}

void print_review_json(Report *report) {
    static const char *const statuses[] = {"optimal", "solved", "unsolvable"};
    printf("{\"board\":%" PRIu64, report->entry->number);
    print_json_figures(report);
    printf(",\"status\":\"%s\",\"lost\":[", statuses[report->status]);
    for (size_t i = 0; i < report->loss_count; i++) {
        fputs(i ? "," : "", stdout);
        print_json_loss(report, &report->losses[i]);
    }
    putchar(']');
    report_view(report, strlen(report->game));
    print_moves_field(report, "finish", report->finish);
    report_view(report, 0);
    print_moves_field(report, "moves", report->best);
    printf(",\"seconds\":%.6f}\n", report->merge ? report->merge->seconds : report->slide->seconds);
}

static void print_slide_summary(const tilesolve_review_result *result, bool multi) {
    printf("%s%" PRIu64 " %smove%s%s played", BOLD, result->played, multi ? "multi-tile " : "",
           plural(result->played), PLAIN);
    if (*result->finish)
        printf(" and %" PRIu64 " to go", result->length - result->played);
    if (result->best == result->lower_bound)
        printf("; the best is %s%" PRIu64 "%s, %sproved shortest%s\n", BOLD, result->best, PLAIN, GREEN,
               PLAIN);
    else
        printf("; the best found is %s%" PRIu64 "%s, %sand at least %" PRIu64 " are needed%s\n", BOLD,
               result->best, PLAIN, YELLOW, result->lower_bound, PLAIN);
    if (result->unreviewed)
        printf("%sThe first %" PRIu64 " move%s not reviewed, for lack of time or memory.%s\n", YELLOW,
               result->unreviewed, result->unreviewed == 1 ? " was" : "s were", PLAIN);
}

static void print_merge_summary(const tilesolve_merge_review_result *result) {
    printf("%" PRIu64 " move%s made %s%" PRIu64 "%s", result->played, plural(result->played), BOLD,
           result->value, PLAIN);
    if (result->reachable > result->value)
        printf(", and %" PRIu64 " is still in reach", result->reachable);
    if (result->best == result->upper_bound)
        printf("; the best is %s%" PRIu64 "%s, %sproved largest%s\n", BOLD, result->best, PLAIN, GREEN,
               PLAIN);
    else
        printf("; the best found is %s%" PRIu64 "%s, %sand none above %" PRIu64 " is possible%s\n", BOLD,
               result->best, PLAIN, YELLOW, result->upper_bound, PLAIN);
}

void print_review_summary(const Report *report) {
    printf("Board %" PRIu64 " (%dx%d): ", report->entry->number, report->entry->board.rows,
           report->entry->board.cols);
    if (report->merge)
        print_merge_summary(report->merge);
    else if (report->best)
        print_slide_summary(report->slide, report->options->metric == TILESOLVE_MULTI);
    else
        printf("%sunsolvable%s\n", RED, PLAIN);
}

static uint64_t tile_in_reach_before(const Report *report, const tilesolve_loss *loss) {
    uint64_t tile = report->merge->best;
    for (const tilesolve_loss *earlier = report->losses; earlier < loss; earlier++)
        tile -= earlier->cost;
    return tile;
}

void print_loss(Report *report, const tilesolve_loss *loss) {
    report_view(report, loss->offset);
    printf("Move %" PRIu64 ": %s", loss->move, RED);
    report_moves(report, loss->played);
    if (report->merge)
        printf("%s put %" PRIu64 " out of reach; ", PLAIN, tile_in_reach_before(report, loss));
    else
        printf("%s cost %" PRIu64 "; ", PLAIN, loss->cost);
    fputs(GREEN, stdout);
    report_moves(report, loss->better);
    printf("%s%s%s\n", PLAIN, *loss->better ? " was better" : "the board was solved",
           loss->proved ? "" : " (not proved)");
}

static void print_line(Report *report, const char *title, size_t offset, const char *moves) {
    report_view(report, offset);
    printf("%s%s:%s ", BOLD, title, PLAIN);
    report_moves(report, moves);
    putchar('\n');
}

void print_best_lines(Report *report) {
    if (*report->finish)
        print_line(report, "Finish", strlen(report->game), report->finish);
    if (*report->best)
        print_line(report, "Best", 0, report->best);
}

void print_review_plain(Report *report) {
    print_review_summary(report);
    for (size_t i = 0; i < report->loss_count; i++)
        print_loss(report, &report->losses[i]);
    if (report->best)
        print_best_lines(report);
}
