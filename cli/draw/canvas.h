/* Boards painted in a fixed palette, with smooth edges: each tile colour has shades toward the ink and toward
 * the frame. */
#ifndef CLI_DRAW_CANVAS_H
#define CLI_DRAW_CANVAS_H

#include "draw/position.h"

enum { PALETTE_SIZE = 256, LARGEST_TILE_PIXELS = 64, MOST_DIGITS = 10 };

/* In pixels, without `right` and `bottom` themselves. */
typedef struct {
    int left, top, right, bottom;
} Area;

typedef struct {
    int tile, gap; /* in pixels */
    int width, height;
    uint8_t *pixels;
    /* The shades of each digit, in numbers of each length; painted when first needed. */
    bool has_glyph[MOST_DIGITS + 1][10];
    uint8_t glyphs[MOST_DIGITS + 1][10][LARGEST_TILE_PIXELS][LARGEST_TILE_PIXELS / 2];
} Canvas;

uint32_t palette_colour(int index);

/* NULL when out of memory. Release it with free. */
Canvas *canvas_new(const Position *position);

/* The area that the last move changed. */
Area canvas_moved_area(const Canvas *canvas, const Position *position);

/* Paints the last move, this far along from 0 to 1. At 1, merged tiles have become one. */
void canvas_paint(Canvas *canvas, const Position *position, Area area, double progress);

#endif
