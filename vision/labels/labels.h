/* Finds what could be writing, in any colours: a row of glyphs that stays put while the threshold moves. */
#ifndef VISION_LABELS_LABELS_H
#define VISION_LABELS_LABELS_H

#include "vision/labels/glyphs.h"

typedef struct {
    Bounds bounds; /* the mean over its thresholds */
    bool light;
    int glyphs;
    int thresholds;
} Label;

typedef LIST_OF(Label) Labels;

/* Glyphs join across a gap of up to `widest_gap` times their height. False when out of memory. */
bool find_labels(const Plane *plane, double widest_gap, Labels *labels);

#endif
