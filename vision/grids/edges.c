#include "vision/grids/edges.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

/* In levels of one channel. The empty cells of a dark 2048 theme differ from their frame by little more. */
enum { LEAST_STEP = 4 };

enum { SHORTEST_SEGMENT = 14, MOST_SEGMENTS = 1200, PADDING = 2 };

/* The greatest difference of a channel from each pixel to the one `back` bytes before it. */
static void measure_steps(const uint8_t *row, int width, ptrdiff_t back, uint8_t *differences,
                          uint8_t *steps) {
    for (int i = 0; i < width * CHANNELS; i++)
        differences[i] = (uint8_t)(MAX(row[i], row[i - back]) - MIN(row[i], row[i - back]));
    for (int x = 0; x < width; x++, differences += CHANNELS)
        steps[x] = MAX(MAX(differences[0], differences[1]), differences[2]);
}

/* An edge is a step that stands out from its neighbours across the line, which a gradient does not, and from
 * the steps along it, which a texture seldom does. */
static void mark_edges(const uint8_t *steps, const uint8_t *along, ptrdiff_t next, int width,
                       uint8_t *marks) {
    for (int x = 0; x < width; x++) {
        int16_t step = steps[x], beside = MAX(steps[x - next], steps[x + next]);
        int16_t beyond = MIN(steps[x - 2 * next], steps[x + 2 * next]),
                sideways = MIN(along[x], along[x - next]);
        marks[x] =
            (step >= LEAST_STEP) & (5 * step >= 4 * beside) & (2 * step > 3 * beyond) & (step > 2 * sideways);
    }
}

/* The image's own border counts as an edge, since a picture may be cropped to its board. */
static void count_marks(Edges *edges, const uint8_t *marks, size_t line_stride, size_t place_stride) {
    for (int line = 0; line < edges->lines; line++, marks += line_stride) {
        uint16_t *counts = edges->counts + (size_t)line * (edges->length + 1), count = 0;
        bool is_border = line == 0 || line == edges->lines - 1;
        counts[0] = 0;
        for (int place = 0; place < edges->length; place++)
            counts[place + 1] = count += is_border ? 1 : marks[place * place_stride];
    }
}

bool find_edges(const Image *image, Edges edges[2]) {
    int width = image->width, height = image->height;
    size_t area = (size_t)width * (height + 2 * PADDING + 1);
    uint8_t *memory = calloc(3 * area + (size_t)width * CHANNELS + 1, 1);
    edges[0] = (Edges){width + 1, height, malloc(sizeof(uint16_t) * (width + 1) * (height + 1))};
    edges[1] = (Edges){height + 1, width, malloc(sizeof(uint16_t) * (width + 1) * (height + 1))};
    bool whole = memory && edges[0].counts && edges[1].counts;
    if (whole) {
        uint8_t *steps[2] = {memory + PADDING * width, memory + PADDING * width + area};
        uint8_t *marks = memory + 2 * area, *scratch = marks + area;
        for (int y = 0; y < height; y++) {
            measure_steps(pixel_at(image, 1, y), width - 1, CHANNELS, scratch, steps[0] + y * width + 1);
            measure_steps(pixel_at(image, 0, y), width, y ? width * CHANNELS : 0, scratch,
                          steps[1] + y * width);
        }
        for (int axis = 0; axis < 2; axis++) {
            mark_edges(steps[axis], steps[!axis], axis ? width : 1, width * height, marks);
            count_marks(&edges[axis], marks, axis ? width : 1, axis ? 1 : width);
        }
    }
    free(memory);
    return whole;
}

static const uint16_t *counts_of(const Edges *edges, int line) {
    return edges->counts + (size_t)line * (edges->length + 1);
}

double edge_share(const Edges *edges, int line, int from, int to) {
    if (line < 0 || line >= edges->lines || to <= from)
        return 0;
    const uint16_t *counts = counts_of(edges, line);
    return (double)(counts[CLAMP(to, 0, edges->length)] - counts[CLAMP(from, 0, edges->length)]) /
           (to - from);
}

double edge_share_near(const Edges *edges, double line, int from, int to) {
    int nearest = (int)floor(line + 0.5);
    double before = edge_share(edges, nearest - 1, from, to),
           after = edge_share(edges, nearest + 1, from, to);
    return fmax(edge_share(edges, nearest, from, to), MAX(before, after));
}

/* Each place on an edge gains a point and each other loses one. A segment ends at its best score, once that
 * is lost again or has fallen far. */
static void add_segments(const Edges *edges, int line, Segments *segments) {
    enum { GREATEST_FALL = 24 };
    const uint16_t *counts = counts_of(edges, line);
    for (int from = 0; from < edges->length && counts[from] < counts[edges->length];) {
        int to = from, best = 0, place = from;
        for (int score = 0; place < edges->length && score >= MAX(best - GREATEST_FALL, 0); place++) {
            score += 2 * (counts[place + 1] - counts[place]) - 1;
            to = score > best ? place + 1 : to;
            best = MAX(best, score);
        }
        if (to - from >= SHORTEST_SEGMENT && 3 * best >= 2 * SHORTEST_SEGMENT)
            LIST_ADD(segments, (Segment){line, from, to});
        for (from = place; from + 8 <= edges->length && counts[from + 8] == counts[from];)
            from += 8;
    }
}

static int compare_lengths(const void *first, const void *second) {
    const Segment *a = first, *b = second;
    return (b->to - b->from) - (a->to - a->from);
}

static int compare_lines(const void *first, const void *second) {
    const Segment *a = first, *b = second;
    return a->line != b->line ? a->line - b->line : a->from - b->from;
}

void find_segments(const Edges *edges, Segments *segments) {
    for (int line = 0; line < edges->lines; line++)
        add_segments(edges, line, segments);
    LIST_SORT(segments, compare_lengths);
    segments->count = MIN(segments->count, MOST_SEGMENTS);
    LIST_SORT(segments, compare_lines);
}
