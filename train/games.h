/* The games that the trainer plays a stretch at a time. */
#ifndef TRAIN_GAMES_H
#define TRAIN_GAMES_H

#include "slide/beam/network.h"
#include "slide/model/puzzle.h"

typedef struct {
    Puzzle puzzle;
    uint16_t tiles[MAX_NETWORK_CELLS];
    int lowest_distance;
    int moves_since_lowest;
    float recent_error; /* the mean of its last few paths */
} Game;

void game_start_uniform(Game *game, int rows, int cols, uint64_t *seed);

/* Mostly whole uniform boards, with smaller and oblong ones and boards near the goal mixed in. */
void game_start_mixed(Game *game, int side, uint64_t *seed);

/* Walks the blank to a random cell. A network that never sees the blank where it would not go itself may
 * value it far too low there, and a wide beam finds such a place and stays. */
void game_take_detour(Game *game, uint64_t *seed);

#endif
