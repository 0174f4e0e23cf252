/* The colours of every drawing, as 0xRRGGBB. Ink is legible on every tile. */
#ifndef CLI_DRAW_COLOURS_H
#define CLI_DRAW_COLOURS_H

#include "io/board_entry.h"

enum {
    TILE_COLOURS = 12,
    FRAME_COLOUR = 0x2f3542,
    HOLE_COLOUR = 0x454d5e,
    WALL_COLOUR = 0x8b93a3,
    INK_COLOUR = 0x20242e
};
extern const uint32_t tile_colours[TILE_COLOURS];

/* Writes an index into tile_colours for each cell of a sliding board. A tile's colour tells its row in the
 * goal or, where some tiles are alike, its kind. One that the goal does not ask for is pale. Tiles that are
 * all named for colours have those. */
void choose_colours(const BoardEntry *entry, uint8_t *colours);

#endif
