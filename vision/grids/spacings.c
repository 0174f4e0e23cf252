#include "vision/grids/spacings.h"

#include <math.h>

#include "base/numbers.h"

enum { LEAST_PITCH = 14, MOST_STEPS = 12, MOST_SPACINGS = 48 };

#define LEAST_SHARE 0.55

/* Looks for the next line on one side, or the one after it: a seam may hide between alike tiles. */
static bool extend(const Edges *edges, Spacing *spacing, int way) {
    int *end = way > 0 ? &spacing->last : &spacing->first;
    for (int steps = 1; steps <= MIN(2, spacing->steps) && spacing->steps + steps <= MOST_STEPS; steps++) {
        int expected = *end + way * (int)(steps * pitch_of(spacing) + 0.5), found = 0;
        int slack = 1 + (pitch_of(spacing) > 60);
        double best = 0;
        for (int line = expected - slack; line <= expected + slack; line++) {
            double share = edge_share(edges, line, spacing->from, spacing->to) - 0.05 * abs(line - expected);
            found = share > best ? line : found;
            best = MAX(best, share);
        }
        if (best >= LEAST_SHARE) {
            *end = found;
            spacing->steps += steps;
            spacing->weight += best - 0.5 * (steps - 1);
            return true;
        }
    }
    return false;
}

/* Then the pitch is a multiple of a finer one. */
static bool has_edges_between(const Edges *edges, const Spacing *spacing) {
    int pitch = (int)pitch_of(spacing);
    for (int line = spacing->first + pitch * 3 / 10; line <= spacing->first + pitch * 7 / 10; line++)
        if (edge_share(edges, line, spacing->from, spacing->to) > 0.8 &&
            edge_share_near(edges, line + pitch_of(spacing), spacing->from, spacing->to) > 0.8)
            return true;
    return false;
}

static void try_pair(const Edges *edges, Segment a, Segment b, Spacings *spacings) {
    Spacing spacing = {a.line, b.line, 1, MAX(a.from, b.from), MIN(a.to, b.to), 1};
    int pitch = b.line - a.line, length = spacing.to - spacing.from;
    if (pitch < LEAST_PITCH || 5 * length < 2 * pitch)
        return;
    while (extend(edges, &spacing, 1) || extend(edges, &spacing, -1))
        ;
    spacing.weight *= MIN(length, MOST_STEPS * pitch);
    if (spacing.steps >= 2 && !has_edges_between(edges, &spacing))
        LIST_ADD(spacings, spacing);
}

static int compare_weights(const void *a, const void *b) {
    return ORDER_OF(((const Spacing *)b)->weight, ((const Spacing *)a)->weight);
}

/* The other sides of the same tiles, or the next row of them. */
static bool belongs_to(const Spacing *weaker, const Spacing *stronger) {
    double pitch = pitch_of(stronger);
    return fabs(pitch_of(weaker) - pitch) < 0.8 + pitch / 100 && weaker->first < stronger->last &&
           weaker->last > stronger->first && weaker->from < stronger->to + pitch / 2 &&
           weaker->to > stronger->from - pitch / 2;
}

static void keep_strongest(Spacings *spacings) {
    LIST_SORT(spacings, compare_weights);
    int kept = 0;
    for (int i = 0; i < spacings->count; i++) {
        Spacing spacing = spacings->items[i], *same = spacings->items;
        while (same < spacings->items + kept && !belongs_to(&spacing, same))
            same++;
        if (same < spacings->items + kept) {
            same->from = MIN(same->from, spacing.from);
            same->to = MAX(same->to, spacing.to);
        } else if (kept < MOST_SPACINGS) {
            spacings->items[kept++] = spacing;
        }
    }
    spacings->count = kept;
}

bool find_spacings(const Edges *edges, Spacings *spacings) {
    Segments segments = {0};
    find_segments(edges, &segments);
    for (int a = 0; a < segments.count; a++)
        for (int b = a + 1; b < segments.count; b++)
            try_pair(edges, segments.items[a], segments.items[b], spacings);
    keep_strongest(spacings);
    free(segments.items);
    return !segments.failed && !spacings->failed;
}
