/* One round of play: the player's moves, and the solver's best to compare them with. */
#ifndef CLI_COMMANDS_GAME_H
#define CLI_COMMANDS_GAME_H

#include "draw/position.h"

/* What the solver makes of a position. */
typedef struct {
    char *moves; /* owned; NULL if not worked out */
    uint64_t length;
    uint64_t value; /* merge game: the tile that the moves make */
    bool proved;
} Plan;

typedef struct {
    tilesolve_solver *solver;
    Position position;
    char *history; /* terminated */
    size_t count, capacity;
    Plan best;       /* from the start */
    Plan ahead;      /* from here, once a hint was asked for, and for as long as the player follows it */
    size_t followed; /* moves of `ahead` */
    int hints;
} Game;

/* Each that can fail complains of nothing, so that it can be called on the full screen. A game starts zeroed.
 */
tilesolve_code game_start(Game *game, tilesolve_solver *solver, const Options *options,
                          const BoardEntry *entry, tilesolve_error *error);
void game_end(Game *game);

/* A move that changes nothing is ignored. */
void game_move(Game *game, char letter);

/* Takes back all but the first `count` moves. */
void game_rewind(Game *game, size_t count);

/* The next move of the plan from here, or '\0' if no move helps. The plan is kept for as long as it is
 * followed: the first moves of fresh plans, which need not be shortest, could lead round in a circle. */
tilesolve_code game_hint(Game *game, char *letter, tilesolve_error *error);

uint64_t game_length(const Game *game);
bool game_is_won(const Game *game);

#endif
