/* Breadth-first search for boards up to 4x4. Most need a few dozen positions, so everything is on the stack.
 */
#ifndef MERGE_SMALL_H
#define MERGE_SMALL_H

#include "merge/quest.h"

/* Proves the largest tile and the fewest moves. Leaves the rest to the sweeps if the board is larger than 4x4
 * or its positions do not fit. */
void search_small_board(Quest *quest);

#endif
