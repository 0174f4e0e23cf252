/* Breadth-first search for boards up to 4x4. Most need a few dozen positions, so everything is on the stack.
 */
#ifndef MERGE_BFS_4X4_H
#define MERGE_BFS_4X4_H

#include "merge/attempt.h"

/* Proves the largest tile and the fewest moves. Leaves the rest to the beam passes if the board is larger
 * than 4x4 or its positions do not fit. */
void bfs_4x4(MergeAttempt *attempt);

#endif
