/* A review for a person at a terminal, in the manner of a chess engine: the game with its poor moves marked,
 * the worst moments drawn, and the best line. No sliding move costs more than two, so the worst moments are
 * the stretches in which losses came thickest. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/review_report.h"
#include "draw/text.h"
#include "io/notation.h"

enum {
    MOMENTS = 3,
    LONGEST_GAP = 2, /* from one loss to the next of the same moment, in moves */
    MOST_LISTED = 600,
    BOARD_ROWS = 14,
    MOVE_BYTES = 2 * TILESOLVE_MAX_SIDE * TILE_DIGITS
};

typedef struct {
    const tilesolve_loss *first, *last;
    uint64_t cost;
} Moment;

/* Keeps the costliest, in the order of play. */
static void offer_moment(Moment *moments, int *count, Moment moment) {
    if (*count == MOMENTS) {
        int least = 0;
        for (int i = 1; i < MOMENTS; i++)
            least = moments[i].cost <= moments[least].cost ? i : least;
        if (moment.cost <= moments[least].cost)
            return;
        memmove(&moments[least], &moments[least + 1], (size_t)(--*count - least) * sizeof *moments);
    }
    moments[(*count)++] = moment;
}

static int find_moments(const Report *report, Moment *moments) {
    int count = 0;
    const tilesolve_loss *end = report->losses + report->loss_count;
    for (const tilesolve_loss *loss = report->losses; loss < end; loss++) {
        Moment moment = {loss, loss, loss->cost};
        while (report->slide && loss + 1 < end && loss[1].move - loss->move <= LONGEST_GAP) {
            moment.last = ++loss;
            moment.cost += loss->cost;
        }
        offer_moment(moments, &count, moment);
    }
    return count;
}

static const char *mark_of(const tilesolve_loss *loss, const Moment *moments, int count) {
    if (!loss->proved)
        return "?!";
    for (int i = 0; i < count; i++)
        if (moments[i].first == loss)
            return "??";
    return "?";
}

/* Writes the move that follows the position in view, and returns its letters. */
static size_t write_next_move(Report *report, char text[MOVE_BYTES]) {
    const Options *options = report->options;
    char letters[TILESOLVE_MAX_SIDE] = {report->game[report->offset]};
    size_t count = 1;
    for (; options->metric == TILESOLVE_MULTI && report->game[report->offset + count] == *letters; count++)
        letters[count] = *letters;
    tilesolve_problem problem = entry_as_written(report->entry);
    problem.board = report->board;
    tilesolve_write_styled_moves(&problem, letters, options->letters, options->style, text, MOVE_BYTES);
    return count;
}

static int widest_move(Report *report) {
    size_t widest = 0;
    char text[MOVE_BYTES];
    for (size_t offset = 0; report->game[offset];) {
        report_view(report, offset);
        offset += write_next_move(report, text);
        widest = strlen(text) > widest ? strlen(text) : widest;
    }
    return (int)widest;
}

static void print_marked_game(Report *report, const Moment *moments, int count) {
    int width = widest_move(report) + (int)sizeof "??", fitting = (screen_size(stdout).cols - 6) / width;
    int columns = fitting >= 20 ? 20 : fitting >= 10 ? 10 : fitting >= 5 ? 5 : 1;
    const tilesolve_loss *loss = report->losses, *end = loss + report->loss_count;
    char text[MOVE_BYTES];
    for (size_t offset = 0, move = 0; report->game[offset]; move++) {
        if (move % columns == 0)
            printf("\n%s%4zu.%s ", FAINT, move + 1, PLAIN);
        bool lost = loss < end && loss->offset == offset;
        const char *colour = !lost ? "" : loss->proved ? RED : YELLOW;
        const char *mark = lost ? mark_of(loss++, moments, count) : "";
        report_view(report, offset);
        offset += write_next_move(report, text);
        printf("%s%s%-*s%s", colour, text, width - (int)strlen(text), mark, lost ? PLAIN : "");
    }
    printf("\n%s?? one of the worst moments   ? a loss%s%s\n", FAINT,
           report->status == TILESOLVE_OPTIMAL ? "" : "   ?! a loss that is not proved", PLAIN);
}

/* The tile that the better move would have slid first; -1 if there is none. */
static int better_cell(const Report *report, const tilesolve_loss *loss, int blank) {
    char letter = *loss->better;
    if (report->merge || !letter)
        return -1;
    return blank + ((letter == 'D') - (letter == 'U')) * report->board.cols + (letter == 'R') -
           (letter == 'L');
}

static void print_moment(Report *report, const Moment *moment, Position *position) {
    const tilesolve_loss *loss = moment->first;
    putchar('\n');
    if (moment->last != loss)
        printf("%sMoves %" PRIu64 " to %" PRIu64 " cost %" PRIu64 " in all.%s ", BOLD, loss->move,
               moment->last->move, moment->cost, PLAIN);
    print_loss(report, loss);
    position_replay(position, report->game, loss->offset);
    draw_board_within(position, (Size){BOARD_ROWS, screen_size(stdout).cols},
                      better_cell(report, loss, position->blank));
    if (*loss->line && strlen(loss->line) <= MOST_LISTED) {
        printf("%sFrom here: ", FAINT);
        report_moves(report, loss->line);
        printf("%s\n", PLAIN);
    }
}

void print_review_annotated(Report *report) {
    if (report->entry->number > 1)
        putchar('\n');
    print_review_summary(report);
    if (!report->best)
        return;
    Moment moments[MOMENTS];
    int count = find_moments(report, moments);
    if (!count)
        puts(report->status == TILESOLVE_OPTIMAL ? "No move was lost." : "No lost move was found.");
    else if (strlen(report->game) <= MOST_LISTED)
        print_marked_game(report, moments, count);
    Position *position = malloc(sizeof *position);
    report->failed |= !position;
    if (position)
        position_start(position, report->options, report->entry);
    for (int i = 0; position && i < count; i++)
        print_moment(report, &moments[i], position);
    free(position);
    fputs(count ? "\n" : "", stdout);
    print_best_lines(report);
}
