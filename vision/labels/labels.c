#include "vision/labels/labels.h"

#include "base/numbers.h"

/* A label, followed from one threshold to the next. */
typedef struct {
    Label label; /* its bounds are sums */
    Bounds latest;
    bool goes_on;
} Track;

typedef LIST_OF(Track) Tracks;

/* Old-style figures differ in height and hang below the line, so this is lenient. */
static bool follows(Bounds last, Bounds next) {
    int shorter = MIN(height_of(last), height_of(next)), taller = MAX(height_of(last), height_of(next));
    int shared = MIN(last.bottom, next.bottom) - MAX(last.top, next.top);
    return 3 * taller <= 5 * shorter && 5 * shared >= 3 * shorter &&
           next.left >= last.right - MIN(width_of(last), width_of(next)) / 3;
}

/* The glyphs that it takes are emptied. */
static Label gather_label(Glyphs *glyphs, int first, double widest_gap) {
    Bounds last = glyphs->items[first].bounds;
    Label label = {last, glyphs->items[first].light, 1, 1};
    for (Glyph *next = glyphs->items + first + 1; next < glyphs->items + glyphs->count; next++) {
        if (next->bounds.left > last.right + 1 + widest_gap * height_of(label.bounds))
            break;
        if (next->light != label.light || !height_of(next->bounds) || !follows(last, next->bounds))
            continue;
        last = next->bounds;
        label.bounds = bounds_of_both(label.bounds, last);
        label.glyphs++;
        next->bounds.bottom = next->bounds.top;
    }
    return label;
}

static bool is_near(Bounds a, Bounds b, int slack) {
    return abs(a.left - b.left) <= slack && abs(a.top - b.top) <= slack && abs(a.right - b.right) <= slack &&
           abs(a.bottom - b.bottom) <= slack;
}

/* `earlier` is in order from left to right. */
static Track extend_track(Tracks *earlier, Label label) {
    Bounds bounds = label.bounds;
    int slack = 1 + height_of(bounds) / 12, first = 0;
    for (int end = earlier->count; first < end;) {
        int middle = (first + end) / 2;
        if (earlier->items[middle].latest.left < bounds.left - slack)
            first = middle + 1;
        else
            end = middle;
    }
    for (int i = first; i < earlier->count && earlier->items[i].latest.left <= bounds.left + slack; i++) {
        Track *track = &earlier->items[i];
        if (track->goes_on || track->label.light != label.light || !is_near(track->latest, bounds, slack))
            continue;
        Bounds sum = track->label.bounds;
        label.bounds = (Bounds){sum.left + bounds.left, sum.top + bounds.top, sum.right + bounds.right,
                                sum.bottom + bounds.bottom};
        label.thresholds += track->label.thresholds;
        track->goes_on = true;
        break;
    }
    return (Track){label, bounds, false};
}

static void end_tracks(Tracks *tracks, Labels *labels) {
    for (int i = 0; i < tracks->count; i++) {
        Label label = tracks->items[i].label;
        Bounds sum = label.bounds;
        int count = label.thresholds, half = count / 2;
        label.bounds = (Bounds){(sum.left + half) / count, (sum.top + half) / count,
                                (sum.right + half) / count, (sum.bottom + half) / count};
        if (!tracks->items[i].goes_on)
            LIST_ADD(labels, label);
    }
    free(tracks->items);
}

bool find_labels(const Plane *plane, double widest_gap, Labels *labels) {
    GlyphFinder finder;
    Glyphs glyphs = {0};
    Tracks earlier = {0};
    bool whole = glyph_finder_begin(&finder, plane);
    for (int level = finder.lowest + 1; whole && level <= finder.highest; level++) {
        Tracks now = {0};
        whole = find_glyphs(&finder, level, &glyphs);
        for (int i = 0; i < glyphs.count; i++)
            if (height_of(glyphs.items[i].bounds))
                LIST_ADD(&now, extend_track(&earlier, gather_label(&glyphs, i, widest_gap)));
        whole &= !now.failed;
        end_tracks(&earlier, labels);
        earlier = now;
    }
    end_tracks(&earlier, labels);
    free(glyphs.items);
    glyph_finder_end(&finder);
    return whole && !labels->failed;
}
