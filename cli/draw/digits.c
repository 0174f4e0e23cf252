#include "draw/digits.h"

#include <math.h>

enum { MOST_STROKES = 4, ARC_PIECES = 24 };

/* A line from (x, y) to (u, v); or, if `from` and `to` differ, the arc between those angles of an ellipse
 * with centre (x, y) and radii u and v. Lengths are in hundredths; angles are in degrees, clockwise from the
 * right. */
typedef struct {
    short x, y, u, v, from, to;
} Stroke;

static const Stroke digits[10][MOST_STROKES] = {
    {{29, 50, 30, 50, 0, 360}},
    {{10, 20, 36, 0, 0, 0}, {36, 0, 36, 100, 0, 0}},
    {{29, 27, 27, 27, 190, 400}, {50, 44, 2, 100, 0, 0}, {2, 100, 58, 100, 0, 0}},
    {{28, 23, 26, 23, 205, 450}, {28, 73, 30, 27, 270, 520}},
    {{44, 100, 44, 0, 0, 0}, {44, 0, -2, 72, 0, 0}, {-2, 72, 60, 72, 0, 0}},
    {{53, 0, 10, 0, 0, 0}, {10, 0, 6, 46, 0, 0}, {27, 68, 30, 32, 225, 510}},
    {{29, 69, 29, 31, 0, 360}, {38, 62, 38, 62, 180, 288}},
    {{0, 0, 58, 0, 0, 0}, {58, 0, 20, 100, 0, 0}},
    {{29, 23, 25, 23, 0, 360}, {29, 73, 29, 27, 0, 360}},
    {{29, 31, 29, 31, 0, 360}, {20, 38, 38, 62, 0, 108}},
};

typedef struct {
    double x, y;
} Point;

static double distance_to_line(Point point, Point start, Point end) {
    double dx = end.x - start.x, dy = end.y - start.y, x = point.x - start.x, y = point.y - start.y;
    double along = fmin(fmax((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1);
    return hypot(x - along * dx, y - along * dy);
}

static Point point_on_arc(const Stroke *arc, int piece) {
    double angle = (arc->from + (double)(arc->to - arc->from) * piece / ARC_PIECES) * M_PI / 180;
    return (Point){arc->x + arc->u * cos(angle), arc->y + arc->v * sin(angle)};
}

double distance_to_digit(int digit, double x, double y) {
    Point point = {100 * x, 100 * y};
    double nearest = INFINITY;
    for (const Stroke *stroke = digits[digit]; stroke < digits[digit] + MOST_STROKES && stroke->u; stroke++) {
        if (stroke->from == stroke->to)
            nearest = fmin(nearest, distance_to_line(point, (Point){stroke->x, stroke->y},
                                                     (Point){stroke->u, stroke->v}));
        for (int piece = 0; stroke->from != stroke->to && piece < ARC_PIECES; piece++)
            nearest = fmin(nearest, distance_to_line(point, point_on_arc(stroke, piece),
                                                     point_on_arc(stroke, piece + 1)));
    }
    return nearest / 100;
}
