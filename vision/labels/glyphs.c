#include "vision/labels/glyphs.h"

#include "base/numbers.h"

/* Digits that touch make one wide region. */
enum { WIDEST_GLYPH = 5 };

Bounds bounds_of_both(Bounds a, Bounds b) {
    return (Bounds){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

bool glyph_finder_begin(GlyphFinder *finder, const Plane *plane) {
    int width = plane->width;
    *finder = (GlyphFinder){.width = width, .height = plane->height, .lowest = LEVELS};
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *row = plane->values + (size_t)y * width;
        for (int x = 0; x < width;) {
            int level = row[x] / LEVEL_STEP;
            while (x < width && row[x] / LEVEL_STEP == level)
                x++;
            LIST_ADD(&finder->levels, (LevelRun){x, level});
            finder->lowest = MIN(finder->lowest, level);
            finder->highest = MAX(finder->highest, level);
        }
    }
    finder->rows = calloc(2 * (size_t)width + 1, sizeof *finder->rows);
    return finder->rows && !finder->levels.failed;
}

void glyph_finder_end(GlyphFinder *finder) {
    free(finder->levels.items);
    free(finder->regions.items);
    free(finder->rows);
}

static int root_of(Region *regions, int region) {
    while (regions[region].parent != region)
        region = regions[region].parent = regions[regions[region].parent].parent;
    return region;
}

/* Joins the run to those above that it touches, corners included. */
static void join_run(GlyphFinder *finder, Run *run, int y, const Run *above, const Run *above_end) {
    Region *regions = finder->regions.items;
    Bounds bounds = {run->start, y, run->end, y + 1};
    for (; above < above_end && above->start <= run->end; above++) {
        if (above->light != run->light)
            continue;
        int root = root_of(regions, above->region);
        bounds = bounds_of_both(bounds, regions[root].glyph.bounds);
        run->region = run->region < 0 ? root : run->region;
        regions[root].parent = run->region;
    }
    if (run->region >= 0) {
        regions[run->region].glyph.bounds = bounds;
        return;
    }
    run->region = finder->regions.count;
    LIST_ADD(&finder->regions, (Region){{bounds, run->light}, run->region});
}

static void find_regions(GlyphFinder *finder, int level) {
    const LevelRun *next = finder->levels.items;
    const Run *above = finder->rows, *above_end = above;
    finder->regions.count = 0;
    for (int y = 0; y < finder->height; y++) {
        Run *row = finder->rows + y % 2 * finder->width, *run = row;
        for (int x = 0; x < finder->width; run++) {
            *run = (Run){.start = x, .region = -1, .light = next->level >= level};
            while (x < finder->width && (next->level >= level) == run->light)
                x = next++->end;
            run->end = x;
            while (above < above_end && above->end < run->start)
                above++;
            join_run(finder, run, y, above, above_end);
            if (finder->regions.failed)
                return;
        }
        above = row;
        above_end = run;
    }
}

static int compare_glyphs(const void *first, const void *second) {
    const Glyph *a = first, *b = second;
    return a->bounds.left != b->bounds.left ? a->bounds.left - b->bounds.left : a->bounds.top - b->bounds.top;
}

bool find_glyphs(GlyphFinder *finder, int level, Glyphs *glyphs) {
    find_regions(finder, level);
    glyphs->count = 0;
    for (int i = 0; i < finder->regions.count; i++) {
        const Region *region = &finder->regions.items[i];
        Bounds bounds = region->glyph.bounds;
        bool is_inside =
            bounds.left && bounds.top && bounds.right < finder->width && bounds.bottom < finder->height;
        if (region->parent == i && is_inside && height_of(bounds) >= LEAST_GLYPH_HEIGHT &&
            width_of(bounds) <= WIDEST_GLYPH * height_of(bounds))
            LIST_ADD(glyphs, region->glyph);
    }
    LIST_SORT(glyphs, compare_glyphs);
    return !glyphs->failed && !finder->regions.failed;
}
