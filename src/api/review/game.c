#include "api/review/game.h"

#include <stdlib.h>
#include <string.h>

#include "api/review/result.h"
#include "base/error.h"
#include "base/numbers.h"
#include "slide/model/path.h"

enum { MOST_POSITIONS = 1000000 };

static char undoing_letter(char letter) {
    return MOVE_LETTERS[opposite(direction_of_letter(letter))];
}

static void mark_positions(ReviewedGame *game) {
    uint64_t skipped = game->played + 1 - game->count;
    size_t offset = 0;
    for (uint64_t move = 0; move <= game->played; move++) {
        if (move >= skipped)
            game->positions[move - skipped].offset = offset;
        offset += first_move_letters(game->letters + offset, game->metric);
    }
}

tilesolve_code game_open(ReviewedGame *game, const tilesolve_problem *problem, const char *moves,
                         tilesolve_metric metric, tilesolve_error *error) {
    *game = (ReviewedGame){.metric = metric};
    tilesolve_code code = tilesolve_problem_check(problem, error);
    if (code)
        return code;
    game->cells = malloc(sizeof *game->cells * problem->board.rows * problem->board.cols);
    code = game->cells ? tilesolve_problem_apply(&problem->board, moves, game->cells, error)
                       : fail_no_memory(error);
    if (code)
        return code;
    game->problem = *problem;
    game->problem.board.cells = game->cells;
    while (game->cells[game->blank])
        game->blank++;
    game->offset = strlen(moves);
    game->played = tilesolve_count_moves(moves, metric);
    game->first = game->count = MIN(game->played, MOST_POSITIONS) + 1;
    game->letters = strdup(moves);
    game->positions = calloc(game->count, sizeof *game->positions);
    if (!game->letters || !game->positions)
        return fail_no_memory(error);
    mark_positions(game);
    return TILESOLVE_OK;
}

void game_free(ReviewedGame *game) {
    for (size_t index = game->first; index < game->count; index++)
        free(game->positions[index].line);
    free(game->positions);
    free(game->letters);
    free(game->cells);
}

/* The next letter on the way from `*offset` to `end`. */
static char step_toward(const ReviewedGame *game, size_t *offset, size_t end) {
    if (*offset < end)
        return game->letters[(*offset)++];
    return undoing_letter(game->letters[--*offset]);
}

const tilesolve_problem *game_view(ReviewedGame *game, size_t offset) {
    while (game->offset != offset) {
        int direction = direction_of_letter(step_toward(game, &game->offset, offset));
        int to = game->blank + cell_step(direction, game->problem.board.cols);
        game->cells[game->blank] = game->cells[to];
        game->cells[game->blank = to] = 0;
    }
    return &game->problem;
}

/* Moves that undo each other at the joint are dropped. That is how a line which the player followed serves
 * the positions along it. */
char *game_line_through(ReviewedGame *game, size_t offset, const GamePosition *position) {
    size_t end = position->offset, count = 0;
    const char *rest = position->line;
    char *line = malloc(MAX(offset, end) - MIN(offset, end) + strlen(rest) + 1);
    game->failed |= !line;
    if (!line)
        return NULL;
    while (offset != end)
        line[count++] = step_toward(game, &offset, end);
    for (; count && *rest == undoing_letter(line[count - 1]); rest++)
        count--;
    memcpy(line + count, rest, strlen(rest) + 1);
    return line;
}

/* Takes over `line`, which may be NULL. */
static bool improve(ReviewedGame *game, size_t index, char *line, uint64_t lower_bound) {
    GamePosition *position = &game->positions[index];
    uint64_t length = tilesolve_count_moves(line, game->metric);
    bool shorter = line && (!position->line || length < position->length);
    bool tighter = lower_bound > position->lower_bound;
    game->failed |= !line;
    position->lower_bound = MAX(position->lower_bound, lower_bound);
    if (!shorter) {
        free(line);
        return tighter;
    }
    game->line_bytes += strlen(line) - (position->line ? strlen(position->line) : 0);
    game->first = MIN(game->first, index);
    free(position->line);
    position->line = line;
    position->length = length;
    return true;
}

void game_record(ReviewedGame *game, size_t index, const tilesolve_result *result) {
    improve(game, index, strdup(result->moves), result->lower_bound);
}

bool game_inherit(ReviewedGame *game, size_t index, size_t neighbour) {
    const GamePosition *source = &game->positions[neighbour];
    char *line = game_line_through(game, game->positions[index].offset, source);
    return improve(game, index, line, source->lower_bound - (source->lower_bound > 0));
}

void game_reconcile(ReviewedGame *game) {
    for (bool changed = true; changed && !game->failed;) {
        changed = false;
        for (size_t index = game->first + 1; index < game->count; index++)
            game_inherit(game, index, index - 1);
        for (size_t index = game->count - 1; index > game->first; index--)
            changed |= game_inherit(game, index - 1, index);
    }
}
