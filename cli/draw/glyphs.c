#include "draw/glyphs.h"

#include <ctype.h>
#include <math.h>

#define SMALL_CAPITAL 0.8

enum { MOST_STROKES = 6, ARC_PIECES = 24 };

/* A line from (x, y) to (u, v); or, if `from` and `to` differ, the arc between those angles of an ellipse
 * with centre (x, y) and radii u and v. Lengths are in hundredths; angles are in degrees, clockwise from the
 * right. A glyph ends at a stroke whose u is 0. */
typedef struct {
    short x, y, u, v, from, to;
} Stroke;

static const Stroke glyphs[GLYPH_CODES][MOST_STROKES] = {
    ['0'] = {{29, 50, 30, 50, 0, 360}},
    ['1'] = {{10, 20, 36, 0, 0, 0}, {36, 0, 36, 100, 0, 0}},
    ['2'] = {{29, 27, 27, 27, 190, 400}, {50, 44, 2, 100, 0, 0}, {2, 100, 58, 100, 0, 0}},
    ['3'] = {{28, 23, 26, 23, 205, 450}, {28, 73, 30, 27, 270, 520}},
    ['4'] = {{44, 100, 44, 0, 0, 0}, {44, 0, -2, 72, 0, 0}, {-2, 72, 60, 72, 0, 0}},
    ['5'] = {{53, 0, 10, 0, 0, 0}, {10, 0, 6, 46, 0, 0}, {27, 68, 30, 32, 225, 510}},
    ['6'] = {{29, 69, 29, 31, 0, 360}, {38, 62, 38, 62, 180, 288}},
    ['7'] = {{0, 0, 58, 0, 0, 0}, {58, 0, 20, 100, 0, 0}},
    ['8'] = {{29, 23, 25, 23, 0, 360}, {29, 73, 29, 27, 0, 360}},
    ['9'] = {{29, 31, 29, 31, 0, 360}, {20, 38, 38, 62, 0, 108}},
    ['A'] = {{-2, 100, 29, 0, 0, 0}, {29, 0, 60, 100, 0, 0}, {9, 70, 49, 70, 0, 0}},
    ['B'] = {{2, 0, 2, 100, 0, 0},
             {2, 0, 30, 0, 0, 0},
             {30, 23, 23, 23, 270, 450},
             {2, 47, 31, 47, 0, 0},
             {31, 73, 27, 27, 270, 450},
             {2, 100, 31, 100, 0, 0}},
    ['C'] = {{33, 50, 35, 50, 45, 315}},
    ['D'] = {{2, 0, 2, 100, 0, 0}, {2, 0, 18, 0, 0, 0}, {18, 50, 42, 50, 270, 450}, {2, 100, 18, 100, 0, 0}},
    ['E'] = {{2, 0, 2, 100, 0, 0}, {2, 0, 56, 0, 0, 0}, {2, 48, 48, 48, 0, 0}, {2, 100, 56, 100, 0, 0}},
    ['F'] = {{2, 0, 2, 100, 0, 0}, {2, 0, 56, 0, 0, 0}, {2, 48, 48, 48, 0, 0}},
    ['G'] = {{31, 50, 33, 50, 35, 315}, {34, 55, 58, 55, 0, 0}, {58, 55, 58, 80, 0, 0}},
    ['H'] = {{2, 0, 2, 100, 0, 0}, {56, 0, 56, 100, 0, 0}, {2, 48, 56, 48, 0, 0}},
    ['I'] = {{29, 0, 29, 100, 0, 0}, {10, 0, 48, 0, 0, 0}, {10, 100, 48, 100, 0, 0}},
    ['J'] = {{52, 0, 52, 72, 0, 0}, {27, 72, 25, 28, 0, 170}},
    ['K'] = {{2, 0, 2, 100, 0, 0}, {56, 0, 2, 62, 0, 0}, {22, 42, 58, 100, 0, 0}},
    ['L'] = {{2, 0, 2, 100, 0, 0}, {2, 100, 56, 100, 0, 0}},
    ['M'] = {{-4, 100, -4, 0, 0, 0}, {-4, 0, 29, 66, 0, 0}, {29, 66, 62, 0, 0, 0}, {62, 0, 62, 100, 0, 0}},
    ['N'] = {{2, 0, 2, 100, 0, 0}, {2, 0, 56, 100, 0, 0}, {56, 100, 56, 0, 0, 0}},
    ['O'] = {{29, 50, 35, 50, 0, 360}},
    ['P'] = {{2, 0, 2, 100, 0, 0}, {2, 0, 30, 0, 0, 0}, {30, 28, 28, 28, 270, 450}, {2, 56, 30, 56, 0, 0}},
    ['Q'] = {{29, 50, 33, 50, 0, 360}, {34, 72, 62, 106, 0, 0}},
    ['R'] = {{2, 0, 2, 100, 0, 0},
             {2, 0, 30, 0, 0, 0},
             {30, 28, 28, 28, 270, 450},
             {2, 56, 30, 56, 0, 0},
             {30, 56, 58, 100, 0, 0}},
    ['S'] = {{29, 24, 27, 24, 90, 335}, {29, 74, 29, 26, 270, 515}},
    ['T'] = {{-2, 0, 60, 0, 0, 0}, {29, 0, 29, 100, 0, 0}},
    ['U'] = {{1, 0, 1, 70, 0, 0}, {29, 70, 28, 30, 0, 180}, {57, 0, 57, 70, 0, 0}},
    ['V'] = {{-2, 0, 29, 100, 0, 0}, {29, 100, 60, 0, 0, 0}},
    ['W'] = {{-6, 0, 10, 100, 0, 0},
             {10, 100, 29, 30, 0, 0},
             {29, 30, 48, 100, 0, 0},
             {48, 100, 64, 0, 0, 0}},
    ['X'] = {{0, 0, 58, 100, 0, 0}, {0, 100, 58, 0, 0, 0}},
    ['Y'] = {{-2, 0, 29, 54, 0, 0}, {60, 0, 29, 54, 0, 0}, {29, 54, 29, 100, 0, 0}},
    ['Z'] = {{2, 0, 56, 0, 0, 0}, {56, 0, 2, 100, 0, 0}, {2, 100, 56, 100, 0, 0}},
    ['-'] = {{8, 55, 50, 55, 0, 0}},
    ['_'] = {{0, 108, 58, 108, 0, 0}},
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

bool has_glyphs(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text >= GLYPH_CODES || !glyphs[toupper(*text)]->u)
            return false;
    return true;
}

double distance_to_glyph(char character, double x, double y) {
    const Stroke *strokes = glyphs[toupper(character)];
    double height = islower(character) ? SMALL_CAPITAL : 1, nearest = INFINITY;
    /* A small capital is as wide as a large one, and stands on the same line. */
    Point point = {100 * x, 100 - 100 * (1 - y) / height};
    for (const Stroke *stroke = strokes; stroke < strokes + MOST_STROKES && stroke->u; stroke++) {
        if (stroke->from == stroke->to)
            nearest = fmin(nearest, distance_to_line(point, (Point){stroke->x, stroke->y},
                                                     (Point){stroke->u, stroke->v}));
        for (int piece = 0; stroke->from != stroke->to && piece < ARC_PIECES; piece++)
            nearest = fmin(nearest, distance_to_line(point, point_on_arc(stroke, piece),
                                                     point_on_arc(stroke, piece + 1)));
    }
    return nearest / 100;
}
