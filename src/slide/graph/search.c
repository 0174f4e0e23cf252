#include "slide/graph/search.h"

#include "base/numbers.h"
#include "core/solver.h"
#include "os/pages.h"

enum {
    MOST_CELLS_MEASURED = 2500, /* the table of distances grows with the square */
    NARROWEST = 4,              /* any narrower beam stalls so often that it saves no time */
    NODES_A_READING = 256,
    BYTES_A_CELL = 1000 /* for the boards, guides and paths beside the beam */
};

/* The table is made only if that takes a small part of the time. */
#define SECONDS_A_DISTANCE 1e-8
#define MEASURING_SHARE 0.2

static bool measure_distances(Search *search) {
    const Problem *problem = search->attempt->problem;
    size_t cells = problem_cells(problem);
    search->distances = pages_allocate((size_t)search->distance_bytes);
    for (size_t cell = 0; search->distances && cell < cells; cell++)
        if (problem->goal[cell] != WALL_CELL)
            distances_to_cell(problem, (int)cell, search->distances + cell * cells);
    return search->distances;
}

bool search_begin(Search *search, Attempt *attempt, const GraphWeights *weights, size_t capacity) {
    double seconds = effort_seconds_left(&attempt->effort);
    size_t fixed_width = attempt->effort.settings->width;
    int cells = problem_cells(attempt->problem);
    uint64_t pairs = (uint64_t)cells * cells, memory = solver_memory_left(attempt->solver);
    *search = (Search){.attempt = attempt,
                       .weights = weights,
                       .capacity = fixed_width ? fixed_width : MAX(capacity, NARROWEST),
                       .control = width_control_begin(&attempt->effort, fixed_width, seconds, NODE_SECONDS)};
    if (attempt->problem->walls && cells <= MOST_CELLS_MEASURED &&
        (fixed_width ||
         ((double)pairs * SECONDS_A_DISTANCE < MEASURING_SHARE * seconds && 4 * pairs < memory)))
        search->distance_bytes = pairs * sizeof *search->distances;
    uint64_t beside = search->distance_bytes + (uint64_t)cells * BYTES_A_CELL;
    while (beside + tree_beam_bytes(search->capacity, cells) > MIN(memory, SIZE_MAX) / 2) {
        if (fixed_width || search->capacity <= NARROWEST)
            return false;
        search->capacity = search->capacity * 3 / 4;
    }
    search->memory_left = memory - beside - tree_beam_bytes(search->capacity, cells);
    if (!search->distance_bytes || measure_distances(search))
        search->beam = tree_beam_new(search->capacity, cells);
    return search->beam;
}

void search_free(Search *search) {
    tree_beam_free(search->beam);
    pages_free(search->distances, (size_t)search->distance_bytes);
    *search = (Search){0};
}

void search_allow(Search *search, double seconds) {
    WidthControl *control = &search->control;
    *control = width_control_begin(&search->attempt->effort, control->fixed_width, seconds,
                                   width_control_node_seconds(control));
    search->out_of_time = false;
    search->unrecorded = search->levels = 0;
}

void search_count(Search *search, size_t nodes) {
    search->attempt->nodes += nodes;
    if ((search->unrecorded += nodes) < NODES_A_READING)
        return;
    width_control_record(&search->control, search->unrecorded);
    search->unrecorded = 0;
    search->out_of_time = effort_spent(&search->attempt->effort);
}

bool search_advance(Search *search, const BeamProgress *progress, double levels_left) {
    if (progress->state != BEAM_GOES_ON || search->out_of_time)
        return false;
    size_t width = even_width(&search->control, levels_left);
    tree_beam_advance(search->beam, MAX(width, NARROWEST));
    search->levels++;
    search_count(search, progress->width);
    return progress->state == BEAM_GOES_ON && !search->out_of_time;
}
