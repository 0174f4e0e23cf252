/* A board as text: coloured tiles on a terminal, and otherwise a table that can be read back. */
#ifndef CLI_DRAW_TEXT_H
#define CLI_DRAW_TEXT_H

#include "draw/position.h"

/* Draws the whole board. */
void draw_board(const Position *position);

/* Draws what fits in `room` characters, around the blank. The tile in cell `marked` stands out; -1 for none.
 */
void draw_board_within(const Position *position, Size room, int marked);

#endif
