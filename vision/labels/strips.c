#include "vision/labels/strips.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

/* A label fills the strip's height but for these margins. It is stretched, so that narrow ones stay apart. */
enum { TOP_MARGIN = 2, SIDE_MARGIN = 6, LABEL_ROWS = STRIP_ROWS - 2 * TOP_MARGIN };
#define STRETCH 1.15

/* A cell has one label, so its glyphs may stand far apart. */
#define WIDEST_GAP 0.7

/* Contrast is raised no more than this, or noise would become writing. */
#define MOST_GAIN 2.5

static void colour_covariance(const Image *cell, double covariance[CHANNELS][CHANNELS]) {
    int64_t count = 0, sums[CHANNELS] = {0}, products[CHANNELS][CHANNELS] = {{0}};
    for (int y = cell->height / 6; y < cell->height - cell->height / 6; y++)
        for (int x = cell->width / 6 + y % 2; x < cell->width - cell->width / 6; x += 2, count++) {
            const uint8_t *pixel = pixel_at(cell, x, y);
            for (int i = 0; i < CHANNELS; i++) {
                sums[i] += pixel[i];
                for (int j = 0; j < CHANNELS; j++)
                    products[i][j] += pixel[i] * pixel[j];
            }
        }
    for (int i = 0; i < CHANNELS; i++)
        for (int j = 0; j < CHANNELS; j++)
            covariance[i][j] =
                (double)(products[i][j] * count - sums[i] * sums[j]) / (double)MAX(count * count, 1);
}

/* By power iteration. A flat cell leaves the axis as it was. */
static void turn_to_main_axis(const Image *cell, double axis[CHANNELS]) {
    double covariance[CHANNELS][CHANNELS];
    colour_covariance(cell, covariance);
    for (int round = 0; round < 8; round++) {
        double next[CHANNELS], length = 0;
        for (int i = 0; i < CHANNELS; i++) {
            next[i] = 20 * axis[i];
            for (int j = 0; j < CHANNELS; j++)
                next[i] += covariance[i][j] * axis[j];
            length += fabs(next[i]);
        }
        for (int i = 0; i < CHANNELS; i++)
            axis[i] = next[i] / length;
    }
}

static int along(const int weights[CHANNELS], const uint8_t *pixel) {
    return weights[0] * pixel[0] + weights[1] * pixel[1] + weights[2] * pixel[2];
}

static Plane project(const Image *cell, const double axis[CHANNELS]) {
    int count = cell->width * cell->height, lowest = INT32_MAX, highest = INT32_MIN;
    int weights[CHANNELS] = {(int)(256 * axis[0]), (int)(256 * axis[1]), (int)(256 * axis[2])};
    for (int i = 0; i < count; i++) {
        int value = along(weights, cell->pixels + i * CHANNELS);
        lowest = MIN(lowest, value);
        highest = MAX(highest, value);
    }
    float gain = (float)fmin(MOST_GAIN / 256, 255.0 / (highest - lowest + 1));
    uint8_t *values = calloc((size_t)count + 1, 1);
    for (int i = 0; values && i < count; i++)
        values[i] = (uint8_t)((float)(along(weights, cell->pixels + i * CHANNELS) - lowest) * gain);
    return (Plane){cell->width, cell->height, values};
}

static int strip_width(Bounds bounds) {
    int label_cols = (int)(STRETCH * LABEL_ROWS * width_of(bounds) / height_of(bounds));
    return ROUND_UP(label_cols + 2 * SIDE_MARGIN, STRIP_STEP);
}

/* Large and steady ones come first. What nearly fills the cell both ways is its tile. */
static double promise_of(const Label *label, const Plane *plane) {
    double height = (double)height_of(label->bounds) / plane->height;
    double width = (double)width_of(label->bounds) / plane->width;
    if (strip_width(label->bounds) > WIDEST_STRIP || height > 0.9 || height < 0.06)
        return 0;
    double size = MIN(height, 0.4) * sqrt(MIN(width, 0.5));
    return size * label->thresholds * (MIN(width, height) > 0.72 ? 0.05 : 1);
}

bool find_cell_labels(const Image *cell, bool by_brightness, CellLabels *found) {
    double axis[CHANNELS] = {0.3, 0.59, 0.11};
    if (!by_brightness)
        turn_to_main_axis(cell, axis);
    *found = (CellLabels){.plane = project(cell, axis)};
    Labels labels = {0};
    bool whole = found->plane.values && find_labels(&found->plane, WIDEST_GAP, &labels);
    while (whole && found->count < MOST_STRIPS) {
        Label *best = NULL;
        double most = 0;
        for (int i = 0; i < labels.count; i++) {
            double promise = promise_of(&labels.items[i], &found->plane);
            best = promise > most ? &labels.items[i] : best;
            most = MAX(most, promise);
        }
        if (!best)
            break;
        found->labels[found->count++] = *best;
        best->thresholds = 0;
    }
    free(labels.items);
    return whole;
}

static double value_at(const Plane *plane, double x, double y) {
    x = CLAMP(x - 0.5, 0, plane->width - 1.001);
    y = CLAMP(y - 0.5, 0, plane->height - 1.001);
    const uint8_t *upper = plane->values + (int)y * plane->width + (int)x, *lower = upper + plane->width;
    double right = x - (int)x, down = y - (int)y;
    return (upper[0] + right * (upper[1] - upper[0])) * (1 - down) +
           (lower[0] + right * (lower[1] - lower[0])) * down;
}

static double mean_round(const Plane *plane, Point centre, Point size) {
    int samples = (int)CLAMP(size.y + 0.6, 1, 3);
    double sum = 0;
    for (int down = 1 - samples; down < samples; down += 2)
        for (int right = 1 - samples; right < samples; right += 2)
            sum += value_at(plane, centre.x + size.x * right / (2 * samples),
                            centre.y + size.y * down / (2 * samples));
    return sum / (samples * samples);
}

void cut_strip(const CellLabels *found, int nth, Strip *strip) {
    Bounds bounds = strip->bounds = found->labels[nth].bounds;
    int width = strip->width = strip_width(bounds);
    Point step = {(double)height_of(bounds) / LABEL_ROWS / STRETCH, (double)height_of(bounds) / LABEL_ROWS};
    double values[STRIP_ROWS][WIDEST_STRIP], lowest = INFINITY, highest = -INFINITY;
    for (int y = 0; y < STRIP_ROWS; y++)
        for (int x = 0; x < width; x++) {
            Point centre = {(bounds.left + bounds.right + step.x * (2 * x + 1 - width)) / 2,
                            bounds.top + step.y * (y + 0.5 - TOP_MARGIN)};
            double value = values[y][x] =
                (found->labels[nth].light ? 1 : -1) * mean_round(&found->plane, centre, step);
            if (y >= 1 && y < STRIP_ROWS - 1 && x >= SIDE_MARGIN - 1 && x <= width - SIDE_MARGIN) {
                lowest = MIN(lowest, value);
                highest = MAX(highest, value);
            }
        }
    /* A faint label stays faint. */
    double gain = (INK - PAPER) / MAX(highest - lowest, 2 * LEVEL_STEP);
    memset(strip->values, PAPER, sizeof strip->values);
    for (int y = 0; y < STRIP_ROWS; y++)
        for (int x = 0; x < width; x++)
            strip->values[y][x] = (uint8_t)CLAMP(PAPER + (values[y][x] - lowest) * gain, 0, 255);
}
