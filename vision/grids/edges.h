/* The edges of an image that run straight down, or straight across. */
#ifndef VISION_GRIDS_EDGES_H
#define VISION_GRIDS_EDGES_H

#include "vision/image/image.h"
#include "vision/support/list.h"

/* Line n lies between pixels n - 1 and n. */
typedef struct {
    int lines, length;
    uint16_t *counts; /* for each line, `length` + 1 running counts of its places that lie on an edge */
} Edges;

/* A stretch of one line. */
typedef struct {
    int line, from, to;
} Segment;

typedef LIST_OF(Segment) Segments;

/* Those of the lines that run down, and then across. Their counts are from malloc; false when out of memory.
 */
bool find_edges(const Image *image, Edges edges[2]);

/* The share of a stretch that is an edge; 0 outside the image. */
double edge_share(const Edges *edges, int line, int from, int to);

/* The most of that, on the lines within a pixel. */
double edge_share_near(const Edges *edges, double line, int from, int to);

/* The longest stretches that are mostly edge, in the order of their lines. */
void find_segments(const Edges *edges, Segments *segments);

#endif
