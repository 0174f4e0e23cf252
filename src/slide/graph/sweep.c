#include "slide/graph/sweep.h"

#include <math.h>

#include "slide/graph/potential.h"

enum {
    LAST_CELLS = 10,       /* so many around the core are finished together */
    TRIAL_SIDES = 18,      /* roaming is judged after each so many times the board's side, in moves */
    MOST_MOVES_A_STEP = 2, /* that a tile gains, for it to go on */
    RELAXING_ROUNDS = 8,
    NODES_A_CELL_RELAXED = 2, /* keeps the potential's share of the time small */
    LONGEST_EAR = 40,         /* a node's cost grows with the ear, and a beam gains little on a long one */
    PATIENCE = 24
};

bool sweep_begin(Sweep *sweep, Search *search, Mover *mover, const Ears *ears, const Region *region) {
    size_t cells = problem_cells(mover->problem);
    *sweep = (Sweep){search,         mover, ears, *region, .potential = calloc(2 * cells, sizeof(int32_t)),
                     .last_group = 1};
    if (!sweep->potential)
        return false;
    sweep->sources = sweep->potential + cells;
    while (sweep->last_group + 1 < ears->count && cells_up_to(ears, sweep->last_group + 1) <= LAST_CELLS)
        sweep->last_group++;
    return guide_begin(&sweep->guide, mover, search->distances, region, search->weights,
                       search->weights->sweep) &&
           filling_begin(&sweep->filling, &sweep->guide, ears);
}

void sweep_free(Sweep *sweep) {
    guide_free(&sweep->guide);
    filling_free(&sweep->filling);
    free(sweep->potential);
    *sweep = (Sweep){0};
}

static const BeamProgress *begin_beam(Sweep *sweep, RateMove rate, Rating start, int count, size_t patience) {
    bool by_slides = sweep->search->attempt->metric == TILESOLVE_MULTI;
    BeamTask task = {.board = sweep->mover,
                     .kinds = sweep->region.kind_of,
                     .rate = rate,
                     .context = sweep,
                     .start = start,
                     .turn_cost = by_slides ? guide_turn_cost(&sweep->guide, start, count) : 0,
                     .most_moves = SIZE_MAX,
                     .patience = patience};
    return tree_beam_begin(sweep->search->beam, &task);
}

static double moves_left(const Sweep *sweep, Rating rating) {
    const Search *search = sweep->search;
    double guess = 2.0 * rating.steps + (sweep->mover->problem->walls ? 20.0 : 8.0) * rating.wrong + 50;
    return search->expected_levels ? fmax((double)search->expected_levels - (double)search->levels, guess / 3)
                                   : guess;
}

/* ---- Roaming ---- */

static void rate_roaming(void *context, Mover *board, int cell, Rating *rating) {
    const Sweep *sweep = context;
    (void)board;
    guide_move(&sweep->guide, cell, rating);
    rating->score = rating->cost + sweep->potential[cell] / POTENTIAL_SCALE;
}

static void relax(Sweep *sweep, int rounds) {
    relax_potential(&sweep->guide, sweep->region.cells, sweep->region.count, rounds, sweep->potential,
                    sweep->sources);
}

/* Far from home, any gain beats what filling would make. */
static bool roaming_pays(const Sweep *sweep, int gain, size_t moves, int steps_left, int side) {
    return gain > (steps_left > sweep->region.count * (3 + side / 8) ? 0 : (int)moves / MOST_MOVES_A_STEP);
}

/* True if the beam ended only because its path is full. */
static bool roam_once(Sweep *sweep, int side) {
    Search *search = sweep->search;
    size_t count = sweep->region.count, relaxed_at = 0, nodes = 0, judged_at = 0,
           trial = (size_t)side * TRIAL_SIDES;
    Rating start = guide_start(&sweep->guide, sweep->region.cells, (int)count);
    const BeamProgress *progress = begin_beam(sweep, rate_roaming, start, (int)count, SIZE_MAX);
    bool pays = true;
    for (int steps = start.steps;
         pays && search_advance(search, progress, moves_left(sweep, progress->best));) {
        tree_beam_forget_best(search->beam);
        nodes += progress->width;
        if (progress->depth >= relaxed_at + side && nodes >= NODES_A_CELL_RELAXED * count) {
            relax(sweep, RELAXING_ROUNDS);
            relaxed_at = progress->depth, nodes = 0;
        }
        if (progress->depth == judged_at + trial) {
            pays = roaming_pays(sweep, steps - progress->best.steps, trial, progress->best.steps, side);
            judged_at = progress->depth, steps = progress->best.steps;
        }
    }
    tree_beam_end(search->beam);
    return pays && progress->state == BEAM_GAVE_UP && progress->depth > trial;
}

void sweep_roam(Sweep *sweep) {
    const Region *region = &sweep->region;
    int side = (int)sqrt(region->count);
    /* Walls make filling so dear that roaming pays much nearer to the goal. */
    int least_steps = region->count * (sweep->mover->problem->walls ? 1 : 3) / 2;
    if (guide_start(&sweep->guide, region->cells, region->count).steps < least_steps)
        return;
    relax(sweep, 3 * side);
    while (roam_once(sweep, side) && !mover_has_failed(sweep->mover))
        continue;
}

/* ---- Filling ---- */

/* Moves on past the ears that are filled. A new ear's cost is mostly forgiven, or a beam would put off
 * finishing the one before. */
static void score_filling(Sweep *sweep, Rating *rating) {
    const FillingWeights *weights = &sweep->search->weights->filling;
    int cost = 0, first = rating->ear, stop = MAX(sweep->last_group, sweep->lowest_ear - 1);
    while (rating->ear > stop && !(cost = filling_cost(&sweep->filling, rating->ear)))
        rating->cost -= weights->filled * sweep->ears->list[rating->ear--].size;
    if (rating->ear != first)
        rating->cost -= MAX(cost, weights->forgiven);
    if (rating->ear < sweep->lowest_ear)
        rating->wrong = 0;
    rating->score = rating->cost + cost;
}

static void rate_filling(void *context, Mover *board, int cell, Rating *rating) {
    Sweep *sweep = context;
    if (sweep->filling.ear_of[cell] > rating->ear) {
        rating->score = FORBIDDEN_MOVE;
        return;
    }
    int blank = board->blank;
    guide_move(&sweep->guide, cell, rating);
    mover_slide(board, cell);
    score_filling(sweep, rating);
    mover_slide(board, blank);
}

int sweep_fill(Sweep *sweep, int ear, int lowest_ear) {
    int count = cells_up_to(sweep->ears, ear);
    for (int index = ear; index > sweep->last_group && index >= lowest_ear; index--)
        if (sweep->ears->list[index].size > LONGEST_EAR)
            lowest_ear = index + 1;
    if (lowest_ear > ear && ear > sweep->last_group)
        return ear;
    sweep->lowest_ear = lowest_ear = lowest_ear > sweep->last_group ? lowest_ear : 0;
    Rating start = guide_start(&sweep->guide, sweep->ears->cells, count);
    start.ear = (uint16_t)ear;
    score_filling(sweep, &start);
    const BeamProgress *progress = begin_beam(sweep, rate_filling, start, count, PATIENCE);
    while (search_advance(sweep->search, progress, moves_left(sweep, progress->best)))
        continue;
    tree_beam_end(sweep->search->beam);
    return progress->state == BEAM_ARRIVED ? lowest_ear - 1 : progress->best.ear;
}
