/* Every grid is compared coarsely with the reference. For the best few, an assignment of tiles to cells and
 * the framing of the reference are then improved by turns. */
#include "vision/boards/pictured.h"

#include <math.h>

#include "base/numbers.h"
#include "slide/model/matching.h"
#include "vision/boards/alike.h"

enum { FINALISTS = 3 };

/* What is left unexplained, as a share of the reference's variance: of a board at all, and of a sure one. */
#define WORST_MISFIT 0.25
#define SURE_MISFIT 0.03

typedef struct {
    const Grid *grid;
    Framing framing;
    double misfit;
} Fit;

typedef struct {
    const Pyramid *picture, *reference;
    bool is_photo;
    Comparison comparison;
    int32_t costs[(MOST_CELLS + 1) * (MOST_CELLS + 1)];
} Matcher;

/* Each cell against its nearest tile and each tile against its nearest cell, less the worst of each: the
 * blank, and the tile that it stands for. */
static double coarse_misfit(Comparison *both) {
    int count = both->cells.count;
    double nearest[2][MOST_CELLS], sum = 0;
    for (int i = 0; i < MOST_CELLS; i++)
        nearest[0][i] = nearest[1][i] = INFINITY;
    for (int i = 0; i < count * count; i++) {
        double difference = cell_difference(both, i / count, i % count);
        nearest[0][i / count] = MIN(nearest[0][i / count], difference);
        nearest[1][i % count] = MIN(nearest[1][i % count], difference);
    }
    for (int side = 0; side < 2; side++) {
        double worst = 0;
        for (int i = 0; i < count; i++) {
            sum += nearest[side][i];
            worst = MAX(worst, nearest[side][i]);
        }
        sum -= worst;
    }
    return sum / (2 * (count - 1)) / (variance_of(&both->tiles) + NOISE);
}

static void relight_roughly(Comparison *both) {
    int pairs[MOST_CELLS];
    for (int i = 0; i < both->cells.count; i++)
        pairs[i] = i;
    relight(&both->cells, &both->tiles, pairs);
}

/* A game stretches its picture to the board, or crops it. */
static Fit coarse_fit(Matcher *matcher, const Grid *grid) {
    const Image *whole = &matcher->reference->levels[0];
    Point step = step_lengths(&grid->to_picture, grid->cols / 2.0, grid->rows / 2.0);
    double wider = whole->width * step.y * grid->rows / (whole->height * step.x * grid->cols);
    Comparison *both = &matcher->comparison;
    Fit best = {.misfit = INFINITY};
    thumbnails_of_board(matcher->picture, grid, COARSE_SIDE, &both->cells);
    for (int variant = 0; variant < (fabs(log(wider)) > 0.04 ? 4 : 2); variant++) {
        bool hidden = variant % 2, cropped = variant / 2;
        Fit fit = {grid,
                   {.scale = {cropped ? fmin(1 / wider, 1) : 1, cropped ? fmin(wider, 1) : 1},
                    .shown = {hidden ? grid->face.x : 1, hidden ? grid->face.y : 1}},
                   0};
        thumbnails_of_reference(matcher->reference, grid, &fit.framing, COARSE_SIDE, &both->tiles);
        if (matcher->is_photo && variant == 0)
            relight_roughly(both);
        fit.misfit = coarse_misfit(both);
        best = fit.misfit < best.misfit ? fit : best;
    }
    return best;
}

/* One more tile stands for the blank, and one more cell for the place of the missing tile. That is nearly
 * always the last, so another must fit better by `reluctance`. Roots keep a covered tile from pushing others
 * aside. */
static void assign_tiles(Matcher *matcher, double reluctance) {
    enum { ONE_LEVEL = 32, FORBIDDEN = 256 * ONE_LEVEL };
    Comparison *both = &matcher->comparison;
    int count = both->cells.count;
    for (int tile = 0; tile <= count; tile++)
        for (int cell = 0; cell <= count; cell++) {
            double levels = tile == count  ? 0
                            : cell < count ? sqrt(cell_difference(both, cell, tile) + NOISE)
                                           : reluctance * (tile != count - 1);
            matcher->costs[tile * (count + 1) + cell] =
                tile == count && cell == count ? FORBIDDEN : (int32_t)(ONE_LEVEL * levels);
        }
    match_least_cost(matcher->costs, count + 1, both->tile_on);
    for (int cell = 0; cell < count; cell++)
        both->tile_on[cell] = both->tile_on[cell] == count ? NO_TILE : both->tile_on[cell];
}

/* The mean distance of the cells from their tiles, in levels. */
static double residual(Matcher *matcher, const Fit *fit, int side) {
    Comparison *both = &matcher->comparison;
    thumbnails_of_reference(matcher->reference, fit->grid, &fit->framing, side, &both->tiles);
    double sum = 0;
    for (int cell = 0; cell < both->cells.count; cell++)
        sum += both->tile_on[cell] == NO_TILE ? 0 : sqrt(cell_difference(both, cell, both->tile_on[cell]));
    return sum / (both->cells.count - 1);
}

/* One sweep of coordinate descent, with a step in tiles. */
static double adjust_framing(Matcher *matcher, Fit *fit, int side, double step) {
    enum { MOST_STEPS = 3 };
    Framing *framing = &fit->framing;
    double *values[] = {framing->shift,     framing->shift + 1, framing->scale,
                        framing->scale + 1, framing->shown,     framing->shown + 1};
    double steps[] = {step, step, 2 * step / fit->grid->cols, 2 * step / fit->grid->rows, 2 * step, 2 * step};
    double least = residual(matcher, fit, side);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        for (int way = 1, taken = 0; way >= -1 && taken < MOST_STEPS;) {
            *values[i] += way * steps[i];
            double tried = residual(matcher, fit, side);
            if (tried < least) {
                least = tried;
                taken++;
            } else {
                *values[i] -= way * steps[i];
                way -= taken ? 3 : 2;
            }
        }
    return residual(matcher, fit, side);
}

static double fit_closely(Matcher *matcher, Fit *fit, int side, double step, double levels) {
    Comparison *both = &matcher->comparison;
    thumbnails_of_board(matcher->picture, fit->grid, side, &both->cells);
    thumbnails_of_reference(matcher->reference, fit->grid, &fit->framing, side, &both->tiles);
    if (matcher->is_photo)
        relight_roughly(both);
    for (int round = 0; round < 2; round++) {
        assign_tiles(matcher, 2 + levels);
        if (matcher->is_photo)
            relight(&both->cells, &both->tiles, both->tile_on);
        levels = adjust_framing(matcher, fit, side, step / (1 + round));
    }
    assign_tiles(matcher, 2 + levels);
    levels = residual(matcher, fit, side);
    fit->misfit = levels * levels / (variance_of(&both->tiles) + NOISE);
    return levels;
}

static void keep_finalist(Fit finalists[FINALISTS], Fit fit) {
    for (int place = 0; place < FINALISTS; place++)
        if (fit.misfit < finalists[place].misfit) {
            Fit displaced = finalists[place];
            finalists[place] = fit;
            fit = displaced;
        }
}

static void read_best(Matcher *matcher, const Grids *grids, bool insist, Reading *reading) {
    Fit finalists[FINALISTS], best = {.misfit = INFINITY};
    for (int place = 0; place < FINALISTS; place++)
        finalists[place] = best;
    for (int i = 0; i < grids->count; i++)
        keep_finalist(finalists, coarse_fit(matcher, &grids->items[i]));
    double levels = 0;
    for (Fit *fit = finalists; fit < finalists + FINALISTS && fit->grid && best.misfit > SURE_MISFIT / 4;
         fit++) {
        double own_levels = fit_closely(matcher, fit, COARSE_SIDE, 0.04, 10);
        levels = fit->misfit < best.misfit ? own_levels : levels;
        best = fit->misfit < best.misfit ? *fit : best;
    }
    if (!best.grid || (!insist && best.misfit > WORST_MISFIT))
        return;
    levels = fit_closely(matcher, &best, FINE_SIDE, 0.012, levels);
    matcher->comparison.shading = matcher->is_photo ? 1.5 * levels : 0;
    Reading found = {.grid = *best.grid, .merit = 1 / (best.misfit + 1e-6)};
    int doubtful = number_tiles(&matcher->comparison, levels, &found);
    found.is_final = best.misfit < SURE_MISFIT;
    bool is_board = best.misfit < WORST_MISFIT && 2 * doubtful <= cell_count(best.grid);
    if ((insist || is_board) && found.merit > reading->merit)
        *reading = found;
}

bool read_picture_tiles(const Pyramid *picture, const Pyramid *reference, const Grids *grids, bool is_photo,
                        bool insist, Reading *reading) {
    Matcher *matcher = calloc(1, sizeof *matcher);
    if (!matcher)
        return false;
    matcher->picture = picture;
    matcher->reference = reference;
    matcher->is_photo = is_photo;
    read_best(matcher, grids, insist, reading);
    free(matcher);
    return true;
}
