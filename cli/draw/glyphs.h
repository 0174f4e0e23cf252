/* Digits, capitals, - and _ as pen strokes, so that a GIF needs no font. */
#ifndef CLI_DRAW_GLYPHS_H
#define CLI_DRAW_GLYPHS_H

#include <stdbool.h>

/* A glyph's strokes lie in a box this wide and 1 high, with y downward. */
#define GLYPH_WIDTH 0.58

enum { GLYPH_CODES = 128 };

bool has_glyphs(const char *text);

/* From a point to the nearest stroke. A lower-case letter is a small capital. */
double distance_to_glyph(char character, double x, double y);

#endif
