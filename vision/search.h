/* Tries views of a picture, and the grids found in each, from the cheapest on, until one reads without doubt.
 */
#ifndef VISION_SEARCH_H
#define VISION_SEARCH_H

#include "vision/boards/reading.h"

typedef struct {
    const Pyramid *picture, *reference; /* the second may be NULL */
    tilesolve_game game;
    int rows, cols;            /* or 0 */
    const Homography *outline; /* from the unit square to the board; may be NULL */
} Query;

/* The reading has no merit if no board was found. False when out of memory. */
bool search_picture(const Query *query, Reading *reading);

#endif
