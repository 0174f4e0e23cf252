#include "vision/grids/straighten.h"

#include <math.h>

#include "base/numbers.h"
#include "vision/support/list.h"

enum { LEAST_GRADIENT = 14, SHORTEST_LINE = 12, MOST_LINES = 300, MOST_PAIRED = 40, REFINEMENTS = 4 };

/* The gradients of one line's pixels agree to this cosine. */
#define AGREEMENT 0.94

typedef struct {
    int16_t x, y;
} Gradient;

/* From the image's centre, in halves of its longer side. */
typedef struct {
    Point centre, direction;
    double length;
} Line;

typedef LIST_OF(Line) Lines;

/* The point (1, slope) / nearness, so that it may lie at infinity. */
typedef struct {
    double slope, nearness;
} Vanishing;

/* Sobel's operator, on the channel that changes most. */
static Gradient gradient_at(const Image *image, int x, int y) {
    Gradient best = {0, 0};
    for (int c = 0; c < CHANNELS; c++) {
        const uint8_t *middle = pixel_at(image, x, y) + c;
        const uint8_t *above = middle - image->width * CHANNELS, *below = middle + image->width * CHANNELS;
        int falling = below[CHANNELS] - above[-CHANNELS], rising = above[CHANNELS] - below[-CHANNELS];
        int dx = falling + rising + 2 * (middle[CHANNELS] - middle[-CHANNELS]);
        int dy = falling - rising + 2 * (below[0] - above[0]);
        if (abs(dx) + abs(dy) > MAX(abs(best.x) + abs(best.y), LEAST_GRADIENT))
            best = (Gradient){(int16_t)dx, (int16_t)dy};
    }
    return best;
}

typedef struct {
    double weight, x, y, xx, xy, yy;
} Moments;

/* Takes the pixels round the seed whose gradients agree, and clears them. The border's are clear already. */
static Moments grow_region(Gradient *gradients, int width, int seed, int *pending) {
    Moments sums = {0};
    Point mean = {gradients[seed].x, gradients[seed].y};
    pending[0] = seed;
    for (int next = 0, count = 1; next < count; next++) {
        double least = AGREEMENT * sqrt(mean.x * mean.x + mean.y * mean.y);
        for (int near = 0; near < 9; near++) {
            int at = pending[next] + (near / 3 - 1) * width + near % 3 - 1, row = at / width;
            double dx = gradients[at].x, dy = gradients[at].y, weight = sqrt(dx * dx + dy * dy);
            if (dx * mean.x + dy * mean.y <= least * weight)
                continue;
            double x = at % width + 0.5, y = row + 0.5;
            sums = (Moments){sums.weight + weight,     sums.x + weight * x,      sums.y + weight * y,
                             sums.xx + weight * x * x, sums.xy + weight * x * y, sums.yy + weight * y * y};
            mean = (Point){mean.x + dx, mean.y + dy};
            least = AGREEMENT * sqrt(mean.x * mean.x + mean.y * mean.y);
            gradients[at] = (Gradient){0, 0};
            pending[count++] = at;
        }
    }
    return sums;
}

/* Lines nearer to upright go to the second list, with their axes exchanged. */
static void add_line(Moments sums, const Image *image, Lines lines[2]) {
    double x = sums.x / sums.weight, y = sums.y / sums.weight, unit = MAX(image->width, image->height) / 2.0;
    double xx = sums.xx / sums.weight - x * x, xy = sums.xy / sums.weight - x * y,
           yy = sums.yy / sums.weight - y * y;
    double half_difference = sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
    double length = sqrt(12 * ((xx + yy) / 2 + half_difference)), across = (xx + yy) / 2 - half_difference;
    if (!(length >= SHORTEST_LINE) || 12 * across > length * length / 16 || across > 4)
        return;
    double angle = atan2(2 * xy, xx - yy) / 2;
    Point centre = {(x - image->width / 2.0) / unit, (y - image->height / 2.0) / unit};
    if (xx >= yy)
        LIST_ADD(&lines[0], (Line){centre, {cos(angle), sin(angle)}, length});
    else
        LIST_ADD(&lines[1], (Line){{centre.y, centre.x}, {sin(angle), cos(angle)}, length});
}

static bool find_lines(const Image *image, Lines lines[2]) {
    int width = image->width, area = width * image->height;
    Gradient *gradients = calloc((size_t)area, sizeof *gradients);
    int *pending = malloc(((size_t)area + 1) * sizeof *pending);
    bool whole = gradients && pending;
    for (int y = 1; whole && y + 1 < image->height; y++)
        for (int x = 1; x + 1 < width; x++)
            gradients[y * width + x] = gradient_at(image, x, y);
    /* Strong gradients have the surest directions, so they are the first seeds. */
    for (int least = 8 * LEAST_GRADIENT; whole && least >= LEAST_GRADIENT; least /= 2)
        for (int at = 0; at < area; at++)
            if (abs(gradients[at].x) + abs(gradients[at].y) > least)
                add_line(grow_region(gradients, width, at, pending), image, lines);
    free(gradients);
    free(pending);
    return whole && !lines[0].failed && !lines[1].failed;
}

/* A line passes through the point where this equals the point's slope + nearness * lever_of(line). */
static double slope_of(const Line *line) {
    return line->direction.y / line->direction.x;
}

static double lever_of(const Line *line) {
    return line->centre.x * slope_of(line) - line->centre.y;
}

/* The board is likeliest in the middle, and has many lines where a table has a few long ones. */
static double vote_of(const Line *line, Vanishing point) {
    double miss = slope_of(line) - point.slope - point.nearness * lever_of(line);
    double allowed = 0.008 + 0.7 / line->length, far = hypot(line->centre.x, line->centre.y);
    return MAX(1 - miss * miss / (allowed * allowed), 0) * MIN(line->length, 120) / (0.3 + far * far);
}

static Vanishing refine(const Lines *lines, Vanishing point) {
    Moments sums = {0};
    for (const Line *line = lines->items; line < lines->items + lines->count; line++) {
        double weight = vote_of(line, point) * MIN(line->length, 120), x = lever_of(line), y = slope_of(line);
        sums = (Moments){sums.weight + weight,     sums.x + weight * x,      sums.y + weight * y,
                         sums.xx + weight * x * x, sums.xy + weight * x * y, 0};
    }
    double spread = sums.xx * sums.weight - sums.x * sums.x;
    if (!(spread > 1e-4 * sums.weight * sums.weight))
        return point;
    double nearness = (sums.xy * sums.weight - sums.x * sums.y) / spread;
    return (Vanishing){(sums.y - nearness * sums.x) / sums.weight, nearness};
}

static int compare_lengths(const void *a, const void *b) {
    return ORDER_OF(((const Line *)b)->length, ((const Line *)a)->length);
}

/* Of the points where two long lines meet, the one that most others pass through. */
static bool find_vanishing(Lines *lines, Vanishing *best) {
    LIST_SORT(lines, compare_lengths);
    lines->count = MIN(lines->count, MOST_LINES);
    double most = 0;
    for (const Line *a = lines->items; a < lines->items + MIN(lines->count, MOST_PAIRED); a++)
        for (const Line *b = lines->items; b < a; b++) {
            double nearness = (slope_of(a) - slope_of(b)) / (lever_of(a) - lever_of(b)), votes = 0;
            Vanishing point = {slope_of(a) - nearness * lever_of(a), nearness};
            for (int i = 0; i < lines->count && fabs(nearness) < 0.75; i++)
                votes += vote_of(&lines->items[i], point);
            *best = votes > most ? point : *best;
            most = MAX(most, votes);
        }
    for (int round = 0; round < REFINEMENTS && most > 0; round++)
        *best = refine(lines, *best);
    return most > 0;
}

SlantResult find_slant(const Image *image, Homography *to_image) {
    Lines lines[2] = {0};
    Vanishing rows = {0}, cols = {0};
    bool whole = find_lines(image, lines);
    bool found = whole && lines[0].count && lines[1].count && find_vanishing(&lines[0], &rows) &&
                 find_vanishing(&lines[1], &cols);
    free(lines[0].items);
    free(lines[1].items);
    double unit = MAX(image->width, image->height) / 2.0;
    double across = 1 / hypot(1, rows.slope), down = 1 / hypot(1, cols.slope);
    Homography from_centre = scaling((Point){image->width / 2.0, image->height / 2.0}, (Point){1, 1});
    *to_image = compose(&from_centre,
                        (Homography){{{across, cols.slope * down, 0},
                                      {rows.slope * across, down, 0},
                                      {rows.nearness * across / unit, cols.nearness * down / unit, 1}}});
    return !whole ? SLANT_OUT_OF_MEMORY : found ? SLANT_FOUND : NO_SLANT;
}
