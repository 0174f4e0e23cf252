#include "vision/search.h"

#include <math.h>

#include "base/numbers.h"
#include "vision/boards/numbered.h"
#include "vision/boards/pictured.h"
#include "vision/grids/finders.h"
#include "vision/grids/straighten.h"

/* A screen's edges are sharp at its own size. A photo's are only once it is shrunk. */
enum { MOST_SCREEN_PIXELS = 2700000, MOST_VIEW_SIDE = 8192, PHOTO_SIDE = 720, OUTLINED_SIDE = 560 };

enum { MOST_NUMBERED_GRIDS = 10, MOST_PICTURED_GRIDS = 96 };

/* Round an outline, as a part of its side. */
#define OUTLINE_MARGIN 0.1

typedef struct {
    const Query *query;
    CellReader reader;
    Reading *best;
    bool is_photo;
} Search;

static bool is_over(const Search *search) {
    return search->best->is_final || search->reader.failed;
}

static void read_numbers(Search *search, const Grid *grid, bool insist) {
    Reading reading = {.grid = *grid};
    (search->query->game == TILESOLVE_GAME_MERGE ? read_merge_numbers
                                                 : read_sliding_numbers)(&search->reader, insist, &reading);
    if (reading.merit > search->best->merit)
        *search->best = reading;
}

/* Frees the grids. */
static void read_grids(Search *search, Grids *grids, bool insist) {
    const Query *query = search->query;
    search->reader.failed |= grids->failed;
    rank_grids(grids, query->reference ? MOST_PICTURED_GRIDS : MOST_NUMBERED_GRIDS);
    if (query->reference)
        search->reader.failed |= !read_picture_tiles(query->picture, query->reference, grids,
                                                     search->is_photo, insist, search->best);
    for (int i = 0; !query->reference && i < grids->count && !is_over(search); i++)
        read_numbers(search, &grids->items[i], insist);
    free(grids->items);
    *grids = (Grids){0};
}

static void search_view(Search *search, Image image, Homography to_picture) {
    const Query *query = search->query;
    View view = {image, to_picture, query->rows, query->cols};
    Grids grids = {0};
    /* A merge board's extent is settled as it is read. */
    int extents = query->reference ? MOST_EXTENTS : query->game == TILESOLVE_GAME_MERGE ? 1 : 2;
    grids.failed = !find_grids_by_edges(&view, extents, &grids);
    read_grids(search, &grids, false);
    if ((query->reference || query->rows) && !is_over(search)) {
        grids.failed = !find_grids_by_frames(&view, &grids);
        read_grids(search, &grids, false);
    }
    if (is_over(search))
        return;
    grids.failed = !find_grids_by_labels(&view, &grids);
    read_grids(search, &grids, false);
}

static void search_resampled(Search *search, int width, int height, Homography to_picture) {
    Image image = image_new(width, height);
    search->reader.failed |= !image.pixels;
    if (image.pixels) {
        resample(search->query->picture, &to_picture, &image);
        search_view(search, image, to_picture);
    }
    free(image.pixels);
}

static void search_as_screen(Search *search) {
    const Pyramid *picture = search->query->picture;
    for (int level = 0; level < picture->count; level++) {
        Image image = picture->levels[level];
        if (image.width * image.height <= MOST_SCREEN_PIXELS &&
            MAX(image.width, image.height) <= MOST_VIEW_SIDE) {
            search_view(search, image, scaling((Point){0, 0}, (Point){1 << level, 1 << level}));
            return;
        }
    }
}

static void search_as_photo(Search *search) {
    const Image *whole = &search->query->picture->levels[0];
    double step = fmax((double)MAX(whole->width, whole->height) / PHOTO_SIDE, 1);
    Homography to_picture = scaling((Point){0, 0}, (Point){step, step}), slant;
    Image small = image_new((int)ceil(whole->width / step), (int)ceil(whole->height / step));
    if (small.pixels)
        resample(search->query->picture, &to_picture, &small);
    SlantResult result = small.pixels ? find_slant(&small, &slant) : SLANT_OUT_OF_MEMORY;
    search->reader.failed |= result == SLANT_OUT_OF_MEMORY;
    if (result == SLANT_FOUND) {
        /* The far side of a slanted board grows past the picture's edge. */
        int width = small.width + PHOTO_SIDE / 5, height = small.height + PHOTO_SIDE / 5;
        slant = compose(&slant, scaling((Point){-width / 2.0, -height / 2.0}, (Point){1, 1}));
        search_resampled(search, width, height, compose(&to_picture, slant));
    }
    if (small.pixels && !is_over(search))
        search_view(search, small, to_picture);
    free(small.pixels);
}

static void add_even_grid(const Homography *outline, int rows, int cols, Grids *grids) {
    Homography to_picture = compose(outline, scaling((Point){0, 0}, (Point){1.0 / cols, 1.0 / rows}));
    LIST_ADD(grids, (Grid){to_picture, rows, cols, {0.92, 0.92}, rows * cols});
}

/* An outline drawn by hand is rough, so a grid is looked for in and round it before it is simply divided. */
static void search_outline(Search *search) {
    const Query *query = search->query;
    double step = (1 + 2 * OUTLINE_MARGIN) / OUTLINED_SIDE;
    Homography framed = scaling((Point){-OUTLINE_MARGIN, -OUTLINE_MARGIN}, (Point){step, step});
    search_resampled(search, OUTLINED_SIDE, OUTLINED_SIDE, compose(query->outline, framed));
    if (is_over(search))
        return;
    Grids grids = {0};
    if (query->rows)
        add_even_grid(query->outline, query->rows, query->cols, &grids);
    for (int side = 3; side <= MOST_SIDE && !query->rows; side++)
        add_even_grid(query->outline, side, side, &grids);
    read_grids(search, &grids, query->rows);
}

bool search_picture(const Query *query, Reading *reading) {
    *reading = (Reading){0};
    Search search = {
        query, {query->picture, recogniser_new(), query->game, query->rows, false}, reading, query->outline};
    if (!search.reader.recogniser)
        return false;
    if (query->outline)
        search_outline(&search);
    else
        search_as_screen(&search);
    search.is_photo = true;
    if (!query->outline && !is_over(&search))
        search_as_photo(&search);
    free(search.reader.recogniser);
    return !search.reader.failed;
}
