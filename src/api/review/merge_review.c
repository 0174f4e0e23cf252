/* The largest tile in reach never grows as a game goes on, so each move that lowers it is found by bisection.
 */
#include <stdlib.h>
#include <string.h>

#include "api/review/result.h"
#include "api/series.h"
#include "base/error.h"
#include "base/numbers.h"

#define SEARCH_SHARE                                                                                         \
    0.2 /* of the time that is left; a game takes some tens of searches, most of them quick */

/* A position that was searched. */
typedef struct Probe {
    size_t offset;
    char *line;
    uint64_t value, upper_bound;
    struct Probe *next; /* in the order of play */
} Probe;

typedef struct {
    Series series;
    const tilesolve_board *start;
    tilesolve_rule rule;
    uint32_t max_moves;
    char *letters;
    tilesolve_board board;
    uint32_t *cells;
    Probe *probes;
    tilesolve_error *error;
} MergeReview;

static uint32_t moves_left(const MergeReview *review, size_t offset) {
    return review->max_moves == TILESOLVE_ANY_MOVES ? review->max_moves
                                                    : review->max_moves - (uint32_t)offset;
}

/* Plays the first `offset` moves of the game and then `line`, and returns the largest tile. */
static uint64_t play(MergeReview *review, size_t offset, const char *line) {
    char next = review->letters[offset];
    review->letters[offset] = '\0';
    tilesolve_merge_apply(review->start, review->rule, review->letters, review->cells, NULL);
    review->letters[offset] = next;
    tilesolve_merge_apply(&review->board, review->rule, line, review->cells, NULL);
    uint32_t largest = 0;
    for (int cell = 0; cell < review->board.rows * review->board.cols; cell++)
        largest = MAX(largest, review->cells[cell]);
    return largest;
}

/* Replays the game's moves from the probe up to `joint` and then `rest`, and keeps that line if it is better.
 */
static tilesolve_code offer_line(MergeReview *review, Probe *probe, size_t joint, const char *rest) {
    size_t played = joint - probe->offset, count = played + strlen(rest);
    uint64_t value = play(review, joint, rest);
    if (count > moves_left(review, probe->offset) || (probe->line && value <= probe->value))
        return TILESOLVE_OK;
    char *line = malloc(count + 1);
    if (!line)
        return fail_no_memory(review->error);
    memcpy(line, review->letters + probe->offset, played);
    memcpy(line + played, rest, count - played + 1);
    free(probe->line);
    probe->line = line;
    probe->value = value;
    return TILESOLVE_OK;
}

static tilesolve_code add_probe(MergeReview *review, Probe **link, size_t offset) {
    Probe *probe = malloc(sizeof *probe);
    if (!probe)
        return fail_no_memory(review->error);
    *probe = (Probe){.offset = offset, .next = *link};
    *link = probe;
    play(review, offset, "");
    series_allow(&review->series, SEARCH_SHARE * effort_seconds_left(&review->series.effort), false);
    const tilesolve_merge_result *result;
    tilesolve_code code = tilesolve_merge(review->series.solver, &review->board, review->rule,
                                          moves_left(review, offset), &result, review->error);
    if (code)
        return code;
    probe->upper_bound = result->upper_bound;
    return offer_line(review, probe, offset, result->moves);
}

/* A search may miss what its neighbour found. An earlier line still serves if the player followed it, or if
 * the moves in between did it no harm. */
static tilesolve_code share_lines(MergeReview *review, Probe *before, Probe *after) {
    size_t between = after->offset - before->offset;
    after->upper_bound = MIN(after->upper_bound, before->upper_bound);
    if (after->value >= before->value)
        return after->value > before->value ? offer_line(review, before, after->offset, after->line)
                                            : TILESOLVE_OK;
    bool followed = strncmp(before->line, review->letters + before->offset, between) == 0;
    return offer_line(review, after, after->offset, before->line + (followed ? between : 0));
}

static tilesolve_code reconcile(MergeReview *review) {
    for (Probe *probe = review->probes; probe->next;) {
        uint64_t value = probe->value;
        tilesolve_code code = share_lines(review, probe, probe->next);
        if (code)
            return code;
        probe = probe->value > value ? review->probes : probe->next;
    }
    return TILESOLVE_OK;
}

/* The first probe that is worth more than the next, with moves between them that are yet to be told apart. */
static Probe *first_gap(const MergeReview *review) {
    for (Probe *probe = review->probes; probe->next; probe = probe->next)
        if (probe->value > probe->next->value && probe->next->offset > probe->offset + 1)
            return probe;
    return NULL;
}

static tilesolve_code bisect(MergeReview *review, size_t played) {
    tilesolve_code code = add_probe(review, &review->probes, 0);
    if (!code && played)
        code = add_probe(review, &review->probes->next, played);
    while (!code) {
        code = reconcile(review);
        Probe *gap = first_gap(review);
        if (code || !gap)
            break;
        code = add_probe(review, &gap->next, (gap->offset + gap->next->offset) / 2);
    }
    return code;
}

static bool is_proved(const Probe *probe) {
    return probe->value >= probe->upper_bound;
}

static tilesolve_code conclude(MergeReview *review, const tilesolve_merge_review_result **result) {
    tilesolve_loss losses[32]; /* each at least halves a tile */
    Findings findings = {.game = review->letters, .moves = review->probes->line, .losses = losses};
    const Probe *probe = review->probes;
    bool all_proved = is_proved(probe);
    for (; probe->next; probe = probe->next) {
        all_proved &= is_proved(probe->next);
        if (probe->value > probe->next->value)
            losses[findings.loss_count++] =
                (tilesolve_loss){.move = probe->offset + 1,
                                 .offset = probe->offset,
                                 .line = probe->line,
                                 .cost = probe->value - probe->next->value,
                                 .proved = is_proved(probe) && is_proved(probe->next)};
    }
    findings.finish = probe->line;
    tilesolve_merge_review_result *kept = keep_findings(review->series.solver, &findings, sizeof *kept);
    if (!kept)
        return fail_no_memory(review->error);
    *kept = (tilesolve_merge_review_result){.status = all_proved ? TILESOLVE_OPTIMAL : TILESOLVE_SOLVED,
                                            .played = probe->offset,
                                            .value = play(review, probe->offset, ""),
                                            .finish = findings.finish,
                                            .reachable = probe->value,
                                            .moves = findings.moves,
                                            .best = review->probes->value,
                                            .upper_bound = review->probes->upper_bound,
                                            .losses = findings.losses,
                                            .loss_count = findings.loss_count,
                                            .seconds = effort_search_seconds(&review->series.effort)};
    *result = kept;
    return TILESOLVE_OK;
}

static tilesolve_code run_review(MergeReview *review, const char *moves,
                                 const tilesolve_merge_review_result **result) {
    const tilesolve_board *start = review->start;
    tilesolve_code code =
        review->cells ? tilesolve_merge_apply(start, review->rule, moves, review->cells, review->error)
                      : fail_no_memory(review->error);
    if (code)
        return code;
    size_t played = strlen(moves);
    if (played > review->max_moves)
        return fail_with(review->error, TILESOLVE_WRONG_MOVES, "%zu moves are more than the %u allowed",
                         played, review->max_moves);
    review->board = (tilesolve_board){start->rows, start->cols, review->cells};
    review->letters = strdup(moves);
    code = review->letters ? bisect(review, played) : fail_no_memory(review->error);
    return code ? code : conclude(review, result);
}

tilesolve_code tilesolve_merge_review(tilesolve_solver *solver, const tilesolve_board *board,
                                      tilesolve_rule rule, uint32_t max_moves, const char *moves,
                                      const tilesolve_merge_review_result **result, tilesolve_error *error) {
    if (!solver)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no solver was given");
    MergeReview review = {.start = board, .rule = rule, .max_moves = max_moves, .error = error};
    tilesolve_code code = series_begin(&review.series, solver, review_seconds(&solver->settings), error);
    if (code)
        return code;
    review.cells = malloc(sizeof *review.cells * TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE);
    code = run_review(&review, moves, result);
    for (Probe *probe = review.probes, *next; probe; probe = next) {
        next = probe->next;
        free(probe->line);
        free(probe);
    }
    free(review.letters);
    free(review.cells);
    series_end(&review.series);
    return code;
}
