/* The heuristic of the multi-tile metric, bounded by two colour tables. Axis 0 is vertical; axis 1 works on
 * the transposed board, so that its slides are vertical too. A slide changes only its own axis's entry. */
#include "slide/proof/search/heuristic.h"

typedef struct {
    bool is_goal;
    uint8_t cost;
    uint8_t first_axis, last_axis; /* that the next slide may take: both only at the start */
    uint8_t blank[2];              /* its row, as each axis sees it */
    uint8_t slides[2];
    Colours colours[2];
} Node;

typedef struct {
    const ColourTable *tables[2];
    int sides[2];
} Lookups;

typedef struct {
    const Node *parent;
    const uint8_t *entry;
    Colours colours;
    uint8_t axis, row;
} Slide;

enum { MAX_SLIDES = MAX_COLOUR_CELLS / 2 };

static size_t list_slides(const Lookups *lookups, const Node *parent, int axis, Slide *slides) {
    int rows = lookups->sides[axis], cols = lookups->sides[!axis];
    const ColourTable *table = lookups->tables[axis];
    size_t count = 0;
    for (int step = -1; step <= 1; step += 2) {
        Colours colours = parent->colours[axis];
        for (int row = parent->blank[axis]; row + step >= 0 && row + step < rows; row += step) {
            colours = colours_after_move(colours, cols, row * cols + parent->blank[!axis], step > 0);
            const uint8_t *entry = &table->slides[colour_entry(table, rows, colours, row + step)];
            __builtin_prefetch(entry);
            slides[count++] = (Slide){parent, entry, colours, (uint8_t)axis, (uint8_t)(row + step)};
        }
    }
    return count;
}

/* Colours alone may not tell every tile apart. */
static bool trail_solves(const Puzzle *start, const Trail *trail) {
    uint16_t tiles[MAX_COLOUR_CELLS] = {0};
    Puzzle puzzle = *start;
    puzzle.tiles = __builtin_memcpy(tiles, start->tiles, puzzle_cells(start) * sizeof *tiles);
    for (unsigned i = 0; i < trail->length; i++)
        puzzle_move(&puzzle, (int)trail_move(trail, i));
    return puzzle_manhattan(&puzzle) == 0;
}

static void write_child(const Heuristic *heuristic, const Slide *slide, Node *child) {
    const Node *parent = slide->parent;
    int axis = slide->axis, shift = slide->row - parent->blank[axis];
    copy_node(child, parent, heuristic->node_bytes);
    child->cost = parent->cost + 1;
    child->first_axis = child->last_axis = !axis;
    child->blank[axis] = slide->row;
    child->slides[axis] = *slide->entry;
    child->colours[axis] = slide->colours;
    for (int i = 0; i < abs(shift); i++)
        trail_extend(node_trail(heuristic, child), 2 * axis + (shift > 0));
    child->is_goal =
        child->cost == heuristic->bound && trail_solves(heuristic->puzzle, node_trail(heuristic, child));
}

static size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    Slide slides[BATCH * MAX_SLIDES];
    size_t listed = 0, kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Node *parent = (const Node *)(parents + i * heuristic->node_bytes);
        for (int axis = parent->first_axis; axis <= parent->last_axis; axis++)
            listed += list_slides(heuristic->lookups, parent, axis, slides + listed);
    }
    for (size_t i = 0; i < listed; i++) {
        Slide slide = slides[kept] = slides[i];
        int rest = alternating_slides(slide.parent->slides[!slide.axis], *slide.entry);
        kept += slide.parent->cost + 1 + rest <= (int)heuristic->bound;
    }
    for (size_t i = 0; i < kept; i++)
        write_child(heuristic, &slides[i], (Node *)(children + i * heuristic->node_bytes));
    return kept;
}

static Colours colours_along(const Puzzle *puzzle, const ColourRecipe *recipe, int axis) {
    Colours colours = 0;
    for (int i = puzzle_cells(puzzle) - 1; i >= 0; i--) {
        int cell = axis ? i % puzzle->rows * puzzle->cols + i / puzzle->rows : i, home = puzzle->tiles[cell];
        if (cell != puzzle->blank)
            colours =
                colours << 2 |
                colour_of(recipe, axis ? home % puzzle->cols * puzzle->rows + home / puzzle->cols : home);
    }
    return colours;
}

bool open_colour_heuristic(Heuristic *heuristic, const TableSet *table_set) {
    const Puzzle *puzzle = heuristic->puzzle;
    Lookups *lookups = heuristic->lookups = malloc(sizeof *lookups);
    Node *root = heuristic->root = malloc(sizeof *root);
    if (!lookups || !root)
        return false;
    *lookups = (Lookups){.sides = {puzzle->rows, puzzle->cols}};
    *root = (Node){.is_goal = puzzle_manhattan(puzzle) == 0,
                   .last_axis = 1,
                   .blank = {puzzle->blank / puzzle->cols, puzzle->blank % puzzle->cols}};
    for (int axis = 0; axis < 2; axis++) {
        int place = table_set->plan.colour_tables[axis];
        const ColourTable *table = lookups->tables[axis] = table_set->tables[place].data;
        root->colours[axis] = colours_along(puzzle, &table_set->plan.tables[place].recipe.colour, axis);
        root->slides[axis] =
            table->slides[colour_entry(table, lookups->sides[axis], root->colours[axis], root->blank[axis])];
    }
    heuristic->expand = expand_batch;
    heuristic->root_bound = slides_from_start(root->slides[0], root->slides[1]);
    heuristic->state_bytes = sizeof *root;
    heuristic->batch = BATCH / 2;
    heuristic->fanout = puzzle->rows + puzzle->cols - 1;
    return true;
}
