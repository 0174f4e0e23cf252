/* Boards painted in a fixed palette, with smooth edges: each tile colour has shades toward the ink and toward
 * the frame. */
#ifndef CLI_DRAW_CANVAS_H
#define CLI_DRAW_CANVAS_H

#include "draw/glyphs.h"
#include "draw/position.h"

enum { PALETTE_SIZE = 256, LARGEST_TILE_PIXELS = 64, LONGEST_TEXT = TILE_DIGITS - 1 };

/* In pixels, without `right` and `bottom` themselves. */
typedef struct {
    int left, top, right, bottom;
} Area;

typedef struct {
    int tile, gap; /* in pixels */
    int width, height;
    uint8_t *pixels;
    /* The shades of each character, in texts of each length; painted when first needed. */
    bool has_glyph[LONGEST_TEXT + 1][GLYPH_CODES];
    uint8_t glyphs[LONGEST_TEXT + 1][GLYPH_CODES][LARGEST_TILE_PIXELS][LARGEST_TILE_PIXELS / 2];
} Canvas;

uint32_t palette_colour(int index);

/* NULL when out of memory. Release it with free. */
Canvas *canvas_new(const Position *position);

/* Whether every tile's name can be painted whole. Of a long one, only the start is; one with a character that
 * has no glyph gives way to a number. */
bool canvas_shows_names(const BoardEntry *entry);

/* The area that the last move changed. */
Area canvas_moved_area(const Canvas *canvas, const Position *position);

/* Paints the last move, this far along from 0 to 1. At 1, merged tiles have become one. */
void canvas_paint(Canvas *canvas, const Position *position, Area area, double progress);

#endif
