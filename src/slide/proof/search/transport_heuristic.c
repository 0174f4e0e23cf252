/* The heuristic with no tables for a problem, of any size and in either metric.
 *
 * Each line between two rows must be crossed by as many tiles of a class as either side of it lacks, however
 * the tiles are matched to cells; likewise between columns. Walls add a detour for each tile that has but one
 * home. Two more bounds are the tiles' distances to their nearest homes, and the blank's to its own. */
#include <string.h>

#include "slide/proof/search/heuristic.h"

enum {
    LARGE_NODE_BYTES = 256,
    MAX_DISTANCES = 1 << 18 /* a millisecond's work; with more classes and cells, walls are ignored */
};

typedef struct {
    bool is_goal;
    uint16_t blank, cost;
    AutomatonState allowed;
    int32_t crossings[2]; /* vertical, then horizontal */
    int32_t detours, nearest, wrong_cells;
    uint16_t tiles[];
} Node;

/* Lies in one block with its arrays. */
typedef struct {
    const Problem *problem;
    uint16_t *homes;           /* by class: one of them */
    uint16_t *blank_distances; /* by cell */
    uint16_t *distances;       /* by class and cell, or NULL; zeros if a class has tiles to spare */
} Lookups;

static int line_of(const Problem *problem, int axis, int cell) {
    return axis ? cell % problem->cols : cell / problem->cols;
}

static bool is_unique(const Problem *problem, int tile) {
    return problem->held[tile] == 1 && problem->asked[tile] == 1;
}

/* `excess` is the class's tiles less its homes, on the near side of a line. */
static int crossings_needed(const Problem *problem, int tile, int excess) {
    return MAX(-excess, 0) + MAX(excess - (problem->held[tile] - problem->asked[tile]), 0);
}

static int excess_before(const Problem *problem, const uint16_t *tiles, int tile, int axis, int line) {
    int excess = 0, rows = axis ? problem->rows : 1, length = axis ? line : line * problem->cols;
    for (int row = 0; row < rows; row++)
        for (int cell = row * problem->cols, end = cell + length; cell < end; cell++)
            excess += (tiles[cell] == tile) - (problem->goal[cell] == tile);
    return excess;
}

static int change_in_crossings(const Lookups *lookups, const Node *node, int direction) {
    const Problem *problem = lookups->problem;
    int from = node->blank + cell_step(direction, problem->cols), tile = node->tiles[from];
    int axis = is_horizontal(direction), gain = direction & 1 ? 1 : -1;
    if (!problem->asked[tile])
        return 0;
    int line = line_of(problem, axis, MAX(from, node->blank));
    int excess = is_unique(problem, tile) ? (gain < 0) - (line_of(problem, axis, lookups->homes[tile]) < line)
                                          : excess_before(problem, node->tiles, tile, axis, line);
    return crossings_needed(problem, tile, excess + gain) - crossings_needed(problem, tile, excess);
}

static int wrong_of(const Problem *problem, const Node *node, int first, int second) {
    return !problem_accepts(problem, first, node->tiles[first]) +
           !problem_accepts(problem, second, node->tiles[second]);
}

static void move_blank(const Lookups *lookups, Node *node, int direction) {
    const Problem *problem = lookups->problem;
    int to = node->blank, from = to + cell_step(direction, problem->cols), tile = node->tiles[from];
    int change = change_in_crossings(lookups, node, direction);
    node->crossings[is_horizontal(direction)] += change;
    if (lookups->distances) {
        const uint16_t *distances = lookups->distances + tile * problem_cells(problem);
        node->nearest += distances[to] - distances[from];
        node->detours += is_unique(problem, tile) ? distances[to] - distances[from] - change : 0;
    }
    node->wrong_cells -= wrong_of(problem, node, from, to);
    node->tiles[to] = (uint16_t)tile;
    node->tiles[from] = BLANK_CLASS;
    node->wrong_cells += wrong_of(problem, node, from, to);
    node->blank = (uint16_t)from;
    node->is_goal = !node->wrong_cells;
}

static int moves_needed(const Lookups *lookups, const Node *node) {
    int tile_moves = MAX(node->crossings[0] + node->crossings[1] + node->detours, node->nearest);
    return MAX(MAX(tile_moves, lookups->blank_distances[node->blank]), !node->is_goal);
}

static int slides_along(const Problem *problem, const Node *node, int axis) {
    int longest = MAX((axis ? problem->cols : problem->rows) - 1, 1);
    return (node->crossings[axis] + longest - 1) / longest;
}

static int slides_needed(const Lookups *lookups, const Node *node, int next_axis) {
    const Problem *problem = lookups->problem;
    int longest = MAX(problem->rows, problem->cols) - 1,
        least = (moves_needed(lookups, node) + longest - 1) / longest;
    int slides =
        alternating_slides(slides_along(problem, node, next_axis), slides_along(problem, node, !next_axis));
    return MAX(slides, least);
}

/* One move, or a slide of each length that is within the bound. The next grows in the slot after the last
 * child. */
static size_t expand_toward(const Heuristic *heuristic, const Node *parent, int direction, char *children) {
    const Lookups *lookups = heuristic->lookups;
    bool slides = heuristic->metric == TILESOLVE_MULTI;
    size_t kept = 0, bytes = heuristic->node_bytes;
    Node *child = (Node *)children;
    copy_node(child, parent, bytes);
    child->cost++;
    child->allowed =
        slides ? turns_after(direction) : automaton_step(heuristic->automaton, parent->allowed, direction);
    for (;;) {
        move_blank(lookups, child, direction);
        trail_extend(node_trail(heuristic, child), direction);
        int rest =
            slides ? slides_needed(lookups, child, !is_horizontal(direction)) : moves_needed(lookups, child);
        kept += child->cost + rest <= (int)heuristic->bound;
        if (!slides || !problem_can_move(lookups->problem, child->blank, direction))
            return kept;
        if ((char *)child != children + kept * bytes)
            copy_node(children + kept * bytes, child, bytes);
        child = (Node *)(children + kept * bytes);
    }
}

static size_t expand_nodes(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    size_t kept = 0, bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++) {
        const Node *parent = (const Node *)(parents + i * bytes);
        unsigned allowed = parent->allowed & heuristic->problem->exits[parent->blank];
        for (int direction = 0; direction < DIRECTIONS && parent->cost < heuristic->bound; direction++)
            if (allowed >> direction & 1)
                kept += expand_toward(heuristic, parent, direction, children + kept * bytes);
    }
    return kept;
}

static void count_tile(const Problem *problem, int tile, int change, int *excess, int *crossings) {
    if (tile == BLANK_CLASS || tile >= problem->classes)
        return;
    *crossings -= crossings_needed(problem, tile, excess[tile]);
    *crossings += crossings_needed(problem, tile, excess[tile] += change);
}

/* Moves a line across the board. `excess` starts zeroed. */
static int total_crossings(const Problem *problem, int axis, int *excess) {
    int lines = axis ? problem->cols : problem->rows, length = axis ? problem->rows : problem->cols,
        total = 0;
    for (int line = 0, crossings = 0; line + 1 < lines; line++) {
        for (int i = 0; i < length; i++) {
            int cell = axis ? i * problem->cols + line : line * problem->cols + i;
            count_tile(problem, problem->tiles[cell], 1, excess, &crossings);
            count_tile(problem, problem->goal[cell], -1, excess, &crossings);
        }
        total += crossings;
    }
    return total;
}

static bool fill_root(const Lookups *lookups, Node *root) {
    const Problem *problem = lookups->problem;
    int cells = problem_cells(problem), *excess = calloc(2 * (size_t)problem->classes, sizeof *excess);
    if (!excess)
        return false;
    *root = (Node){.blank = (uint16_t)problem->blank,
                   .allowed = AUTOMATON_START,
                   .crossings = {total_crossings(problem, 0, excess),
                                 total_crossings(problem, 1, excess + problem->classes)},
                   .wrong_cells = problem_wrong_cells(problem)};
    free(excess);
    root->is_goal = !root->wrong_cells;
    memcpy(root->tiles, problem->tiles, cells * sizeof *root->tiles);
    for (int cell = 0; cell < cells && lookups->distances; cell++) {
        int tile = problem->tiles[cell];
        if (tile == WALL_CELL || tile == BLANK_CLASS)
            continue;
        int distance = lookups->distances[tile * cells + cell];
        root->nearest += distance;
        root->detours += is_unique(problem, tile)
                             ? distance - cell_distance(problem->cols, cell, lookups->homes[tile])
                             : 0;
    }
    return true;
}

static Lookups *new_lookups(const Problem *problem) {
    size_t cells = problem_cells(problem), classes = problem->classes;
    size_t distances = classes * cells <= MAX_DISTANCES ? classes * cells : 0;
    Lookups *lookups = calloc(1, sizeof *lookups + (classes + cells + distances) * sizeof(uint16_t));
    if (!lookups)
        return NULL;
    uint16_t *homes = (uint16_t *)(lookups + 1);
    *lookups = (Lookups){problem, homes, homes + classes, distances ? homes + classes + cells : NULL};
    for (size_t cell = 0; cell < cells; cell++)
        if (problem->goal[cell] < classes)
            homes[problem->goal[cell]] = (uint16_t)cell;
    distances_to_goal(problem, problem->blank_home == NO_CELL ? FREE_CELL : BLANK_CLASS,
                      lookups->blank_distances);
    for (int tile = 1; tile < problem->classes && distances; tile++)
        if (problem->held[tile] == problem->asked[tile])
            distances_to_goal(problem, tile, lookups->distances + tile * cells);
    return lookups;
}

bool open_transport_heuristic(Heuristic *heuristic) {
    heuristic->state_bytes = sizeof(Node) + problem_cells(heuristic->problem) * sizeof(uint16_t);
    Lookups *lookups = heuristic->lookups = new_lookups(heuristic->problem);
    Node *root = heuristic->root = calloc(1, heuristic->state_bytes);
    if (!lookups || !root || !fill_root(lookups, root))
        return false;
    heuristic->expand = expand_nodes;
    heuristic->root_bound = heuristic->metric == TILESOLVE_MULTI
                                ? MIN(slides_needed(lookups, root, 0), slides_needed(lookups, root, 1))
                                : moves_needed(lookups, root);
    heuristic->batch = heuristic->state_bytes > LARGE_NODE_BYTES ? 1 : 4;
    heuristic->fanout = most_children(heuristic);
    return true;
}
