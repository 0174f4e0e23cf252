/* Cuts the likeliest labels out of the picture of one cell, in the form that the recogniser reads. The
 * trainer uses the same code. */
#ifndef VISION_LABELS_STRIPS_H
#define VISION_LABELS_STRIPS_H

#include "vision/labels/labels.h"

enum { STRIP_ROWS = 20, WIDEST_STRIP = 112, STRIP_STEP = 4, MOST_STRIPS = 5 };

/* Whatever its colours, paper is PAPER and ink is INK. */
enum { PAPER = 64, INK = 192 };

typedef struct {
    Bounds bounds; /* in the cell */
    int width;     /* a multiple of STRIP_STEP */
    uint8_t values[STRIP_ROWS][WIDEST_STRIP];
} Strip;

typedef struct {
    Plane plane;
    Label labels[MOST_STRIPS];
    int count;
} CellLabels;

/* Looks along the colour axis on which the cell varies most or, with `by_brightness`, at brightness alone.
 * False when out of memory. Free the plane's values afterwards. */
bool find_cell_labels(const Image *cell, bool by_brightness, CellLabels *found);

void cut_strip(const CellLabels *found, int nth, Strip *strip);

#endif
