#include "vision/image/homography.h"

#include <math.h>

enum { UNKNOWNS = 8 };

Homography compose(const Homography *second, Homography first) {
    Homography both = {0};
    for (int row = 0; row < 3; row++)
        for (int col = 0; col < 3; col++)
            for (int i = 0; i < 3; i++)
                both.m[row][col] += second->m[row][i] * first.m[i][col];
    return both;
}

Point step_lengths(const Homography *map, double x, double y) {
    Point here = map_point(map, x, y), right = map_point(map, x + 1, y), below = map_point(map, x, y + 1);
    return (Point){hypot(right.x - here.x, right.y - here.y), hypot(below.x - here.x, below.y - here.y)};
}

static void add_equation(double normal[UNKNOWNS][UNKNOWNS + 1], const double terms[UNKNOWNS + 1]) {
    for (int row = 0; row < UNKNOWNS; row++)
        for (int col = 0; col <= UNKNOWNS; col++)
            normal[row][col] += terms[row] * terms[col];
}

/* Normal equations are positive definite, so they need no pivoting. */
static bool eliminate(double normal[UNKNOWNS][UNKNOWNS + 1]) {
    for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
        if (!(normal[pivot][pivot] > 1e-9))
            return false;
        for (int row = 0; row < UNKNOWNS; row++) {
            double factor = row == pivot ? 0 : normal[row][pivot] / normal[pivot][pivot];
            for (int col = pivot; col <= UNKNOWNS; col++)
                normal[row][col] -= factor * normal[pivot][col];
        }
    }
    return true;
}

bool fit_homography(const Point *from, const Point *to, int count, Homography *map) {
    double normal[UNKNOWNS][UNKNOWNS + 1] = {{0}};
    for (int i = 0; i < count; i++) {
        double x = from[i].x, y = from[i].y, u = to[i].x - to[0].x, v = to[i].y - to[0].y;
        add_equation(normal, (double[]){x, y, 1, 0, 0, 0, -u * x, -u * y, u});
        add_equation(normal, (double[]){0, 0, 0, x, y, 1, -v * x, -v * y, v});
    }
    if (!eliminate(normal))
        return false;
    Homography fitted = {.m[2][2] = 1}, shift = scaling(to[0], (Point){1, 1});
    for (int i = 0; i < UNKNOWNS; i++)
        fitted.m[i / 3][i % 3] = normal[i][UNKNOWNS] / normal[i][i];
    *map = compose(&shift, fitted);
    return true;
}
