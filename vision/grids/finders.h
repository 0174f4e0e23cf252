/* The ways of finding grids. Each adds to the list, and returns false when out of memory. */
#ifndef VISION_GRIDS_FINDERS_H
#define VISION_GRIDS_FINDERS_H

#include "vision/grids/grid.h"

/* By the straight sides of tiles. Each lattice gives up to `extents` grids, as its outer edge may be unclear.
 */
bool find_grids_by_edges(const View *view, int extents, Grids *grids);

/* By labels, or whole tiles, of one size at equal distances. They may be round, and the rows may slant. */
bool find_grids_by_labels(const View *view, Grids *grids);

/* By rectangles, each divided in every likely way. */
bool find_grids_by_frames(const View *view, Grids *grids);

enum { MOST_EXTENTS = 8 };

#endif
