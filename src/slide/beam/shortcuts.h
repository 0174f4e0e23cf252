/* Local repair of a solution that came from elsewhere. */
#ifndef SLIDE_BEAM_SHORTCUTS_H
#define SLIDE_BEAM_SHORTCUTS_H

#include "slide/model/attempt.h"

/* Wherever at most `reach` moves lead from one board of the attempt's best solution to a later one in fewer
 * moves than it takes, goes that way. A reach of 0 removes loops. False if `deadline` or memory cut it short.
 */
bool take_shortcuts(Attempt *attempt, int reach, double deadline);

enum { LONGEST_REACH = 16 };

#endif
