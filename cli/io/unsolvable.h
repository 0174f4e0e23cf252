/* Why a board cannot reach its goal. */
#ifndef CLI_IO_UNSOLVABLE_H
#define CLI_IO_UNSOLVABLE_H

#include "io/board_entry.h"

/* Gives the cause on standard error, and then any named goal that the board would reach. */
void explain_unsolvable(const BoardEntry *entry);

#endif
