/* The map from one plane to its picture in a camera. */
#ifndef VISION_IMAGE_HOMOGRAPHY_H
#define VISION_IMAGE_HOMOGRAPHY_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double m[3][3];
} Homography;

static inline Point map_point(const Homography *map, double x, double y) {
    const double(*m)[3] = map->m;
    double scale = 1 / (m[2][0] * x + m[2][1] * y + m[2][2]);
    return (Point){(m[0][0] * x + m[0][1] * y + m[0][2]) * scale,
                   (m[1][0] * x + m[1][1] * y + m[1][2]) * scale};
}

/* Takes (0, 0) to `origin`, and (1, 1) to `origin` plus `step`. */
static inline Homography scaling(Point origin, Point step) {
    return (Homography){{{step.x, 0, origin.x}, {0, step.y, origin.y}, {0, 0, 1}}};
}

Homography compose(const Homography *second, Homography first);

/* How long the images of unit steps right and down from this point are. */
Point step_lengths(const Homography *map, double x, double y);

/* By least squares. False if the points do not determine it. */
bool fit_homography(const Point *from, const Point *to, int count, Homography *map);

#endif
