/* Far boards of a large puzzle, with no search for a proof. If every move takes a tile further from its home,
 * the Manhattan distance equals the number of moves, which is therefore the board's distance. */
#ifndef API_SHUFFLE_MANHATTAN_WALK_H
#define API_SHUFFLE_MANHATTAN_WALK_H

#include "api/shuffle/scramble.h"

/* Whether every tile has one home, and each move counts. */
bool can_walk_away(const Origin *origin);

/* Makes the scramble a board at `distance`. False if it finds none, or has no memory. */
bool walk_away_from_home(Scramble *scramble, const Origin *origin, uint32_t distance, uint64_t *seed);

#endif
