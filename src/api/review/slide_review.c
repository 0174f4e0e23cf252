/* A move costs one, plus the distance after it, less the distance before it. The distances are found backward
 * from the end of the game, where they are small. Each is within one of the last, which also hands on its
 * solution, so a proof needs only the iteration that could beat that solution. Where the proofs give out, the
 * positions that are left share the time equally, and their best lines stand in for distances. */
#include <stdlib.h>
#include <string.h>

#include "api/review/game.h"
#include "api/review/result.h"
#include "api/series.h"
#include "base/error.h"
#include "base/numbers.h"

enum { SMALL_CELLS = 16 }; /* up to here, every proof is usually in reach */

/* Shares of the time that is left. */
#define SMALL_PROOF_SHARE 0.85
#define LARGE_PROOF_SHARE 0.3
#define FINISH_SHARE 0.1
#define START_SHARE 0.1

#define LEAST_SECONDS 1e-3 /* a position; with less, lines are too poor to judge a move by */
#define MOST_LINE_BYTES 2e8

typedef struct {
    Series series;
    ReviewedGame game;
    bool unsolvable;
    uint64_t most_line_bytes;
    tilesolve_error *error;
} Review;

static double seconds_left(const Review *review) {
    return effort_seconds_left(&review->series.effort);
}

static tilesolve_code search_position(Review *review, size_t index, double seconds, bool optimal) {
    ReviewedGame *game = &review->game;
    const GamePosition *position = &game->positions[index];
    if (index + 1 < game->count)
        game_inherit(game, index, index + 1);
    if (!position_is_proved(position) && !game->failed) {
        const tilesolve_result *result;
        series_allow(&review->series, seconds, optimal);
        tilesolve_code code = series_solve(&review->series, game_view(game, position->offset), position->line,
                                           position->lower_bound, &result, review->error);
        if (code)
            return code;
        review->unsolvable = !result->moves;
        if (result->moves)
            game_record(game, index, result);
    }
    return game->failed ? fail_no_memory(review->error) : TILESOLVE_OK;
}

static bool may_go_on(Review *review) {
    return !review->unsolvable && review->game.line_bytes < review->most_line_bytes &&
           !effort_spent(&review->series.effort);
}

/* Each proof may take all of the proofs' time, so that tables are built if they pay. */
static tilesolve_code prove_backward(Review *review) {
    const ReviewedGame *game = &review->game;
    const Settings *settings = &review->series.settings;
    bool small = game->problem.board.rows * game->problem.board.cols <= SMALL_CELLS;
    double share = small || settings->optimal ? SMALL_PROOF_SHARE : LARGE_PROOF_SHARE;
    Effort proofs = effort_child(&review->series.effort, share * seconds_left(review));
    for (size_t index = game->count - 1;; index--) {
        tilesolve_code code = search_position(review, index, effort_seconds_left(&proofs), true);
        if (code || !index || !position_is_proved(&game->positions[index]) || !may_go_on(review) ||
            effort_spent(&proofs))
            return code;
    }
}

/* The finish of an abandoned game is worth more than one position's share. */
static tilesolve_code estimate_backward(Review *review) {
    size_t index = review->game.count - 1;
    tilesolve_code code = search_position(review, index, FINISH_SHARE * seconds_left(review), false);
    Effort estimates = effort_child(&review->series.effort, (1 - START_SHARE) * seconds_left(review));
    for (; !code && index > 0 && may_go_on(review) && !effort_spent(&estimates); index--) {
        double seconds = effort_seconds_left(&estimates) / (double)index;
        code = search_position(review, index - 1, MAX(seconds, LEAST_SECONDS), false);
    }
    return code;
}

/* The start gets the rest of the time. Its line is handed on only if it is proved: it is better than the
 * others for no fault of the first moves, which would get the blame. */
static tilesolve_code search_start(Review *review, tilesolve_review_result *result, char **best) {
    ReviewedGame *game = &review->game;
    const GamePosition *first = &game->positions[game->first];
    uint64_t unreviewed = game->played - (game->count - 1 - game->first);
    char *line = game_line_through(game, 0, first);
    if (!line)
        return fail_no_memory(review->error);
    const tilesolve_result *found;
    series_allow(&review->series, seconds_left(review), false);
    tilesolve_code code = series_solve(&review->series, game_view(game, 0), line,
                                       unreviewed ? 0 : first->lower_bound, &found, review->error);
    free(line);
    if (code)
        return code;
    if (!unreviewed && found->status == TILESOLVE_OPTIMAL) {
        game_record(game, 0, found);
        game_reconcile(game);
    }
    *best = strdup(found->moves);
    result->best = found->length;
    result->lower_bound = found->lower_bound;
    result->unreviewed = unreviewed;
    return *best && !game->failed ? TILESOLVE_OK : fail_no_memory(review->error);
}

static tilesolve_code replay_line(Review *review, const GamePosition *position) {
    tilesolve_error cause;
    tilesolve_code code =
        tilesolve_problem_verify(game_view(&review->game, position->offset), position->line, &cause);
    if (code == TILESOLVE_NO_MEMORY)
        return fail_no_memory(review->error);
    return code ? fail_with(review->error, TILESOLVE_INTERNAL_ERROR, "a line failed its replay: %s",
                            cause.message)
                : TILESOLVE_OK;
}

static tilesolve_code list_losses(Review *review, tilesolve_review_result *result, Findings *findings) {
    const ReviewedGame *game = &review->game;
    const GamePosition *end = &game->positions[game->count - 1];
    bool all_proved = !result->unreviewed && position_is_proved(end);
    tilesolve_code code = replay_line(review, end);
    for (const GamePosition *before = &game->positions[game->first]; !code && before < end; before++) {
        const GamePosition *after = before + 1;
        bool proved = position_is_proved(before) && position_is_proved(after);
        all_proved &= proved;
        if (before->length > after->length)
            continue;
        code = replay_line(review, before);
        findings->losses[findings->loss_count++] =
            (tilesolve_loss){.move = game->played - (uint64_t)(end - after),
                             .offset = before->offset,
                             .line = before->line,
                             .cost = 1 + after->length - before->length,
                             .proved = proved};
    }
    findings->finish = end->line;
    result->length = game->played + end->length;
    result->status = all_proved ? TILESOLVE_OPTIMAL : TILESOLVE_SOLVED;
    return code;
}

static tilesolve_code hand_over(Review *review, tilesolve_review_result *result, Findings findings,
                                const tilesolve_review_result **kept) {
    tilesolve_review_result *room = keep_findings(review->series.solver, &findings, sizeof *room);
    if (!room)
        return fail_no_memory(review->error);
    result->moves = findings.moves;
    result->finish = findings.finish;
    result->losses = findings.losses;
    result->loss_count = findings.loss_count;
    result->seconds = effort_search_seconds(&review->series.effort);
    *room = *result;
    *kept = room;
    return TILESOLVE_OK;
}

static tilesolve_code conclude(Review *review, const tilesolve_review_result **kept) {
    ReviewedGame *game = &review->game;
    tilesolve_review_result result = {.status = TILESOLVE_UNSOLVABLE, .played = game->played};
    Findings findings = {.game = game->letters, .metric = game->metric};
    if (review->unsolvable)
        return hand_over(review, &result, findings, kept);
    game_reconcile(game);
    char *best = NULL;
    findings.losses = malloc((game->count - game->first) * sizeof *findings.losses);
    tilesolve_code code =
        findings.losses ? search_start(review, &result, &best) : fail_no_memory(review->error);
    findings.moves = best;
    if (!code)
        code = list_losses(review, &result, &findings);
    if (!code)
        code = hand_over(review, &result, findings, kept);
    free(findings.losses);
    free(best);
    return code;
}

static tilesolve_code run_review(Review *review, const tilesolve_review_result **result) {
    const Settings *settings = &review->series.settings;
    uint64_t memory = solver_memory_left(review->series.solver);
    review->most_line_bytes = MIN(memory / 4, (uint64_t)MOST_LINE_BYTES);
    tilesolve_code code = settings->width && !settings->optimal ? TILESOLVE_OK : prove_backward(review);
    if (!code && !review->unsolvable)
        code = estimate_backward(review);
    return code ? code : conclude(review, result);
}

tilesolve_code tilesolve_review(tilesolve_solver *solver, const tilesolve_problem *problem, const char *moves,
                                const tilesolve_review_result **result, tilesolve_error *error) {
    if (!solver)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no solver was given");
    Review review = {.error = error};
    tilesolve_code code = series_begin(&review.series, solver, review_seconds(&solver->settings), error);
    if (code)
        return code;
    code = game_open(&review.game, problem, moves, solver->settings.metric, error);
    if (!code)
        code = run_review(&review, result);
    game_free(&review.game);
    series_end(&review.series);
    return code;
}
