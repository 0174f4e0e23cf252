/* The connected regions that a threshold cuts a plane into, as far as they could be characters. */
#ifndef VISION_LABELS_GLYPHS_H
#define VISION_LABELS_GLYPHS_H

#include "vision/image/image.h"
#include "vision/support/list.h"

/* Thresholds lie between levels. */
enum { LEVEL_STEP = 16, LEVELS = 256 / LEVEL_STEP, LEAST_GLYPH_HEIGHT = 5 };

/* Of pixels; the right and the bottom are outside it. */
typedef struct {
    int left, top, right, bottom;
} Bounds;

static inline int width_of(Bounds bounds) {
    return bounds.right - bounds.left;
}

static inline int height_of(Bounds bounds) {
    return bounds.bottom - bounds.top;
}

Bounds bounds_of_both(Bounds a, Bounds b);

typedef struct {
    Bounds bounds;
    bool light; /* than what surrounds it */
} Glyph;

typedef LIST_OF(Glyph) Glyphs;

typedef struct {
    int end; /* the last run of a row ends at the plane's width */
    int level;
} LevelRun;

typedef struct {
    int start, end, region;
    bool light;
} Run;

typedef struct {
    Glyph glyph;
    int parent;
} Region;

/* A plane, coded once for all thresholds, and room to work in. */
typedef struct {
    int width, height;
    int lowest, highest; /* levels */
    LIST_OF(LevelRun) levels;
    LIST_OF(Region) regions;
    Run *rows; /* two */
} GlyphFinder;

/* Each returns false when out of memory. */
bool glyph_finder_begin(GlyphFinder *finder, const Plane *plane);
void glyph_finder_end(GlyphFinder *finder);

/* Replaces the list by the regions that lie wholly inside the plane, from left to right. Light ones are at
 * `level` or above. */
bool find_glyphs(GlyphFinder *finder, int level, Glyphs *glyphs);

#endif
