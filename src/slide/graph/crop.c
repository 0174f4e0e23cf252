#include "slide/graph/crop.h"

#include "slide/model/board.h"

/* A wider margin saves little. */
enum { WIDEST_MARGIN = 8 };

static void keep_margin(Problem *problem, int margin) {
    uint16_t distances[MAX_CELLS];
    for (int cell = 0; cell < problem_cells(problem); cell++)
        distances[cell] = cell == problem->blank || problem->tiles[cell] != problem->goal[cell] ? 0 : NO_WAY;
    distances_spread(problem, distances);
    for (int cell = 0; cell < problem_cells(problem); cell++)
        if (distances[cell] > margin)
            problem->tiles[cell] = problem->goal[cell] = WALL_CELL;
    problem_index(problem);
}

bool crop_problem(Problem *cropped, Verdict *verdict, const Problem *problem) {
    *verdict = (Verdict){0};
    for (int margin = 1;; margin *= 2) {
        if (!problem_copy(cropped, problem))
            return false;
        /* A tile on a free cell may be needed, however far away; and an open board is swept faster as it is.
         */
        bool whole = problem->free_cells || !problem->walls || margin > WIDEST_MARGIN;
        if (!whole)
            keep_margin(cropped, margin);
        if (!verdict_reach(verdict, cropped, NULL, NULL))
            return false;
        if (whole || verdict->solvable)
            return true;
        verdict_free(verdict);
        *verdict = (Verdict){0};
        problem_free(cropped);
    }
}
