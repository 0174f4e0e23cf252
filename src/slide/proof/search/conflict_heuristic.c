/* The heuristic with no tables, for any board and either metric: Manhattan distance and linear conflicts,
 * counted apart for each axis. Axis 0 is vertical, and a place is a row and a column. */
#include "slide/proof/search/heuristic.h"

enum { BLANK = UINT8_MAX, LARGE_NODE_BYTES = 256 };

typedef struct {
    bool is_goal;
    uint8_t blank[2];
    uint16_t cost;
    AutomatonState allowed;
    int32_t crossings[2]; /* the moves that must still be made along each axis */
    uint8_t homes[][2];   /* by cell; BLANK for the blank */
} Node;

typedef struct {
    int sides[2], strides[2];
} Grid;

static Grid grid_of(const Puzzle *puzzle) {
    return (Grid){{puzzle->rows, puzzle->cols}, {puzzle->cols, 1}};
}

/* Of the tiles in their home line, all but a longest increasing run must step out along `axis` and back. The
 * runs' ends are bits, so homes past the 64th are left out, which only weakens the bound. */
static inline int line_conflicts(const Grid *grid, const Node *node, int axis, int line) {
    const uint8_t(*home)[2] = node->homes + line * grid->strides[axis];
    uint64_t run_ends = 0;
    int leaving = 0;
    for (int i = 0; i < grid->sides[!axis]; i++, home += grid->strides[!axis]) {
        uint64_t tile = (uint64_t)((*home)[axis] == line && (*home)[!axis] < 64) << ((*home)[!axis] & 63);
        uint64_t larger = run_ends & -tile;
        leaving += larger != 0;
        run_ends ^= tile ^ (larger & -larger);
    }
    return 2 * leaving;
}

/* Only the moved tile's home line can gain or lose a conflict. */
static inline void move_blank(const Grid *grid, Node *node, int direction) {
    int axis = is_horizontal(direction), from = node->blank[axis], to = from + (direction & 1 ? 1 : -1);
    uint8_t(*blank)[2] = node->homes + node->blank[0] * grid->strides[0] + node->blank[1];
    uint8_t(*tile)[2] = blank + (to - from) * grid->strides[axis];
    int line = (*tile)[axis], change = abs(line - from) - abs(line - to);
    bool in_line = line == from || line == to;
    if (in_line)
        change -= line_conflicts(grid, node, axis, line);
    __builtin_memcpy(blank, tile, sizeof *tile);
    (*tile)[0] = (*tile)[1] = BLANK;
    if (in_line)
        change += line_conflicts(grid, node, axis, line);
    node->crossings[axis] += change;
    node->blank[axis] = (uint8_t)to;
    node->is_goal = !node->crossings[0] && !node->crossings[1];
}

static int room_to_move(const Grid *grid, const Node *node, int direction) {
    int axis = is_horizontal(direction);
    return direction & 1 ? grid->sides[axis] - 1 - node->blank[axis] : node->blank[axis];
}

static size_t expand_by_moves(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    Grid grid = grid_of(heuristic->puzzle);
    size_t kept = 0, bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Node *parent = (const Node *)(parents + i * bytes);
            if (!(parent->allowed >> direction & 1) || !room_to_move(&grid, parent, direction))
                continue;
            Node *child = (Node *)(children + kept * bytes);
            copy_node(child, parent, bytes);
            move_blank(&grid, child, direction);
            if (++child->cost + child->crossings[0] + child->crossings[1] > (int)heuristic->bound)
                continue;
            child->allowed = automaton_step(heuristic->automaton, parent->allowed, direction);
            trail_branch(node_trail(heuristic, child), node_trail(heuristic, parent), direction);
            kept++;
        }
    return kept;
}

/* A slide moves at most a line's length less one. */
static int slides_along(const Grid *grid, const Node *node, int axis) {
    int longest = MAX(grid->sides[axis] - 1, 1);
    return (node->crossings[axis] + longest - 1) / longest;
}

/* The slide grows in the slot after the last child, and each length that is within the bound leaves a copy.
 */
static size_t slide_from(const Heuristic *heuristic, const Node *parent, int direction, char *children) {
    Grid grid = grid_of(heuristic->puzzle);
    size_t kept = 0, bytes = heuristic->node_bytes;
    int axis = is_horizontal(direction), slides_left = (int)heuristic->bound - parent->cost - 1;
    Node *child = (Node *)children;
    copy_node(child, parent, bytes);
    child->cost++;
    child->allowed = turns_after(direction);
    for (int room = slides_left < 0 ? 0 : room_to_move(&grid, parent, direction); room > 0; room--) {
        move_blank(&grid, child, direction);
        trail_extend(node_trail(heuristic, child), direction);
        if (alternating_slides(slides_along(&grid, child, !axis), slides_along(&grid, child, axis)) >
            slides_left)
            continue;
        copy_node(children + ++kept * bytes, child, bytes);
        child = (Node *)(children + kept * bytes);
    }
    return kept;
}

static size_t expand_by_slides(const Heuristic *heuristic, const char *parents, size_t count,
                               char *children) {
    size_t kept = 0, bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Node *parent = (const Node *)(parents + i * bytes);
            if (parent->allowed >> direction & 1)
                kept += slide_from(heuristic, parent, direction, children + kept * bytes);
        }
    return kept;
}

static void fill_root(Node *root, const Puzzle *puzzle) {
    Grid grid = grid_of(puzzle);
    root->allowed = AUTOMATON_START;
    for (int axis = 0; axis < 2; axis++) {
        int stride = grid.strides[axis], side = grid.sides[axis];
        root->blank[axis] = (uint8_t)(puzzle->blank / stride % side);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
            int home = puzzle->tiles[cell] / stride % side;
            root->homes[cell][axis] = cell == puzzle->blank ? BLANK : (uint8_t)home;
            root->crossings[axis] += cell == puzzle->blank ? 0 : abs(home - cell / stride % side);
        }
    }
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line < grid.sides[axis]; line++)
            root->crossings[axis] += line_conflicts(&grid, root, axis, line);
    root->is_goal = !root->crossings[0] && !root->crossings[1];
}

bool open_conflict_heuristic(Heuristic *heuristic) {
    const Puzzle *puzzle = heuristic->puzzle;
    heuristic->state_bytes = sizeof(Node) + 2 * (size_t)puzzle_cells(puzzle);
    Node *root = heuristic->root = calloc(1, heuristic->state_bytes);
    if (!root)
        return false;
    fill_root(root, puzzle);
    Grid grid = grid_of(puzzle);
    bool slides = heuristic->metric == TILESOLVE_MULTI;
    heuristic->expand = slides ? expand_by_slides : expand_by_moves;
    heuristic->root_bound =
        slides ? slides_from_start(slides_along(&grid, root, 0), slides_along(&grid, root, 1))
               : root->crossings[0] + root->crossings[1];
    heuristic->batch = heuristic->state_bytes > LARGE_NODE_BYTES ? 1 : 4;
    heuristic->fanout = most_children(heuristic);
    return true;
}
