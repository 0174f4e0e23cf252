/* Where a picture's tiles have no gaps and look much alike, only the board's outline shows. */
#include <math.h>

#include "base/numbers.h"
#include "vision/grids/edges.h"
#include "vision/grids/finders.h"

enum { MOST_LINES = 32, MOST_FRAMES = 8, LEAST_CELL = 20 };

/* Of a side that must be edge. The blank may lie against it. */
#define LEAST_SHARE 0.55

typedef struct {
    int lines[2][2]; /* left and right; top and bottom */
    double score;
} Frame;

typedef LIST_OF(Frame) Frames;

/* Those with the longest segments, none next to another. Returns their count, or -1 when out of memory. */
static int strongest_lines(const Edges *edges, int lines[MOST_LINES]) {
    Segments segments = {0};
    find_segments(edges, &segments);
    int count = 0;
    for (int longest = 1; count < MOST_LINES && longest;) {
        longest = 0;
        for (int i = 0; i < segments.count; i++) {
            const Segment *segment = &segments.items[i];
            lines[count] = segment->to - segment->from > longest ? segment->line : lines[count];
            longest = MAX(longest, segment->to - segment->from);
        }
        for (int i = 0; longest && i < segments.count; i++)
            if (abs(segments.items[i].line - lines[count]) <= 1)
                segments.items[i].to = segments.items[i].from;
        count += longest > 0;
    }
    free(segments.items);
    return segments.failed ? -1 : count;
}

/* A side that runs on past the corners more likely belongs to something else. */
static double score_of(const Edges edges[2], const Frame *frame) {
    double score = 0;
    for (int side = 0; side < 4; side++) {
        const Edges *own = &edges[side / 2];
        int line = frame->lines[side / 2][side % 2], from = frame->lines[!(side / 2)][0],
            to = frame->lines[!(side / 2)][1];
        double share = edge_share_near(own, line, from, to);
        if (share < LEAST_SHARE)
            return 0;
        double overrun =
            edge_share(own, line, from - LEAST_CELL, from) + edge_share(own, line, to, to + LEAST_CELL);
        score += (share - 0.4 * overrun) * sqrt(to - from);
    }
    return score;
}

static int compare_scores(const void *a, const void *b) {
    return ORDER_OF(((const Frame *)b)->score, ((const Frame *)a)->score);
}

static void find_frames(const Edges edges[2], Frames *frames) {
    int lines[2][MOST_LINES] = {{0}};
    int upright = strongest_lines(&edges[0], lines[0]), level = strongest_lines(&edges[1], lines[1]);
    frames->failed = upright < 0 || level < 0;
    for (int x = 0; x < upright * upright && !frames->failed; x++)
        for (int y = 0; y < level * level; y++) {
            Frame frame = {
                {{lines[0][x / upright], lines[0][x % upright]}, {lines[1][y / level], lines[1][y % level]}},
                0};
            int width = frame.lines[0][1] - frame.lines[0][0], height = frame.lines[1][1] - frame.lines[1][0];
            if (MIN(width, height) < LEAST_SIDE * LEAST_CELL || MAX(width, height) > 4 * MIN(width, height))
                continue;
            frame.score = score_of(edges, &frame);
            if (frame.score > 0)
                LIST_ADD(frames, frame);
        }
    LIST_SORT(frames, compare_scores);
}

/* Into square cells, or as many rows as columns. */
static void divide(const View *view, const Frame *frame, Grids *grids) {
    for (int rows = 2; rows <= MOST_SIDE; rows++)
        for (int cols = 2; cols <= MOST_SIDE; cols++) {
            Point step = {(double)(frame->lines[0][1] - frame->lines[0][0]) / cols,
                          (double)(frame->lines[1][1] - frame->lines[1][0]) / rows};
            bool is_usual =
                MIN(rows, cols) >= LEAST_SIDE && (rows == cols || fabs(step.x / step.y - 1) < 0.04);
            Homography map = scaling((Point){frame->lines[0][0], frame->lines[1][0]}, step);
            if (view->rows ? rows == view->rows && cols == view->cols
                           : is_usual && MIN(step.x, step.y) >= LEAST_CELL)
                LIST_ADD(grids,
                         (Grid){compose(&view->to_picture, map), rows, cols, {0.98, 0.98}, frame->score});
        }
}

bool find_grids_by_frames(const View *view, Grids *grids) {
    Edges edges[2];
    Frames frames = {0};
    bool whole = find_edges(&view->image, edges);
    if (whole)
        find_frames(edges, &frames);
    for (int i = 0; i < MIN(frames.count, MOST_FRAMES); i++)
        divide(view, &frames.items[i], grids);
    free(edges[0].counts);
    free(edges[1].counts);
    free(frames.items);
    return whole && !frames.failed && !grids->failed;
}
