#include "commands/game.h"

#include <stdlib.h>
#include <string.h>

static void forget_plan(Plan *plan) {
    free(plan->moves);
    plan->moves = NULL;
}

static tilesolve_code make_plan(Game *game, Plan *plan, tilesolve_error *error) {
    const Position *position = &game->position;
    const tilesolve_result *result;
    const tilesolve_merge_result *merged;
    bool merging = position_merges(position);
    uint32_t cells[MOST_CELLS];
    tilesolve_problem problem = merging ? (tilesolve_problem){0} : position_problem(position, cells);
    tilesolve_code code = merging ? tilesolve_merge(game->solver, &position->board, position->options->rule,
                                                    TILESOLVE_ANY_MOVES, &merged, error)
                                  : tilesolve_problem_solve(game->solver, &problem, &result, error);
    if (code)
        return code;
    *plan = merging ? (Plan){strdup(merged->moves), merged->length, merged->value,
                             merged->status == TILESOLVE_OPTIMAL && merged->fewest}
                    : (Plan){strdup(result->moves), result->length, 0, result->status == TILESOLVE_OPTIMAL};
    return plan->moves ? TILESOLVE_OK : make_error(error, TILESOLVE_NO_MEMORY, "out of memory");
}

/* At the start, the best plan is also the one ahead. */
static void plan_from_start(Game *game) {
    forget_plan(&game->ahead);
    game->ahead = game->best;
    game->ahead.moves = strdup(game->best.moves);
    game->followed = 0;
}

tilesolve_code game_start(Game *game, tilesolve_solver *solver, const Options *options,
                          const BoardEntry *entry, tilesolve_error *error) {
    game->solver = solver;
    game->hints = 0;
    position_start(&game->position, options, entry);
    tilesolve_code code = make_plan(game, &game->best, error);
    if (!code)
        plan_from_start(game);
    return code;
}

void game_end(Game *game) {
    forget_plan(&game->best);
    forget_plan(&game->ahead);
    free(game->history);
    game->history = NULL;
    game->count = game->capacity = 0;
}

void game_move(Game *game, char letter) {
    if (game->count + 1 >= game->capacity) {
        char *history = realloc(game->history, 2 * game->capacity + 64);
        if (!history)
            return;
        game->history = history;
        game->capacity = 2 * game->capacity + 64;
    }
    if (!position_move(&game->position, letter))
        return;
    game->history[game->count++] = letter;
    game->history[game->count] = '\0';
    if (game->ahead.moves && game->ahead.moves[game->followed] == letter)
        game->followed++;
    else
        forget_plan(&game->ahead);
}

void game_rewind(Game *game, size_t count) {
    if (count >= game->count)
        return;
    game->history[game->count = count] = '\0';
    position_replay(&game->position, game->history, count);
    forget_plan(&game->ahead);
    if (!count)
        plan_from_start(game);
}

tilesolve_code game_hint(Game *game, char *letter, tilesolve_error *error) {
    if (!game->ahead.moves) {
        game->followed = 0;
        tilesolve_code code = make_plan(game, &game->ahead, error);
        if (code)
            return code;
    }
    game->hints++;
    *letter = game->ahead.moves[game->followed];
    return TILESOLVE_OK;
}

uint64_t game_length(const Game *game) {
    return game->count ? tilesolve_count_moves(game->history, game->position.options->metric) : 0;
}

bool game_is_won(const Game *game) {
    const Position *position = &game->position;
    return position_merges(position) ? largest_tile(&position->board) >= game->best.value
                                     : position_is_goal(position);
}
