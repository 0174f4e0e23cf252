#include "slide/graph/one_way.h"

enum { PATIENCE = 60 };

static void rate_move(void *context, Mover *board, int cell, Rating *rating) {
    (void)board;
    guide_move(context, cell, rating);
    rating->score = rating->cost;
}

static bool arrives(Part *part, Search *search, size_t old_length) {
    bool by_slides = search->attempt->metric == TILESOLVE_MULTI;
    BeamTask task = {.board = &part->mover,
                     .kinds = part->problem.tiles,
                     .rate = rate_move,
                     .context = &part->guide,
                     .start = part->start,
                     .turn_cost = by_slides ? guide_turn_cost(&part->guide, part->start, part->count) : 0,
                     .most_moves = by_slides ? 2 * old_length : old_length - 1,
                     .patience = PATIENCE};
    const BeamProgress *progress = tree_beam_begin(search->beam, &task);
    while (search_advance(search, progress,
                          MIN((double)(task.most_moves - progress->depth), expected_moves(progress->best))))
        continue;
    tree_beam_end(search->beam);
    return progress->state == BEAM_ARRIVED;
}

bool search_one_way(Search *search, Stretch stretch, bool backward) {
    Part part;
    bool fits = part_begin(&part, search, stretch, backward);
    if (fits && arrives(&part, search, stretch.to - stretch.from)) {
        if (backward)
            path_reverse(&part.path);
        fits = offer_stretch(search->attempt, stretch, &part.path);
    }
    part_free(&part);
    return fits;
}
