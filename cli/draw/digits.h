/* The ten digits as pen strokes, so that a GIF needs no font. */
#ifndef CLI_DRAW_DIGITS_H
#define CLI_DRAW_DIGITS_H

/* A digit's strokes lie in a box this wide and 1 high, with y downward. */
#define DIGIT_WIDTH 0.58

/* From a point to the nearest stroke. */
double distance_to_digit(int digit, double x, double y);

#endif
