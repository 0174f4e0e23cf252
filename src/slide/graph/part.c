#include "slide/graph/part.h"

#include <string.h>

static void cut_problem(Problem *problem, const Path *best, Stretch stretch, bool backward) {
    problem_play(problem, best->moves, backward ? stretch.from : stretch.to);
    if (backward || stretch.to < best->length) {
        memcpy(problem->goal, problem->tiles, problem_cells(problem) * sizeof *problem->goal);
        problem->blank_home = problem->blank;
        problem->free_cells = 0;
    }
    for (size_t i = 0; i < stretch.to - stretch.from; i++)
        problem_move(problem,
                     backward ? best->moves[stretch.from + i] : opposite(best->moves[stretch.to - 1 - i]));
}

bool part_begin(Part *part, const Search *search, Stretch stretch, bool backward) {
    const Attempt *attempt = search->attempt;
    int cells = problem_cells(attempt->problem);
    *part = (Part){.cells = malloc(cells * sizeof *part->cells)};
    Problem *problem = &part->problem;
    if (!part->cells || !problem_copy(problem, attempt->problem))
        return false;
    cut_problem(problem, &attempt->best, stretch, backward);
    if (!mover_begin(&part->mover, problem, &part->path))
        return false;
    memcpy(part->mover.exits, problem->exits, cells);
    for (int cell = 0; cell < cells; cell++)
        if (problem->tiles[cell] != WALL_CELL)
            part->cells[part->count++] = (uint16_t)cell;
    Region region = {part->cells, part->count, problem->tiles, problem->goal, .spare_kind = BLANK_CLASS};
    /* Where a class has tiles to spare, none of them has a home, and only wrong cells guide the beam. */
    TileWeights weights = search->weights->whole;
    weights.wrong = problem->free_cells ? weights.wrong : 0;
    if (!guide_begin(&part->guide, &part->mover, search->distances, &region, search->weights, weights))
        return false;
    part->start = guide_start(&part->guide, part->cells, part->count);
    return true;
}

void part_free(Part *part) {
    guide_free(&part->guide);
    mover_free(&part->mover);
    problem_free(&part->problem);
    path_free(&part->path);
    free(part->cells);
}

bool offer_stretch(Attempt *attempt, Stretch stretch, const Path *moves) {
    const Path *best = &attempt->best;
    Path whole = {0};
    path_append(&whole, best->moves, stretch.from);
    path_append(&whole, moves->moves, moves->length);
    path_append(&whole, best->moves + stretch.to, best->length - stretch.to);
    bool complete = !whole.failed && !moves->failed;
    if (complete)
        attempt_offer_until_goal(attempt, whole.moves, whole.length);
    path_free(&whole);
    return complete;
}
